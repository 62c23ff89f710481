/// How large the user wants text. It scales text styles and custom fonts, but not fonts of a fixed size.
public enum DynamicTypeSize: Int, Hashable, Comparable, CaseIterable, Sendable {
    case xSmall, small, medium, large, xLarge, xxLarge, xxxLarge
    case accessibility1, accessibility2, accessibility3, accessibility4, accessibility5

    /// The sizes of the body style on iOS, where `large` is 17.
    private static let bodySizes: [CGFloat] = [14, 15, 16, 17, 19, 21, 23, 28, 33, 40, 47, 53]

    public var isAccessibilitySize: Bool { self >= .accessibility1 }
    var factor: CGFloat { self == .large ? 1 : Self.bodySizes[rawValue] / 17 }

    public static func < (left: Self, right: Self) -> Bool { left.rawValue < right.rawValue }
}

/// The older name for `DynamicTypeSize`.
public enum ContentSizeCategory: Int, Hashable, Comparable, CaseIterable, Sendable {
    case extraSmall, small, medium, large, extraLarge, extraExtraLarge, extraExtraExtraLarge
    case accessibilityMedium, accessibilityLarge, accessibilityExtraLarge
    case accessibilityExtraExtraLarge, accessibilityExtraExtraExtraLarge

    public var isAccessibilityCategory: Bool { self >= .accessibilityMedium }

    public static func < (left: Self, right: Self) -> Bool { left.rawValue < right.rawValue }
}

extension EnvironmentValues {
    public var dynamicTypeSize: DynamicTypeSize {
        get { common.dynamicTypeSize }
        set { common.dynamicTypeSize = newValue }
    }

    public var sizeCategory: ContentSizeCategory {
        get { ContentSizeCategory.allCases[dynamicTypeSize.rawValue] }
        set { dynamicTypeSize = DynamicTypeSize.allCases[newValue.rawValue] }
    }
}

nonisolated extension View {
    public func dynamicTypeSize(_ size: DynamicTypeSize) -> some View { environment(\.dynamicTypeSize, size) }

    /// Keeps the inherited size within a range.
    public func dynamicTypeSize(_ range: some RangeExpression<DynamicTypeSize>) -> some View {
        changingEnvironment(with: DynamicTypeSize.allCases.filter(range.contains)) { environment, allowed in
            guard let least = allowed.first, let most = allowed.last else { return }
            environment.dynamicTypeSize = min(max(environment.dynamicTypeSize, least), most)
        }
    }
}

/// A number that grows and shrinks with the text.
@propertyWrapper public struct ScaledMetric<Value: BinaryFloatingPoint>: DynamicProperty {
    @Environment(\.dynamicTypeSize) private var size: DynamicTypeSize
    private let base: Value

    /// Every text style scales alike, so `style` makes no difference.
    public init(wrappedValue: Value, relativeTo style: Font.TextStyle = .body) { base = wrappedValue }

    public var wrappedValue: Value { base * Value(size.factor) }
}
