extension Text {
    public enum Case: Hashable, Sendable {
        case uppercase, lowercase
    }

    /// The look of an underline or a strikethrough.
    public struct LineStyle: Hashable, Sendable {
        public struct Pattern: Hashable, Sendable {
            /// In multiples of the line's thickness.
            fileprivate let dash: [CGFloat]

            public static let solid: Pattern = Pattern(dash: [])
            public static let dot: Pattern = Pattern(dash: [2, 2])
            public static let dash: Pattern = Pattern(dash: [6, 3])
            public static let dashDot: Pattern = Pattern(dash: [6, 2, 2, 2])
            public static let dashDotDot: Pattern = Pattern(dash: [6, 2, 2, 2, 2, 2])
        }

        fileprivate let pattern: Pattern
        fileprivate let color: Color?

        public static let single: LineStyle = LineStyle()

        public init(pattern: Pattern = .solid, color: Color? = nil) {
            self.pattern = pattern
            self.color = color
        }
    }
}

/// What has been said about how text looks. Whatever is nil is inherited.
package struct TextStyle: Equatable, Sendable {
    enum Line: Equatable {
        case off
        indirect case on(Text.LineStyle)

        init(_ isActive: Bool, _ style: Text.LineStyle) { self = isActive ? .on(style) : .off }

        /// Nil unless it needs more than the solid line that the text engine draws.
        func rule(in environment: EnvironmentValues) -> TextPaint.Rule? {
            guard case .on(let style) = self, style != .single else { return nil }
            return TextPaint.Rule(color: style.color?.rgba(in: environment), dash: style.pattern.dash)
        }
    }

    /// A text's own shape style. A view's is in the environment.
    final class Foreground: Equatable, Sendable {
        fileprivate let style: AnyShapeStyle
        /// What a click on the text opens. It is kept here so that other text is no larger for it.
        let link: URL?

        init(_ style: some ShapeStyle, link: URL? = nil) { (self.style, self.link) = (AnyShapeStyle(style), link) }

        static func == (left: Foreground, right: Foreground) -> Bool {
            left === right || left.style.isSameInput(as: right.style) && left.link == right.link
        }
    }

    var font: Font?
    var weight: Font.Weight?
    var design: Font.Design?
    var isItalic: Bool?
    var isMonospaced: Bool?
    var hasMonospacedDigits: Bool?
    var textCase: Text.Case?
    var kerning: CGFloat?
    var tracking: CGFloat?
    var baselineOffset: CGFloat?
    var underline: Line?
    var strikethrough: Line?
    var foreground: Foreground?

    /// This style, with `outer`'s values where it has none.
    func inheriting(from outer: TextStyle) -> TextStyle {
        TextStyle(
            font: font ?? outer.font, weight: weight ?? outer.weight, design: design ?? outer.design,
            isItalic: isItalic ?? outer.isItalic, isMonospaced: isMonospaced ?? outer.isMonospaced,
            hasMonospacedDigits: hasMonospacedDigits ?? outer.hasMonospacedDigits, textCase: textCase ?? outer.textCase,
            kerning: kerning ?? outer.kerning, tracking: tracking ?? outer.tracking,
            baselineOffset: baselineOffset ?? outer.baselineOffset, underline: underline ?? outer.underline,
            strikethrough: strikethrough ?? outer.strikethrough, foreground: foreground ?? outer.foreground)
    }

    func request(in environment: EnvironmentValues) -> FontRequest {
        var request = (font ?? .body).request(in: environment)
        if let weight { request.weight = weight.value }
        if let design { request.family = design.family }
        if isItalic == true { request.isItalic = true }
        if isMonospaced == true { request.family = .monospaced }
        if hasMonospacedDigits == true { request.features.insert(.monospacedDigits) }
        return request
    }

    func span(_ string: String, in environment: EnvironmentValues) -> TextSpan {
        var span = TextSpan(string, font: request(in: environment))
        if let textCase { span.string = textCase == .uppercase ? string.uppercased() : string.lowercased() }
        if let spacing = tracking ?? kerning { span.tracking = spacing * environment.displayScale }
        if let baselineOffset { span.baselineOffset = PixelRect.nearest(baselineOffset * environment.displayScale) }
        if case .on = underline { span.isUnderlined = true }
        if case .on = strikethrough { span.isStruckThrough = true }
        return span
    }

    func fill(in environment: EnvironmentValues) -> Fill {
        foreground?.style.fill(in: environment) ?? ForegroundStyle().fill(in: environment)
    }
}
