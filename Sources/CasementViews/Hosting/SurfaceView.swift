/// Shows its content in a window of its own. To its container it is no view at all.
package struct SurfaceView<Content: View>: _PrimitiveView {
    private let surface: Surface
    private let content: Content

    /// The surface must be the same for as long as the view's identity is.
    package init(_ surface: Surface, content: Content) {
        self.surface = surface
        self.content = content
    }

    package func _element(at site: _Site) -> _Element { Element(surface, at: site) }
    package static func _count(_ context: _ViewCount.Context) -> _ViewCount { .exactly(0) }

    private final class Element: ContainerElement {
        private let surface: Surface
        private let inner: Scope
        private var layers: [Surface.Layer: _Element] = [:]

        init(_ surface: Surface, at site: _Site) {
            self.surface = surface
            inner = Scope(graph: site.scope.graph, environment: site.scope.environment)
            super.init(container: surface.stack, node: surface.root, at: site)
            graph.surfaces.append(surface)
            surface.element = self
            environmentDidChange()
        }

        override var childScope: Scope { inner }

        override func update(from view: UnsafeRawPointer) { showContent(view.value(as: SurfaceView.self).content) }

        override func refresh() {
            environmentDidChange()
            for (layer, (_, view)) in surface.layers where layers[layer] == nil {
                layers[layer] = site(position: layer.rawValue).mount(ImplicitStack(isLayered: true, content: view))
                layers[layer]?.forEachBuiltNode {
                    if layer == .bar { surface.root.bar = $0 } else { surface.root.cover = $0 }
                }
            }
        }

        override func forEachChild(_ body: (_Element) -> Void) {
            super.forEachChild(body)
            layers.values.forEach(body)
        }

        override func didUnmount() {
            graph.surfaces.removeAll { $0 === surface }
            surface.focus.reset()
            surface.layers = [:]
        }

        override func environmentDidChange() {
            var values = environment
            tracking { surface.trackEnvironment() }
            surface.prepare(&values)
            inner.environment = values
            for node in [node, container] { node.isMirrored = values.layoutDirection == .rightToLeft }
            forEachChild { $0.environmentDidChange() }
        }

        override func appendNodes(to nodes: inout [LayoutNode]) {}
        override func forEachBuiltNode(_ body: (LayoutNode) -> Void) {}
        override func slotCount(exact: Bool) -> Int { 0 }
    }
}

extension View {
    /// Chooses the colour scheme of the whole window that the view is in; nil leaves it to the desktop.
    public func preferredColorScheme(_ scheme: ColorScheme?) -> some View { modifier(SchemePreference(scheme: scheme)) }
}

private struct SchemePreference: ViewModifier {
    private final class Token {}

    let scheme: ColorScheme?
    @Environment(\.surface) private var surface: Surface?

    func body(content: Content) -> some View {
        content.whileShown(id: scheme) { [weak surface] in
            guard let scheme else { return nil }
            let token = Token()
            surface?.preferredSchemes.append((ObjectIdentifier(token), scheme))
            return { [weak surface] in surface?.preferredSchemes.removeAll { $0.owner == ObjectIdentifier(token) } }
        }
    }
}
