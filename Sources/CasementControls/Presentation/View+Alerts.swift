extension View {
    /// Shows an alert while `isPresented` is true and there is data. Each of its buttons closes it.
    public func alert<Value, Message: View>(
        _ title: Text, isPresented: Binding<Bool>, presenting data: Value?, @ViewBuilder actions: (Value) -> some View,
        @ViewBuilder message: (Value) -> Message
    ) -> some View {
        covered(
            by: (isPresented.wrappedValue ? data : nil).map {
                AlertDialog(
                    title: title, isPresented: isPresented, needsCancel: false, actions: AnyView(actions($0)),
                    message: AnyView(message($0)))
            })
    }

    public func alert<Value, Message: View>(
        _ title: LocalizedStringKey, isPresented: Binding<Bool>, presenting data: Value?,
        @ViewBuilder actions: (Value) -> some View, @ViewBuilder message: (Value) -> Message
    ) -> some View {
        alert(Text(title), isPresented: isPresented, presenting: data, actions: actions, message: message)
    }

    @_disfavoredOverload
    public func alert<Value, Message: View>(
        _ title: some StringProtocol, isPresented: Binding<Bool>, presenting data: Value?,
        @ViewBuilder actions: (Value) -> some View, @ViewBuilder message: (Value) -> Message
    ) -> some View {
        alert(Text(title), isPresented: isPresented, presenting: data, actions: actions, message: message)
    }

    public func alert<Message: View>(
        _ title: Text, isPresented: Binding<Bool>, @ViewBuilder actions: () -> some View,
        @ViewBuilder message: () -> Message = { EmptyView() }
    ) -> some View {
        alert(title, isPresented: isPresented, presenting: (), actions: actions, message: message)
    }

    public func alert<Message: View>(
        _ title: LocalizedStringKey, isPresented: Binding<Bool>, @ViewBuilder actions: () -> some View,
        @ViewBuilder message: () -> Message = { EmptyView() }
    ) -> some View {
        alert(title, isPresented: isPresented, presenting: (), actions: actions, message: message)
    }

    @_disfavoredOverload
    public func alert<Message: View>(
        _ title: some StringProtocol, isPresented: Binding<Bool>, @ViewBuilder actions: () -> some View,
        @ViewBuilder message: () -> Message = { EmptyView() }
    ) -> some View {
        alert(title, isPresented: isPresented, presenting: (), actions: actions, message: message)
    }

    public func alert<Failure: LocalizedError>(
        isPresented: Binding<Bool>, error: Failure?, @ViewBuilder actions: (Failure) -> some View,
        @ViewBuilder message: (Failure) -> some View
    ) -> some View {
        alert(
            error?.localizedDescription ?? "", isPresented: isPresented, presenting: error, actions: actions,
            message: message)
    }

    public func alert(isPresented: Binding<Bool>, error: (some LocalizedError)?, @ViewBuilder actions: () -> some View)
        -> some View
    {
        alert(isPresented: isPresented, error: error, actions: { _ in actions() }, message: { _ in EmptyView() })
    }

    /// An alert that always has a button to cancel.
    public func confirmationDialog<Value, Message: View>(
        _ title: Text, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic, presenting data: Value?,
        @ViewBuilder actions: (Value) -> some View, @ViewBuilder message: (Value) -> Message
    ) -> some View {
        covered(
            by: (isPresented.wrappedValue ? data : nil).map {
                AlertDialog(
                    title: titleVisibility == .hidden ? nil : title, isPresented: isPresented, needsCancel: true,
                    actions: AnyView(actions($0)), message: AnyView(message($0)))
            })
    }

    public func confirmationDialog<Value, Message: View>(
        _ title: LocalizedStringKey, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
        presenting data: Value?, @ViewBuilder actions: (Value) -> some View, @ViewBuilder message: (Value) -> Message
    ) -> some View {
        confirmationDialog(
            Text(title), isPresented: isPresented, titleVisibility: titleVisibility, presenting: data, actions: actions,
            message: message)
    }

    @_disfavoredOverload
    public func confirmationDialog<Value, Message: View>(
        _ title: some StringProtocol, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
        presenting data: Value?, @ViewBuilder actions: (Value) -> some View, @ViewBuilder message: (Value) -> Message
    ) -> some View {
        confirmationDialog(
            Text(title), isPresented: isPresented, titleVisibility: titleVisibility, presenting: data, actions: actions,
            message: message)
    }

    public func confirmationDialog<Message: View>(
        _ title: Text, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
        @ViewBuilder actions: () -> some View, @ViewBuilder message: () -> Message = { EmptyView() }
    ) -> some View {
        confirmationDialog(
            title, isPresented: isPresented, titleVisibility: titleVisibility, presenting: (), actions: actions,
            message: message)
    }

    public func confirmationDialog<Message: View>(
        _ title: LocalizedStringKey, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
        @ViewBuilder actions: () -> some View, @ViewBuilder message: () -> Message = { EmptyView() }
    ) -> some View {
        confirmationDialog(
            title, isPresented: isPresented, titleVisibility: titleVisibility, presenting: (), actions: actions,
            message: message)
    }

    @_disfavoredOverload
    public func confirmationDialog<Message: View>(
        _ title: some StringProtocol, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
        @ViewBuilder actions: () -> some View, @ViewBuilder message: () -> Message = { EmptyView() }
    ) -> some View {
        confirmationDialog(
            title, isPresented: isPresented, titleVisibility: titleVisibility, presenting: (), actions: actions,
            message: message)
    }

    public func alert<Value>(
        _ title: Text, isPresented: Binding<Bool>, presenting data: Value?, @ViewBuilder actions: (Value) -> some View
    ) -> some View {
        alert(title, isPresented: isPresented, presenting: data, actions: actions) { _ in EmptyView() }
    }

    public func alert<Value>(
        _ title: LocalizedStringKey, isPresented: Binding<Bool>, presenting data: Value?,
        @ViewBuilder actions: (Value) -> some View
    ) -> some View {
        alert(title, isPresented: isPresented, presenting: data, actions: actions) { _ in EmptyView() }
    }

    @_disfavoredOverload
    public func alert<Value>(
        _ title: some StringProtocol, isPresented: Binding<Bool>, presenting data: Value?,
        @ViewBuilder actions: (Value) -> some View
    ) -> some View {
        alert(title, isPresented: isPresented, presenting: data, actions: actions) { _ in EmptyView() }
    }

    public func confirmationDialog<Value>(
        _ title: Text, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic, presenting data: Value?,
        @ViewBuilder actions: (Value) -> some View
    ) -> some View {
        confirmationDialog(
            title, isPresented: isPresented, titleVisibility: titleVisibility, presenting: data, actions: actions
        ) { _ in EmptyView() }
    }

    public func confirmationDialog<Value>(
        _ title: LocalizedStringKey, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
        presenting data: Value?, @ViewBuilder actions: (Value) -> some View
    ) -> some View {
        confirmationDialog(
            title, isPresented: isPresented, titleVisibility: titleVisibility, presenting: data, actions: actions
        ) { _ in EmptyView() }
    }

    @_disfavoredOverload
    public func confirmationDialog<Value>(
        _ title: some StringProtocol, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
        presenting data: Value?, @ViewBuilder actions: (Value) -> some View
    ) -> some View {
        confirmationDialog(
            title, isPresented: isPresented, titleVisibility: titleVisibility, presenting: data, actions: actions
        ) { _ in EmptyView() }
    }
}
