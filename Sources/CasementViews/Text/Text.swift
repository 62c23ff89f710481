/// One or more lines of text.
public struct Text: Equatable, Sendable {
    public typealias TruncationMode = TextTruncationMode

    private let string: String
    private var style: TextStyle = TextStyle()
    private var color: Color?

    public init(verbatim content: String) { string = content }

    @_disfavoredOverload
    public init(_ content: some StringProtocol) { string = String(content) }

    public init(_ key: LocalizedStringKey) { string = key.string }

    public func font(_ font: Font?) -> Text { styled { $0.style.font = $0.style.font ?? font } }
    public func fontWeight(_ weight: Font.Weight?) -> Text { styled { $0.style.weight = $0.style.weight ?? weight } }
    public func bold(_ isActive: Bool = true) -> Text { fontWeight(isActive ? .bold : nil) }
    public func italic(_ isActive: Bool = true) -> Text {
        styled { $0.style.isItalic = isActive ? true : $0.style.isItalic }
    }
    public func foregroundColor(_ color: Color?) -> Text { styled { $0.color = $0.color ?? color } }

    /// The characters that the text shows.
    package func plainString(in environment: EnvironmentValues) -> String { string }

    private func styled(_ change: (inout Text) -> Void) -> Text {
        var text = self
        change(&text)
        return text
    }
}

extension Text: _PrimitiveView, LeafView {
    public func _element(at site: _Site) -> _Element { leafElement(at: site) }
    package func makeNode(in environment: EnvironmentValues) -> TextNode { TextNode(engine: environment.textEngine) }

    package func update(_ node: TextNode, in element: _Element) {
        let environment = element.environment
        let span = TextSpan(string, font: style.inheriting(from: environment.common.textStyle).request(in: environment))
        node.setSpans([span], engine: environment.textEngine, scale: environment.displayScale)
        node.options = environment.common.textOptions
        let fill = color?.fill(in: environment) ?? ForegroundStyle().fill(in: environment)
        node.fills = [element.gliding(from: node.fills.first ?? fill, to: fill)]
    }
}
