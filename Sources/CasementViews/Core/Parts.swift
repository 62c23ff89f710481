/// Toolbar items, commands or scenes, which are all views underneath. `Kind` keeps the three apart.
public struct _Parts<Kind> {
    public let _view: AnyView

    package init(_ view: some View) { _view = AnyView(view) }

    /// Never read, since `_view` is given. It lets the parts conform to the protocol of their kind.
    public var body: _Parts { self }
}

/// Joins parts from the statements of a closure. Each kind adds the expressions that it takes.
@resultBuilder public struct _PartsBuilder<Kind> {
    public typealias Parts = _Parts<Kind>

    public static func buildBlock() -> Parts { Parts(EmptyView()) }
    public static func buildPartialBlock(first: Parts) -> Parts { first }
    public static func buildPartialBlock(accumulated: Parts, next: Parts) -> Parts {
        Parts(TupleView((accumulated._view, next._view)))
    }
    public static func buildOptional(_ parts: Parts?) -> Parts { Parts(parts?._view) }
    public static func buildEither(first parts: Parts) -> Parts { Parts(parts._view.id(true)) }
    public static func buildEither(second parts: Parts) -> Parts { Parts(parts._view.id(false)) }
    public static func buildLimitedAvailability(_ parts: Parts) -> Parts { parts }
}

/// Runs the body of a value that is not a view, with its state and environment properties working.
package struct LinkedBody<Value>: View {
    private let value: Linked<Value>
    private let content: @MainActor (Value) -> AnyView

    package init(_ value: Value, content: @escaping @MainActor (Value) -> AnyView) {
        self.value = Linked(value)
        self.content = content
    }

    package var body: some View { content(value.value) }
}
