/// What has been said about how text looks. Whatever is nil is inherited.
package struct TextStyle: Equatable, Sendable {
    var font: Font?
    var weight: Font.Weight?
    var design: Font.Design?
    var isItalic: Bool?

    /// This style, with `outer`'s values where it has none.
    func inheriting(from outer: TextStyle) -> TextStyle {
        TextStyle(
            font: font ?? outer.font, weight: weight ?? outer.weight, design: design ?? outer.design,
            isItalic: isItalic ?? outer.isItalic)
    }

    func request(in environment: EnvironmentValues) -> FontRequest {
        var request = (font ?? .body).request(in: environment)
        if let weight { request.weight = weight.value }
        if let design { request.family = design.family }
        if let isItalic { request.isItalic = isItalic }
        return request
    }
}

extension EnvironmentValues {
    public var font: Font? {
        get { common.textStyle.font }
        set { common.textStyle.font = newValue }
    }

    public var lineLimit: Int? {
        get { common.textOptions.lineLimit == .max ? nil : common.textOptions.lineLimit }
        set { (common.textOptions.lineLimit, common.textOptions.reservedLines) = (newValue ?? .max, 0) }
    }

    public var lineSpacing: CGFloat {
        get { common.textOptions.lineSpacing }
        set { common.textOptions.lineSpacing = newValue.finite(in: "lineSpacing") }
    }

    public var truncationMode: Text.TruncationMode {
        get { common.textOptions.truncation }
        set { common.textOptions.truncation = newValue }
    }

    public var multilineTextAlignment: TextAlignment {
        get { common.textOptions.alignment }
        set { common.textOptions.alignment = newValue }
    }

    /// The font that text gets here, at its size in device pixels.
    package var fontRequest: FontRequest { common.textStyle.request(in: self) }

    package var textEngine: any TextEngine {
        guard let engine = common.textEngine else { preconditionFailure("text can only be shown in a window") }
        return engine
    }
}

nonisolated extension View {
    public func font(_ font: Font?) -> some View { changingEnvironment(with: font) { $0.font = $1 } }

    public func fontWeight(_ weight: Font.Weight?) -> some View {
        changingEnvironment(with: weight) { $0.common.textStyle.weight = $1 }
    }

    public func fontDesign(_ design: Font.Design?) -> some View {
        changingEnvironment(with: design) { $0.common.textStyle.design = $1 }
    }

    public func bold(_ isActive: Bool = true) -> some View { fontWeight(isActive ? .bold : nil) }

    public func italic(_ isActive: Bool = true) -> some View {
        changingEnvironment(with: isActive) { $0.common.textStyle.isItalic = $1 ? true : nil }
    }

    /// The most lines that text may take before it is truncated; nil is no limit.
    public func lineLimit(_ number: Int?) -> some View { changingEnvironment(with: number) { $0.lineLimit = $1 } }

    public func lineLimit(_ limit: Int, reservesSpace: Bool) -> some View {
        lines(least: reservesSpace ? limit : 0, most: limit)
    }
    public func lineLimit(_ limit: ClosedRange<Int>) -> some View {
        lines(least: limit.lowerBound, most: limit.upperBound)
    }
    public func lineLimit(_ limit: PartialRangeFrom<Int>) -> some View { lines(least: limit.lowerBound, most: .max) }
    public func lineLimit(_ limit: PartialRangeThrough<Int>) -> some View { lines(least: 0, most: limit.upperBound) }

    public func lineSpacing(_ spacing: CGFloat) -> some View {
        changingEnvironment(with: spacing) { $0.lineSpacing = $1 }
    }

    public func truncationMode(_ mode: Text.TruncationMode) -> some View {
        changingEnvironment(with: mode) { $0.truncationMode = $1 }
    }

    /// Aligns the lines of a text with each other, within the text's own width.
    public func multilineTextAlignment(_ alignment: TextAlignment) -> some View {
        changingEnvironment(with: alignment) { $0.multilineTextAlignment = $1 }
    }

    private func lines(least: Int, most: Int) -> some View {
        changingEnvironment(with: (least, most)) {
            ($0.common.textOptions.reservedLines, $0.common.textOptions.lineLimit) = $1
        }
    }
}
