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
        set { common.textOptions.lineSpacing = newValue.checked("lineSpacing") }
    }

    public var truncationMode: Text.TruncationMode {
        get { common.textOptions.truncation }
        set { common.textOptions.truncation = newValue }
    }

    public var multilineTextAlignment: TextAlignment {
        get { common.textOptions.alignment }
        set { common.textOptions.alignment = newValue }
    }

    public var textCase: Text.Case? {
        get { common.textStyle.textCase }
        set { common.textStyle.textCase = newValue }
    }

    public var minimumScaleFactor: CGFloat {
        get { common.textOptions.minimumScaleFactor }
        set { common.textOptions.minimumScaleFactor = newValue.checked("minimumScaleFactor", else: 1).clamped(0, 1) }
    }

    /// The font that text gets here, at its size in device pixels.
    package var fontRequest: FontRequest { common.textStyle.request(in: self) }

    package var textEngine: any TextEngine {
        guard let engine = common.textEngine else { preconditionFailure("text can only be shown in a window") }
        return engine
    }
}

nonisolated extension View {
    /// Sets the font of the text inside.
    public func font(_ font: Font?) -> some View { changingEnvironment(with: font) { $0.font = $1 } }

    /// Sets the weight of the text inside.
    public func fontWeight(_ weight: Font.Weight?) -> some View {
        stylingText(with: weight) { $0.weight = $1 }
    }

    /// Sets the variety of the system font inside.
    public func fontDesign(_ design: Font.Design?) -> some View {
        stylingText(with: design) { $0.design = $1 }
    }

    /// Makes the text inside bold.
    public func bold(_ isActive: Bool = true) -> some View {
        stylingText(with: isActive) { if $1 { $0.weight = .bold } else if $0.weight == .bold { $0.weight = nil } }
    }

    /// Slants the text inside.
    public func italic(_ isActive: Bool = true) -> some View { stylingText(with: isActive) { $0.isItalic = $1 } }

    /// Gives the text inside a monospaced font.
    public func monospaced(_ isActive: Bool = true) -> some View {
        stylingText(with: isActive) { $0.isMonospaced = $1 }
    }

    /// Gives every digit the same width.
    public func monospacedDigit() -> some View { stylingText(with: true) { $0.hasMonospacedDigits = $1 } }

    /// Changes the case of the text inside.
    public func textCase(_ textCase: Text.Case?) -> some View { stylingText(with: textCase) { $0.textCase = $1 } }

    /// Draws a line under the text inside.
    public func underline(_ isActive: Bool = true, pattern: Text.LineStyle.Pattern = .solid, color: Color? = nil)
        -> some View
    {
        stylingText(with: TextStyle.Line(isActive, Text.LineStyle(pattern: pattern, color: color))) {
            $0.underline = $1
        }
    }

    /// Draws a line through the text inside.
    public func strikethrough(_ isActive: Bool = true, pattern: Text.LineStyle.Pattern = .solid, color: Color? = nil)
        -> some View
    {
        stylingText(with: TextStyle.Line(isActive, Text.LineStyle(pattern: pattern, color: color))) {
            $0.strikethrough = $1
        }
    }

    public func kerning(_ kerning: CGFloat) -> some View {
        stylingText(with: kerning.checked("kerning")) { $0.kerning = $1 }
    }

    public func tracking(_ tracking: CGFloat) -> some View {
        stylingText(with: tracking.checked("tracking")) { $0.tracking = $1 }
    }

    public func baselineOffset(_ offset: CGFloat) -> some View {
        stylingText(with: offset.checked("baselineOffset")) { $0.baselineOffset = $1 }
    }

    /// Lets text that would be truncated shrink first, to no less than this fraction of its size.
    public func minimumScaleFactor(_ factor: CGFloat) -> some View {
        changingEnvironment(with: factor.checked("minimumScaleFactor", as: .fraction, else: 1)) {
            $0.minimumScaleFactor = $1
        }
    }

    /// The most lines that text may take before it is truncated; nil is no limit.
    public func lineLimit(_ number: Int?) -> some View {
        number?.check("lineLimit", as: .limit)
        return changingEnvironment(with: number) { $0.lineLimit = $1 }
    }

    public func lineLimit(_ limit: Int, reservesSpace: Bool) -> some View {
        lines(least: reservesSpace ? limit : 0, most: limit)
    }
    public func lineLimit(_ limit: ClosedRange<Int>) -> some View {
        lines(least: limit.lowerBound, most: limit.upperBound)
    }
    public func lineLimit(_ limit: PartialRangeFrom<Int>) -> some View { lines(least: limit.lowerBound, most: .max) }
    public func lineLimit(_ limit: PartialRangeThrough<Int>) -> some View { lines(least: 0, most: limit.upperBound) }

    /// Adds room between the lines of the text inside.
    public func lineSpacing(_ spacing: CGFloat) -> some View {
        changingEnvironment(with: spacing.checked("lineSpacing")) { $0.lineSpacing = $1 }
    }

    /// Sets where the text inside is cut short.
    public func truncationMode(_ mode: Text.TruncationMode) -> some View {
        changingEnvironment(with: mode) { $0.truncationMode = $1 }
    }

    /// Aligns the lines of a text with each other, within the text's own width.
    public func multilineTextAlignment(_ alignment: TextAlignment) -> some View {
        changingEnvironment(with: alignment) { $0.multilineTextAlignment = $1 }
    }

    private func stylingText<Input>(
        with input: Input, name: StaticString = #function, _ change: @escaping (inout TextStyle, Input) -> Void
    ) -> some View {
        changingEnvironment(with: input, name: name) { change(&$0.common.textStyle, $1) }
    }

    private func lines(least: Int, most: Int) -> some View {
        min(least, most).check("lineLimit", as: .limit)
        return changingEnvironment(with: (least, most)) {
            ($0.common.textOptions.reservedLines, $0.common.textOptions.lineLimit) = $1
        }
    }
}
