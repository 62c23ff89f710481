/// Why content is replaced by blank shapes.
public struct RedactionReasons: OptionSet, Sendable {
    public let rawValue: Int

    /// The real content has not come yet.
    public static let placeholder: RedactionReasons = RedactionReasons(rawValue: 1)
    /// Hides only the views marked `privacySensitive()`.
    public static let privacy: RedactionReasons = RedactionReasons(rawValue: 2)

    public init(rawValue: Int) { self.rawValue = rawValue }
}

extension EnvironmentValues {
    private enum RedactionReasonsKey: EnvironmentKey { static var defaultValue: RedactionReasons { [] } }

    public var redactionReasons: RedactionReasons {
        get { self[RedactionReasonsKey.self] }
        set {
            (self[RedactionReasonsKey.self], common.textOptions.isRedacted) = (
                newValue, newValue.contains(.placeholder)
            )
        }
    }
}

nonisolated extension View {
    /// Draws the text and images inside as faint blocks of the same size.
    public func redacted(reason: RedactionReasons) -> some View {
        changingEnvironment(with: reason) { $0.redactionReasons.formUnion($1) }
    }

    /// Shows the view even inside a redacted one.
    public func unredacted() -> some View { environment(\.redactionReasons, []) }

    /// Has the view redacted when the reason is `privacy`.
    public func privacySensitive(_ sensitive: Bool = true) -> some View {
        changingEnvironment(with: sensitive) {
            if $1, $0.redactionReasons.contains(.privacy) { $0.common.textOptions.isRedacted = true }
        }
    }
}
