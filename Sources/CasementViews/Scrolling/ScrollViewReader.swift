/// Gives its content a way to scroll the scroll views inside it.
public struct ScrollViewReader<Content: View> {
    public var content: (ScrollViewProxy) -> Content
    @Owned(ElementReference.init) private var anchor: ElementReference

    public init(@ViewBuilder content: @escaping (ScrollViewProxy) -> Content) { self.content = content }
}

extension ScrollViewReader: View {
    public var body: some View { content(ScrollViewProxy(anchor: anchor)) }
}

/// Scrolls the scroll views inside a `ScrollViewReader`.
public struct ScrollViewProxy: Sendable {
    fileprivate let anchor: ElementReference

    /// Scrolls to the view with this identity, from `ForEach` or `id(_:)`, once pending changes are laid out.
    ///
    /// - Parameter anchor: The point of the view to line up with the same point of the viewport. With nil, it scrolls
    ///   as little as shows the whole view.
    /// - Complexity: O(n) in the number of rows, to find the identity.
    public func scrollTo(_ id: some Hashable, anchor: UnitPoint? = nil) {
        nonisolated(unsafe) let id = AnyHashable(id)
        let transaction = Transaction.current
        MainActor.assumeIsolated {
            guard let reader = self.anchor.element, reader.isMounted else { return }
            let anchor = anchor?.checked("scrollTo's anchor", at: reader)
            reader.graph.afterLayout {
                if reader.isMounted {
                    reader.scrolledDescendant(identifiedBy: id)?.scrollIntoView(
                        anchor: anchor, within: reader, transaction)
                }
            }
        }
    }
}

/// The element of a scroll view.
protocol ScrollingElement: _Element {}

extension _Element {
    /// An index beside a scroll view often has the same identities as its rows, and is not what is meant.
    fileprivate final func scrolledDescendant(identifiedBy id: AnyHashable) -> _Element? {
        guard !(self is any ScrollingElement) else { return descendant(identifiedBy: id) }
        var found: _Element?
        forEachChild { found = found ?? $0.scrolledDescendant(identifiedBy: id) }
        return found
    }

    final func scrollIntoView(anchor: UnitPoint?, within reader: _Element, _ transaction: Transaction) {
        let ancestors = Array(lineage.dropFirst().prefix { $0 !== reader })
        var side: UnitPoint?
        // From the outside in, since an inner lazy container is placed only once its own row is.
        for case let container as LazyElement in ancestors.reversed() {
            guard let index = container.index(of: self), index < container.slotCount else { continue }
            side = container.lazy.jump(toSlot: index) ?? side
            container.lazy.root?.layOut()
        }
        var nodes: [LayoutNode] = []
        if isMounted { appendNodes(to: &nodes) }
        // A list's row is more than its content.
        let isDecorated = ancestors.prefix { !($0 is NodeElement) }.contains { $0 is DecoratingElement }
        guard let target = nodes.first.flatMap({ isDecorated ? parent?.wrapped($0) : $0 }), let root = target.root
        else { return }
        var inside: Set<ObjectIdentifier> = []
        for ancestor in ancestors { ancestor.forEachBuiltNode { inside.insert(ObjectIdentifier($0)) } }
        for case let scroll as ScrollNode in target.lineage.dropFirst() where inside.contains(ObjectIdentifier(scroll))
        {
            let before = scroll.scrolledDistance
            scroll.reveal(target, anchor: anchor ?? side)
            root.layOut()
            // After a jump the rows in between were never built, so there is nothing to glide over.
            if side == nil, let run = graph.animator.run(for: transaction) {
                graph.animator.glide(scroll, from: before, run: run)
            }
        }
    }
}
