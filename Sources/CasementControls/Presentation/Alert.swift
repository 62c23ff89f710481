/// The older description of an alert.
public struct Alert {
    public struct Button {
        fileprivate let label: Text
        fileprivate let role: ButtonRole?
        fileprivate let action: (() -> Void)?

        public static func `default`(_ label: Text, action: (() -> Void)? = {}) -> Button {
            Button(label: label, role: nil, action: action)
        }
        public static func cancel(_ label: Text, action: (() -> Void)? = {}) -> Button {
            Button(label: label, role: .cancel, action: action)
        }
        public static func cancel(_ action: (() -> Void)? = {}) -> Button { cancel(Text("Cancel"), action: action) }

        public static func destructive(_ label: Text, action: (() -> Void)? = {}) -> Button {
            Button(label: label, role: .destructive, action: action)
        }
    }

    fileprivate let title: Text
    fileprivate let message: Text?
    fileprivate var buttons: [Button]

    public init(title: Text, message: Text? = nil, dismissButton: Button? = nil) {
        self.title = title
        self.message = message
        buttons = dismissButton.map { [$0] } ?? []
    }

    public init(title: Text, message: Text? = nil, primaryButton: Button, secondaryButton: Button) {
        self.title = title
        self.message = message
        buttons = [primaryButton, secondaryButton]
    }

    @MainActor fileprivate func dialog(isPresented: Binding<Bool>) -> AlertDialog {
        let actions = ForEach(buttons.indices, id: \.self) { index in
            CasementControls.Button(
                role: buttons[index].role, action: { buttons[index].action?() }, label: { buttons[index].label })
        }
        return AlertDialog(
            title: title, isPresented: isPresented, needsCancel: false, actions: AnyView(actions),
            message: AnyView(message))
    }
}

/// The older description of a confirmation dialog.
public struct ActionSheet {
    public typealias Button = Alert.Button

    fileprivate var alert: Alert

    public init(title: Text, message: Text? = nil, buttons: [Button] = [.cancel()]) {
        alert = Alert(title: title, message: message)
        alert.buttons = buttons
    }
}

extension View {
    public func alert(isPresented: Binding<Bool>, content: () -> Alert) -> some View {
        alert(item: isPresented.asItem) { _ in content() }
    }

    public func alert<Item: Identifiable>(item: Binding<Item?>, content: (Item) -> Alert) -> some View {
        covered(by: item.wrappedValue.map { content($0).dialog(isPresented: item.holds($0)) })
    }

    /// The older form of `confirmationDialog`.
    public func actionSheet(isPresented: Binding<Bool>, content: () -> ActionSheet) -> some View {
        alert(isPresented: isPresented) { content().alert }
    }

    public func actionSheet<Item: Identifiable>(item: Binding<Item?>, content: (Item) -> ActionSheet) -> some View {
        alert(item: item) { content($0).alert }
    }
}
