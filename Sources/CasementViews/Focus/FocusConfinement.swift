nonisolated extension View {
    /// Keeps the focus, keys and shortcuts inside this view for as long as it is shown, as a modal dialog needs.
    ///
    /// Its first text field takes the focus, which afterwards returns to where it was.
    package func confiningFocus() -> some View { modifier(FocusConfinement()) }
}

private struct FocusConfinement {}

extension FocusConfinement: HookModifier {
    @MainActor final class Hook: @preconcurrency NodeHook {
        private weak var focus: FocusManager?
        private var isConfining: Bool = false

        init(focus: FocusManager?) { self.focus = focus }

        func nodeDidLayOut(_ node: HookNode) {
            if !isConfining { focus?.confine(to: node) }
            isConfining = true
        }

        func nodeDidLeaveLayout(_ node: HookNode) {
            focus?.endConfinement(to: node)
            isConfining = false
        }
    }

    func makeHook(in element: _Element) -> Hook { Hook(focus: element.environment.surface?.focus) }
    func update(_ hook: Hook, on node: HookNode, in element: _Element) {}
}
