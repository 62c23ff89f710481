nonisolated extension View {
    /// Runs `action` when the view is first laid out, before it is drawn; in a lazy container, each time it scrolls in.
    public func onAppear(perform action: (() -> Void)? = nil) -> some View {
        whileShown {
            action?()
            return nil
        }
    }

    /// Runs `action` when a view that has appeared is removed or scrolls out of a lazy container.
    public func onDisappear(perform action: (() -> Void)? = nil) -> some View {
        modifier(Appearance(id: 0, begin: { nil }, end: action))
    }

    /// Runs a task from when the view appears, and cancels it when the view disappears.
    public func task(
        priority: TaskPriority = .userInitiated,
        @_inheritActorContext _ action: sending @escaping @isolated(any) () async -> Void
    ) -> some View {
        task(id: 0, priority: priority, action)
    }

    /// Runs a task while the view is shown, starting it again whenever `id` changes.
    public func task(
        id: some Equatable, priority: TaskPriority = .userInitiated,
        @_inheritActorContext _ action: sending @escaping @isolated(any) () async -> Void
    ) -> some View {
        let work = Boxed(action)
        return whileShown(id: id) { Task(priority: priority) { @MainActor in await work.value() }.cancel }
    }

    /// Calls `begin` when the view appears, and what it returns when the view disappears. A new `id` does both.
    package func whileShown(id: some Equatable = 0, _ begin: @escaping () -> (() -> Void)?) -> some View {
        modifier(Appearance(id: id, begin: begin, end: nil))
    }
}

package struct Appearance<ID: Equatable> {
    let id: ID
    let begin: () -> (() -> Void)?
    let end: (() -> Void)?
}

extension Appearance: PrimitiveModifier {
    package func _element<Modified: View>(modifying content: Modified.Type, at site: _Site) -> _Element {
        AppearanceElement<Modified, ID>(self, at: site)
    }
}

/// Counts as shown while any member of its content is, so a modifier on a group fires once.
private final class AppearanceElement<Content: View, ID: Equatable>: WrappingElement {
    @MainActor private final class Hook: @MainActor NodeHook {
        weak var element: AppearanceElement?

        var isShown: Bool = false {
            didSet { if isShown != oldValue { element?.shownMembers += isShown ? 1 : -1 } }
        }

        func nodeDidLayOut(_ node: HookNode) { isShown = true }
        func nodeDidLeaveLayout(_ node: HookNode) { isShown = false }
    }

    private var modifier: Appearance<ID>
    /// The id that `begin` was called for, and what it returned.
    private var running: (id: ID, finish: (() -> Void)?)?

    private var shownMembers: Int = 0 {
        didSet { if (shownMembers > 0) != (oldValue > 0) { graph.afterLayout(reconcile) } }
    }

    init(_ modifier: Appearance<ID>, at site: _Site) {
        self.modifier = modifier
        super.init(at: site)
    }

    override func update(from view: UnsafeRawPointer) {
        modifier = view.modifier(after: Content.self)
        if let running, running.id != modifier.id { graph.afterLayout(reconcile) }
        show(at: view, as: Content.self)
    }

    override func makeWrapper(for node: LayoutNode) -> UnaryNode {
        let (wrapper, hook) = (HookNode(child: node), Hook())
        (hook.element, wrapper.hook) = (self, hook)
        return wrapper
    }

    private func reconcile() {
        if let (id, finish) = running, shownMembers == 0 || id != modifier.id {
            running = nil
            finish?()
            modifier.end?()
        }
        if running == nil, shownMembers > 0 { running = (modifier.id, modifier.begin()) }
    }
}
