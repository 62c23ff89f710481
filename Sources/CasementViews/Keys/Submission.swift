/// The sorts of field that can be submitted.
public struct SubmitTriggers: OptionSet, Sendable {
    public let rawValue: Int

    public init(rawValue: Int) { self.rawValue = rawValue }

    public static let text: SubmitTriggers = SubmitTriggers(rawValue: 1)
    public static let search: SubmitTriggers = SubmitTriggers(rawValue: 2)
}

private enum SubmitHandler {
    case action(SubmitTriggers, () -> Void)
    case scope(isBlocking: Bool)
}

/// What the field that has the focus calls when the user presses Return.
package struct SubmitAction {
    fileprivate weak var surface: Surface?

    /// Runs the `onSubmit` actions round the focus, or round a view, innermost first. Returns whether there were any.
    @MainActor @discardableResult
    package func callAsFunction(_ trigger: SubmitTriggers = .text, around view: _Element? = nil) -> Bool {
        var (didRun, chain) = (false, surface?.keys.focusChain ?? [])
        view?.forEachBuiltNode { chain = Array($0.lineage) }
        for node in chain {
            switch node.marker(SubmitHandler.self)?.enabledValue {
            case .action(let triggers, let action) where triggers.contains(trigger):
                action()
                didRun = true
            case .scope(isBlocking: true): return didRun
            default: continue
            }
        }
        return didRun
    }
}

extension SubmitAction: ComparesAsInput {
    package func isSameInput(as other: SubmitAction) -> Bool { surface === other.surface }
}

extension EnvironmentValues {
    package var submit: SubmitAction { SubmitAction(surface: surface) }
}

nonisolated extension View {
    /// Runs `action` when the user presses Return in a field inside this view.
    public func onSubmit(of triggers: SubmitTriggers = .text, _ action: @escaping () -> Void) -> some View {
        marked(with: SubmitHandler.action(triggers, action))
    }

    /// Keeps the fields inside from running the `onSubmit` actions outside.
    public func submitScope(_ isBlocking: Bool = true) -> some View {
        marked(with: SubmitHandler.scope(isBlocking: isBlocking))
    }
}
