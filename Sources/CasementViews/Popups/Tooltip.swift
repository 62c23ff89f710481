extension View {
    /// Shows `text` in a tooltip when the pointer rests on the view.
    public func help(_ text: Text) -> some View { modifier(Tooltip(text: text)) }
    public func help(_ textKey: LocalizedStringKey) -> some View { help(Text(textKey)) }

    @_disfavoredOverload
    public func help(_ text: some StringProtocol) -> some View { help(Text(text)) }
}

private struct Tooltip: ViewModifier {
    /// The pointer's stay over the view. Nothing here runs a body.
    @MainActor private final class Visit: ElementBound {
        weak var element: _Element?
        private var timer: FrameClock.Timer?
        private var hasShown: Bool = false

        init(_ element: _Element) { self.element = element }

        /// Calls `show` once in a stay, when the pointer has been still for a while.
        func pointerDidMove(to point: CGPoint, text: Text, show: @escaping (CGPoint, String) -> Void) {
            guard !hasShown, let surface = element?.environment.surface else { return }
            let interruptions = surface.interruptions
            timer = surface.graph.clock.timer(after: Theme.tooltipDelay) { [weak self, weak surface] in
                guard let self, let element, element.isMounted, surface?.interruptions == interruptions,
                    surface?.pointer.isPressed == false
                else { return }
                hasShown = true
                let string = text.plainString(in: element.environment)
                if !string.isEmpty { show(point, string) }
            }
        }

        func end() {
            timer = nil
            hasShown = false
        }
    }

    let text: Text
    @Owned(Visit.init) private var visit: Visit
    @State private var shown: (point: CGPoint, string: String)?

    func body(content: Content) -> some View {
        let state = $shown
        return
            content
            .onContinuousHover { [weak visit, text] phase in
                if case .active(let point) = phase {
                    visit?.pointerDidMove(to: point, text: text) { state.wrappedValue = ($0, $1) }
                } else {
                    visit?.end()
                    if state.wrappedValue != nil { state.wrappedValue = nil }
                }
            }
            .popup(
                isPresented: Binding {
                    shown != nil
                } set: { _ in
                    shown = nil
                }, kind: .tooltip, placement: placement
            ) {
                Text(verbatim: shown?.string ?? "")
                    .foregroundStyle(Theme.labels[0])
                    .padding(Theme.tooltipPadding)
                    .changingEnvironment(with: ()) { environment, _ in environment.resetAppearance() }
            }
    }

    /// Clear of the pointer's own picture.
    private var placement: PopupPlacement {
        let pointer = CGRect(origin: shown?.point ?? .zero, size: CGSize(width: 0, height: Theme.pointerHeight))
        return PopupPlacement(anchor: pointer, gap: 4, maximumWidth: Theme.tooltipMaximumWidth)
    }
}
