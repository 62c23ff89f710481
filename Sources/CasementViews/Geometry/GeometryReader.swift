/// Takes all the room offered, and builds its content knowing its own size and position.
public struct GeometryReader<Content: View> {
    public var content: (GeometryProxy) -> Content

    public init(@ViewBuilder content: @escaping (GeometryProxy) -> Content) { self.content = content }
}

extension GeometryReader: _PrimitiveView {
    public func _element(at site: _Site) -> _Element { GeometryReaderElement(self, at: site) }
}

private final class GeometryReaderElement<Content: View>: ContainerElement, @MainActor GeometryContent {
    private var view: GeometryReader<Content>
    private var reads: GeometryProxy.Reads = GeometryProxy.Reads()
    /// Nil when the content must be built whatever the geometry.
    private var builtSize: CGSize?
    /// That of the change that the content has yet to be built for.
    private var pendingTransaction: Transaction?

    init(_ view: GeometryReader<Content>, at site: _Site) {
        self.view = view
        let node = GeometryReaderNode()
        super.init(container: node, at: site)
        node.content = self
    }

    override func update(from view: UnsafeRawPointer) {
        self.view = view.value(as: GeometryReader<Content>.self)
        refresh()
    }

    override func refresh() {
        (builtSize, pendingTransaction) = (nil, graph.transaction)
        node.setNeedsPlacement()
    }

    var isOutdated: Bool { !reads.stillHold(for: node) }

    func build(for node: GeometryReaderNode) {
        guard isMounted, builtSize != node.size || isOutdated else { return }
        (builtSize, reads) = (node.size, GeometryProxy.Reads())
        graph.bodyEvaluations += 1
        graph.with(pendingTransaction.take() ?? graph.transaction) {
            showContent(tracking { view.content(GeometryProxy(node, reads: reads)) })
            graph.flush()
        }
    }
}

nonisolated extension View {
    /// Calls `action` with a value worked out from the view's geometry: at first, and whenever it changes.
    public func onGeometryChange<Value: Equatable>(
        for type: Value.Type, of transform: @escaping (GeometryProxy) -> Value, action: @escaping (Value, Value) -> Void
    ) -> some View {
        modifier(
            LayoutObserver(
                needs: .position, read: { transform(GeometryProxy($0, reads: GeometryProxy.Reads())) }, action: action))
    }

    public func onGeometryChange<Value: Equatable>(
        for type: Value.Type, of transform: @escaping (GeometryProxy) -> Value, action: @escaping (Value) -> Void
    ) -> some View {
        onGeometryChange(for: type, of: transform) { _, new in action(new) }
    }
}
