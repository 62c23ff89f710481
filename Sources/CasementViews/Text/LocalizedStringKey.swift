/// The text of a string literal.
public struct LocalizedStringKey: Equatable, Sendable, ExpressibleByStringInterpolation {
    let string: String

    public init(_ value: String) { string = value }
    public init(stringLiteral value: String) { string = value }
}
