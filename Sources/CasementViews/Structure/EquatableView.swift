/// Runs its content's body again only when the content's own `==` says that it has changed.
public struct EquatableView<Content: View & Equatable> {
    public var content: Content

    public init(content: Content) { self.content = content }
}

extension EquatableView: View {
    // Views that are `Equatable` are always compared so.
    public var body: some View { content }
}

nonisolated extension View where Self: Equatable {
    public func equatable() -> EquatableView<Self> { EquatableView(content: self) }
}
