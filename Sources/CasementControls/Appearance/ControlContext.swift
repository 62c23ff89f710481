/// Where a control is, which comes before any style in deciding what it looks like.
package enum ControlContext {
    case window
    case menu
    /// A menu that is not open. Its controls show nothing, but their shortcuts work.
    case closedMenu
    /// Among an alert's actions, which the alert shows in its own way.
    case alert
}

/// How the enclosing form sets labels beside controls.
package enum FormLayout {
    case columns, grouped
}

extension EnvironmentValues {
    @Entry package var controlContext: ControlContext = .window
    @Entry package var formLayout: FormLayout?
    @Entry package var areLabelsHidden: Bool = false
    /// How rows look here, if this is the content of a list.
    @Entry var enclosingList: _ListLook?
}

nonisolated extension View {
    /// Hides the labels of the controls inside. They still name the controls for tests and assistive tools.
    public func labelsHidden() -> some View {
        changingEnvironment(with: ()) { environment, _ in environment.areLabelsHidden = true }
    }

    /// Frees a menu, a popover or a dialog of what was meant only for the control that presents it.
    package func presented(in context: ControlContext) -> some View {
        changingEnvironment(with: context) { environment, context in
            environment.controlContext = context
            environment.formLayout = nil
            environment.enclosingList = nil
            environment.areLabelsHidden = false
            environment.controlSize = .regular
            environment.keyboardShortcut = nil
            environment.resetAppearance()
            environment[StyleChain<LabelStyleConfiguration>.self] = nil
            environment[StyleChain<PrimitiveButtonStyleConfiguration>.self] = nil
            environment[StyleChain<ToggleStyleConfiguration>.self] = nil
            environment.menuLook = .bordered
        }
    }
}
