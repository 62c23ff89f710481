/// Any number of windows with the same kind of content, each with its own state.
///
/// The app's first group or window opens at the start. The app ends when its last window closes.
public struct WindowGroup<Content: View>: Scene {
    public let body: _SceneParts

    /// Each window makes its own view, or they would share the objects that its state starts with.
    private init(id: String?, title: Text?, makeView: @escaping () -> Content) {
        let entry = WindowDirectory.Entry(kind: .group, id: id, title: title)
        body = _Parts(SceneWindows(entry: entry) { _ in AnyView(makeView()) })
    }

    private init<Value: Hashable>(id: String?, title: Text?, content: @escaping (Binding<Value?>) -> Content) {
        let entry = WindowDirectory.Entry(kind: .group, id: id, title: title, valueType: Value.self)
        body = _Parts(
            SceneWindows(entry: entry) { value in
                AnyView(
                    content(
                        Binding(
                            get: { value.value?.base as? Value },
                            set: { value.set($0.map { AnyHashable($0) }, transaction: $1) })))
            })
    }

    public init(id: String? = nil, @ViewBuilder content: @escaping () -> Content) {
        self.init(id: id, title: nil, makeView: content)
    }
    public init(_ title: Text, id: String? = nil, @ViewBuilder content: @escaping () -> Content) {
        self.init(id: id, title: title, makeView: content)
    }

    public init(_ titleKey: LocalizedStringKey, id: String? = nil, @ViewBuilder content: @escaping () -> Content) {
        self.init(Text(titleKey), id: id, content: content)
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, id: String? = nil, @ViewBuilder content: @escaping () -> Content) {
        self.init(Text(title), id: id, content: content)
    }

    /// A window for each value that is given to `openWindow`.
    public init<Value: Hashable & Codable>(
        id: String? = nil, for type: Value.Type, @ViewBuilder content: @escaping (Binding<Value?>) -> Content
    ) {
        self.init(id: id, title: nil, content: content)
    }

    public init<Value: Hashable & Codable>(
        _ titleKey: LocalizedStringKey, id: String? = nil, for type: Value.Type,
        @ViewBuilder content: @escaping (Binding<Value?>) -> Content
    ) {
        self.init(id: id, title: Text(titleKey), content: content)
    }

    @_disfavoredOverload
    public init<Value: Hashable & Codable>(
        _ title: some StringProtocol, id: String? = nil, for type: Value.Type,
        @ViewBuilder content: @escaping (Binding<Value?>) -> Content
    ) {
        self.init(id: id, title: Text(title), content: content)
    }
}

/// A window of which there is at most one.
public struct Window<Content: View>: Scene {
    public let body: _SceneParts

    public init(_ title: Text, id: String, @ViewBuilder content: () -> Content) {
        let view = AnyView(content())
        body = _Parts(SceneWindows(entry: WindowDirectory.Entry(kind: .single, id: id, title: title)) { _ in view })
    }

    public init(_ titleKey: LocalizedStringKey, id: String, @ViewBuilder content: () -> Content) {
        self.init(Text(titleKey), id: id, content: content)
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, id: String, @ViewBuilder content: () -> Content) {
        self.init(Text(title), id: id, content: content)
    }
}

/// The window of the app's settings, which is as large as its content. The File menu opens it.
public struct Settings<Content: View>: Scene {
    public let body: _SceneParts

    public init(@ViewBuilder content: () -> Content) {
        let view = AnyView(content())
        body = _Parts(
            SceneWindows(entry: WindowDirectory.Entry(kind: .settings, title: Text("Settings"))) { _ in view })
    }
}
