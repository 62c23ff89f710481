/// Closes the sheet, the popover, the page or the window that a view is in.
@MainActor @preconcurrency public struct DismissAction {
    nonisolated(unsafe) fileprivate var action: (() -> Void)?

    nonisolated fileprivate init(_ action: (() -> Void)?) { self.action = action }

    public func callAsFunction() { action?() }
}

/// The older way to dismiss.
public struct PresentationMode {
    fileprivate let action: DismissAction

    public let isPresented: Bool

    @MainActor @preconcurrency public mutating func dismiss() { action() }
}

extension EnvironmentValues {
    @Entry public fileprivate(set) var dismiss: DismissAction = DismissAction(nil)

    package mutating func setDismissAction(_ action: @escaping () -> Void) { dismiss = DismissAction(action) }

    /// Whether the view is in a sheet, a popover or a page that lies over another.
    @Entry public fileprivate(set) var isPresented: Bool = false

    public var presentationMode: Binding<PresentationMode> {
        .constant(PresentationMode(action: dismiss, isPresented: isPresented))
    }
}

extension View {
    /// Says what `dismiss` does inside. `action` must depend on nothing but `input`.
    ///
    /// It does nothing once `owner` has gone, when what it would close is a later presentation.
    func dismissed<Input>(by input: Input, of owner: ElementReference, _ action: @escaping (Input) -> Void) -> some View
    {
        changingEnvironment(with: (input, owner)) { environment, given in
            environment.setDismissAction { if given.1.element?.isMounted == true { action(given.0) } }
            environment.isPresented = true
        }
    }
}
