/// Runs the action of the enclosing `refreshable`.
public struct RefreshAction: Sendable {
    fileprivate let action: @Sendable () async -> Void

    public func callAsFunction() async { await action() }
}

extension EnvironmentValues {
    @Entry public fileprivate(set) var refresh: RefreshAction?
}

extension View {
    /// Runs `action` for F5 or Ctrl-R, with a spinner over the view until it ends.
    public func refreshable(@_inheritActorContext action: @escaping @Sendable () async -> Void) -> some View {
        modifier(Refreshable(action: action))
    }
}

private struct Refreshable: ViewModifier {
    let action: @Sendable () async -> Void
    @State private var isRunning: Bool = false
    @Owned({ _ in Box<(@Sendable () async -> Void)?>(nil) }) private var latest: Box<(@Sendable () async -> Void)?>

    func body(content: Content) -> some View {
        latest.value = action
        return
            content
            .changingEnvironment(with: ()) { environment, _ in
                environment.refresh = RefreshAction { await run() }
            }
            .overlay(alignment: .top) {
                if isRunning { ProgressView().controlSize(.small).padding(8).task { await finish() } }
            }
            .onWindowKey { event in
                guard event.matches(.function(5)) || event.matches("r", .command) else { return false }
                isRunning = true
                return true
            }
    }

    private func run() async { await latest.value?() }

    private func finish() async {
        await run()
        isRunning = false
    }
}
