/// One or more lines of text.
public struct Text: Equatable, Sendable {
    public typealias TruncationMode = TextTruncationMode

    enum Content: Equatable, Sendable {
        case verbatim(String)
        case key(LocalizedStringKey)
        case sequence([Text])
        indirect case resource(LocalizedStringResource)
        indirect case image(Image)
        indirect case formatted(FormattedValue)
        indirect case elapsed(ElapsedTime)
    }

    /// Keeps adding to a text cheap, and the tree of a long sum shallow.
    private static let sequenceLimit: Int = 64

    /// Most texts have none, and so stay small.
    private var ownStyle: Boxed<TextStyle>?
    let content: Content

    var style: TextStyle? { ownStyle?.value }

    init(content: Content) { self.content = content }

    /// Shows a string exactly as it is.
    public init(verbatim content: String) { self.content = .verbatim(content) }

    /// Shows a string that is not a literal exactly as it is.
    @_disfavoredOverload @inlinable
    public init<Characters: StringProtocol>(_ content: Characters) {
        self.init(verbatim: content as? String ?? String(content))
    }

    /// Shows a literal: translated if a table has it, and with its Markdown applied.
    public init(
        _ key: LocalizedStringKey, tableName: String? = nil, bundle: Bundle? = nil, comment: StaticString? = nil
    ) {
        content =
            tableName == nil && bundle == nil
            ? .key(key) : .resource(LocalizedStringResource(key, table: tableName, bundle: bundle))
    }

    @_disfavoredOverload
    public init(_ resource: LocalizedStringResource) { content = .resource(resource) }

    /// An image that sits in a line of text like a letter.
    public init(_ image: Image) { content = .image(image) }

    /// Joins two texts, each of which keeps its own style.
    public static func + (left: Text, right: Text) -> Text {
        guard case .sequence(let parts) = left.content, left.ownStyle == nil, parts.count < sequenceLimit else {
            return Text(content: .sequence([left, right]))
        }
        return Text(content: .sequence(parts + [right]))
    }

    public static func == (left: Text, right: Text) -> Bool {
        left.content == right.content && (left.ownStyle === right.ownStyle || left.style == right.style)
    }

    /// The characters that the text shows.
    package func plainString(in environment: EnvironmentValues) -> String {
        if let string = uniformString(in: environment) { return string }
        var resolver = TextResolver(environment: environment, now: Date())
        resolver.add(self, style: TextStyle())
        return resolver.string
    }

    /// What was said first, nearer to the text, wins.
    func styled(_ change: (inout TextStyle) -> Void) -> Text {
        var outer = TextStyle()
        change(&outer)
        var text = self
        text.ownStyle = Boxed(style?.inheriting(from: outer) ?? outer)
        return text
    }
}

extension Text {
    public func font(_ font: Font?) -> Text { styled { $0.font = font } }
    public func fontWeight(_ weight: Font.Weight?) -> Text { styled { $0.weight = weight } }
    public func fontDesign(_ design: Font.Design?) -> Text { styled { $0.design = design } }
    public func bold() -> Text { fontWeight(.bold) }
    public func bold(_ isActive: Bool) -> Text { isActive ? bold() : self }
    public func italic() -> Text { italic(true) }
    public func italic(_ isActive: Bool) -> Text { styled { $0.isItalic = isActive } }
    public func monospaced(_ isActive: Bool = true) -> Text { styled { $0.isMonospaced = isActive } }

    /// Gives every digit the same width.
    public func monospacedDigit() -> Text { styled { $0.hasMonospacedDigits = true } }

    public func foregroundColor(_ color: Color?) -> Text { color.map(foregroundStyle) ?? self }

    public func foregroundStyle(_ style: some ShapeStyle) -> Text {
        styled { $0.foreground = TextStyle.Foreground(style) }
    }

    public func underline(_ isActive: Bool = true, pattern: LineStyle.Pattern = .solid, color: Color? = nil) -> Text {
        styled { $0.underline = TextStyle.Line(isActive, LineStyle(pattern: pattern, color: color)) }
    }

    public func strikethrough(_ isActive: Bool = true, pattern: LineStyle.Pattern = .solid, color: Color? = nil) -> Text
    {
        styled { $0.strikethrough = TextStyle.Line(isActive, LineStyle(pattern: pattern, color: color)) }
    }

    /// Adds room after each character. If both are set, `tracking(_:)` wins.
    public func kerning(_ kerning: CGFloat) -> Text { styled { $0.kerning = kerning.checked("kerning") } }

    /// Adds room after each character.
    public func tracking(_ tracking: CGFloat) -> Text { styled { $0.tracking = tracking.checked("tracking") } }

    /// Raises the text above its line's baseline.
    public func baselineOffset(_ offset: CGFloat) -> Text {
        styled { $0.baselineOffset = offset.checked("baselineOffset") }
    }
}

extension Text: _PrimitiveView, LeafView {
    public func _element(at site: _Site) -> _Element {
        guard let selectable = site.scope.environment.common.selectableText else { return leafElement(at: site) }
        return AdapterElement(at: site, adapt: selectable)
    }

    package func looksLike(_ other: Text) -> Bool { self == other }
    package func makeNode(in environment: EnvironmentValues) -> TextNode { TextNode(engine: environment.textEngine) }

    package func update(_ node: TextNode, in element: _Element) {
        let shown = node.paint.fills
        let wait = configure(node, in: element.environment, now: element.graph.clock.date) { span, fill in
            span < shown.count ? element.gliding(from: shown[span], to: fill, slot: span) : fill
        }
        node.ticker = wait.map { Ticker(refreshing: element, showing: node, after: $0) }
    }
}
