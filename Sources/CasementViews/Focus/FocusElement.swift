extension FocusBehavior: PrimitiveModifier {
    package func _element<Modified: View>(modifying content: Modified.Type, at site: _Site) -> _Element {
        Element<Modified>(self, at: site)
    }

    private final class Element<Content: View>: FocusElement {
        override func update(from view: UnsafeRawPointer) {
            behavior = view.modifier(after: Content.self)
            if focusedNode != nil { drawRing() }
            show(at: view, as: Content.self)
        }
    }
}

/// Makes each member of its content a place for the focus, and shows when one has it.
class FocusElement: WrappingElement {
    fileprivate(set) final var behavior: FocusBehavior
    private let inner: Scope
    fileprivate final var focusedNode: FocusNode?
    private var status: FocusStatus = FocusStatus()

    fileprivate init(_ behavior: FocusBehavior, at site: _Site) {
        self.behavior = behavior
        inner = Scope(graph: site.scope.graph, environment: site.scope.environment)
        super.init(at: site)
        prepareInnerEnvironment()
    }

    private var manager: FocusManager? { environment.surface?.focus }

    final override var childScope: Scope { inner }
    /// A row that scrolls away with the focus comes back with it, unless another view has had it since.
    final override var savedState: Any? { focusedNode == nil ? nil : manager?.arrivals }

    final override func makeWrapper(for node: LayoutNode) -> UnaryNode {
        let wrapper = FocusNode(child: node)
        wrapper.owner = self
        if behavior.takesInitialFocus { manager?.hasInitialCandidates = true }
        if let arrivals = takeSavedState() as? Int {
            graph.afterLayout { [weak manager] in
                if manager?.arrivals == arrivals { manager?.move(to: wrapper, cause: .pointer) }
            }
        }
        return wrapper
    }

    final override func refresh() { environmentDidChange() }

    final override func environmentDidChange() {
        prepareInnerEnvironment()
        if focusedNode != nil { drawRing() }
        super.environmentDidChange()
    }

    private func prepareInnerEnvironment() {
        inner.environment = environment
        if environment.isFocused != status.isFocused { inner.environment.isFocused = status.isFocused }
        // A click on the label of a button or a toggle belongs to the control.
        if case .control = behavior.role, !behavior.takesFocusOnClick, environment.common.selectableText != nil {
            inner.environment.common.selectableText = nil
        }
    }

    /// Takes the news that `node`, which is one of this element's, has gained or lost the focus or its ring.
    final func present(_ new: FocusStatus, on node: FocusNode) {
        node.ring = nil
        focusedNode = new.isFocused ? node : nil
        let old = status
        status = new
        drawRing()
        if new.isFocused != old.isFocused, isMounted { invalidate() }
        if new != old { behavior.onChange?(new) }
    }

    fileprivate final func drawRing() {
        guard let ring = behavior.ring, status.isActive, environment.isFocusEffectEnabled,
            ring.showsAfterClicks || manager?.isKeyboardInUse == true
        else {
            focusedNode?.ring = nil
            return
        }
        focusedNode?.outline = ring.outline
        focusedNode?.ring = FocusNode.Ring(
            color: Theme.focusRing.rgba(in: environment), width: Theme.focusRingWidth, outset: ring.outset)
    }
}

@MainActor extension FocusNode {
    var element: FocusElement? { owner as? FocusElement }

    var canTakeFocus: Bool {
        guard let element, element.isResponsive, isShown else { return false }
        if case .view(let isFocusable) = element.behavior.role, !isFocusable || core is FocusNode {
            return false
        }
        return !lineage.dropFirst().prefix { $0 is UnaryNode }.contains { node in
            if case .view(isFocusable: false)? = (node as? FocusNode)?.element?.behavior.role { true } else { false }
        }
    }

    /// The view that the modifiers inside this one are applied to, or the next place for the focus among them.
    var core: LayoutNode {
        var node = child
        while let modifier = node as? UnaryNode, !(node is FocusNode) { node = modifier.child }
        return node
    }
}
