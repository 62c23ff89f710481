/// What an element passes down to its descendants.
@MainActor final class Scope {
    unowned let graph: ViewGraph
    @exclusivity(unchecked) var environment: EnvironmentValues

    init(graph: ViewGraph, environment: EnvironmentValues) {
        self.graph = graph
        self.environment = environment
    }
}

/// Where in the tree a new element goes.
@MainActor public struct _Site {
    let parent: _Element?
    let scope: Scope
    /// Tells the element from its siblings, and from whatever else may stand in the same place.
    let position: Int

    func mount<V: View>(_ view: consuming V) -> _Element {
        func mount(_ view: UnsafePointer<V>) -> _Element { self.mount(at: view, as: V.self) }
        return mount(&view)
    }

    func mount<V: View>(at view: UnsafeRawPointer, as type: V.Type) -> _Element {
        let element = view.withValue(as: V.self) { $0._element(at: self) }
        if element.depth > NestingLimit.safeDepth { NestingLimit.check(element) }
        element.update(from: view)
        element.isNew = false
        return element
    }
}

/// A view's place in the tree. It holds the identity and state that outlive view values.
///
/// An element is a *list* of layout nodes: none for `EmptyView`, one for `Text`, many for `ForEach`. This class is
/// the element with at most one child, whose list is the child's.
@MainActor public class _Element {
    @exclusivity(unchecked) unowned(unsafe) final var parent: _Element?
    final let scope: Scope
    /// A hash of the positions from the root down, which a row has again when it scrolls back into view.
    package final let identity: UInt64
    final let depth: Int32
    @exclusivity(unchecked) final var child: _Element?
    @exclusivity(unchecked) final var reader: Reader?
    @exclusivity(unchecked) final var glides: Glides?
    /// True during the first update.
    @exclusivity(unchecked) package fileprivate(set) final var isNew: Bool = true
    @exclusivity(unchecked) final var isDirty: Bool = false
    /// Whether a child has ever had a `reader`.
    @exclusivity(unchecked) final var hasChildThatReads: Bool = false
    @exclusivity(unchecked) package private(set) final var isMounted: Bool = true

    package final var graph: ViewGraph { scope.graph }
    package final var environment: EnvironmentValues { scope.environment }

    init(at site: _Site) {
        parent = site.parent
        scope = site.scope
        depth = (site.parent?.depth ?? 0) + 1
        let mixed =
            ((site.parent?.identity ?? 0) &+ 1 ^ UInt64(truncatingIfNeeded: site.position)) &* 0x9E37_79B9_7F4A_7C15
        identity = mixed ^ mixed >> 32
    }

    // MARK: Updating

    /// Takes a new value of the view's type.
    func update(from view: UnsafeRawPointer) {}
    /// Runs again with the view it has, because something that it read has changed.
    func refresh() {}

    /// Has the element refreshed in this update: for a change, or only to show the next frame of an animation.
    package final func invalidate(forFrame: Bool = false) {
        guard !isDirty else { return }
        isDirty = true
        graph.schedule(self, forFrame: forFrame)
    }

    func environmentDidChange() { forEachChild { $0.environmentDidChange() } }
    /// Changes the transaction of an update on its way down to descendants.
    func rewrite(_ transaction: inout Transaction) {}

    final func rewrittenByAncestors(_ transaction: Transaction) -> Transaction {
        Array(lineage).reversed().reduce(into: transaction) { $1.rewrite(&$0) }
    }

    // MARK: Children

    final var lineage: some Sequence<_Element> { sequence(first: self) { $0.parent } }
    var childScope: Scope { scope }

    func forEachChild(_ body: (_Element) -> Void) {
        if let child { body(child) }
    }

    final func site(position: Int = 0) -> _Site { _Site(parent: self, scope: childScope, position: position) }

    /// Makes or updates the only child, which always has the same type.
    final func show<V: View>(_ view: consuming V, position: Int = 0) {
        func show(_ view: UnsafePointer<V>) { self.show(at: view, as: V.self, position: position) }
        show(&view)
    }

    @inline(__always) final func show<V: View>(at view: UnsafeRawPointer, as type: V.Type, position: Int = 0) {
        if let child { child.update(from: view) } else { child = site(position: position).mount(at: view, as: type) }
    }

    final func remove(_ old: _Element) {
        old.forEachBuiltNode(forget)
        old.unmount()
    }

    final func unmount() {
        isMounted = false
        forEachChild { $0.unmount() }
        reader?.detach()
        didUnmount()
        parent = nil
    }

    func didUnmount() {}
    /// What should outlive the element when its row scrolls away.
    var savedState: Any? { nil }
    /// The keys under which the element has saved the state of its own rows.
    var keysInVault: [UInt64] { [] }

    /// What an element with this identity saved when its row scrolled away.
    final func takeSavedState() -> Any? { graph.vault.isEmpty ? nil : graph.vault.removeValue(forKey: identity) }

    // MARK: The list of nodes

    func appendNodes(to nodes: inout [LayoutNode]) { child?.appendNodes(to: &nodes) }
    func forEachBuiltNode(_ body: (LayoutNode) -> Void) { forEachChild { $0.forEachBuiltNode(body) } }

    /// Tells the container that the list has other members or another order.
    func listDidChange() { parent?.listDidChange() }
    /// A descendant's node as the container gets it, with the modifiers in between applied.
    func wrapped(_ node: LayoutNode) -> LayoutNode { parent?.wrapped(node) ?? node }
    /// Drops what was wrapped round a descendant's node.
    func forget(_ node: LayoutNode) { parent?.forget(node) }

    /// Adds what this element knows about a member below it.
    func describe(member: inout Member, reachedThrough child: _Element) {}
    /// Tells a container that reads its members' traits that one has changed.
    func traitsDidChange() { parent?.traitsDidChange() }

    // MARK: The list as a lazy container reads it

    /// With `exact`, every slot is one node. Without, a row whose count depends on a condition is one slot.
    func slotCount(exact: Bool) -> Int { child?.slotCount(exact: exact) ?? 0 }
    func slot(at index: Int, exact: Bool) -> _Element { child?.slot(at: index, exact: exact) ?? self }
    func isOneSlot(exact: Bool) -> Bool { false }
    /// The number of slots before those of `child`.
    func slotOffset(of child: _Element, exact: Bool) -> Int { 0 }
    /// Says that the container no longer shows `slot`, which is `child` or inside it.
    func release(_ slot: _Element, in child: _Element) { parent?.release(slot, in: self) }

    func appendSections(to sections: inout [LazySection], offset: Int, exact: Bool) {
        child?.appendSections(to: &sections, offset: offset, exact: exact)
    }

    /// The element below that has this explicit identity, built if it is a row that does not exist yet.
    func descendant(identifiedBy id: AnyHashable) -> _Element? {
        var found: _Element?
        forEachChild { found = found ?? $0.descendant(identifiedBy: id) }
        return found
    }
}

/// Shows a view that is worked out from another, with no state or tracking of its own.
final class AdapterElement<Source, Shown: View>: _Element {
    private let adapt: @MainActor (Source) -> Shown

    init(at site: _Site, adapt: @escaping @MainActor (Source) -> Shown) {
        self.adapt = adapt
        super.init(at: site)
    }

    override func update(from view: UnsafeRawPointer) { show(adapt(view.value(as: Source.self))) }
}
