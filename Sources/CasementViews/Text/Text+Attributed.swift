/// Emphasis that Markdown gives a stretch of text.
public struct InlinePresentationIntent: OptionSet, Hashable, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let emphasized: InlinePresentationIntent = InlinePresentationIntent(rawValue: 1 << 0)
    public static let stronglyEmphasized: InlinePresentationIntent = InlinePresentationIntent(rawValue: 1 << 1)
    public static let code: InlinePresentationIntent = InlinePresentationIntent(rawValue: 1 << 2)
    public static let strikethrough: InlinePresentationIntent = InlinePresentationIntent(rawValue: 1 << 5)
}

extension AttributeScopes {
    /// The attributes that `Text` shows, besides Foundation's `link`.
    public struct SwiftUIAttributes: AttributeScope {
        public enum FontAttribute: AttributedStringKey {
            public typealias Value = Font
            public static let name: String = "SwiftUI.Font"
        }

        public enum ForegroundColorAttribute: AttributedStringKey {
            public typealias Value = Color
            public static let name: String = "SwiftUI.ForegroundColor"
        }

        public enum UnderlineStyleAttribute: AttributedStringKey {
            public typealias Value = Text.LineStyle
            public static let name: String = "SwiftUI.UnderlineStyle"
        }

        public enum StrikethroughStyleAttribute: AttributedStringKey {
            public typealias Value = Text.LineStyle
            public static let name: String = "SwiftUI.StrikethroughStyle"
        }

        public enum KerningAttribute: AttributedStringKey {
            public typealias Value = CGFloat
            public static let name: String = "SwiftUI.Kerning"
        }

        public enum TrackingAttribute: AttributedStringKey {
            public typealias Value = CGFloat
            public static let name: String = "SwiftUI.Tracking"
        }

        public enum BaselineOffsetAttribute: AttributedStringKey {
            public typealias Value = CGFloat
            public static let name: String = "SwiftUI.BaselineOffset"
        }

        public enum InlinePresentationIntentAttribute: AttributedStringKey {
            public typealias Value = InlinePresentationIntent
            public static let name: String = "SwiftUI.InlinePresentationIntent"
        }

        public let font: FontAttribute
        public let foregroundColor: ForegroundColorAttribute
        public let underlineStyle: UnderlineStyleAttribute
        public let strikethroughStyle: StrikethroughStyleAttribute
        public let kern: KerningAttribute
        public let tracking: TrackingAttribute
        public let baselineOffset: BaselineOffsetAttribute
        public let inlinePresentationIntent: InlinePresentationIntentAttribute
    }

    public var swiftUI: SwiftUIAttributes.Type { SwiftUIAttributes.self }
}

extension AttributeDynamicLookup {
    public subscript<Key: AttributedStringKey>(dynamicMember keyPath: KeyPath<AttributeScopes.SwiftUIAttributes, Key>)
        -> Key
    {
        self[Key.self]
    }
}

extension AttributedString {
    /// Reads the inline Markdown that a `Text` literal may hold. Blocks, such as headings and lists, stay as they are.
    public init(markdown: String) throws {
        self.init()
        let source = Array(markdown.unicodeScalars)
        for run in Markdown.runs(in: source) {
            var piece = AttributedString(String(String.UnicodeScalarView(source[run.range])))
            if !run.intent.isEmpty { piece.inlinePresentationIntent = run.intent }
            piece.link = run.url(in: source)
            append(piece)
        }
    }
}

extension Text {
    @_disfavoredOverload
    public init(_ string: AttributedString) {
        self.init(
            content: .sequence(
                string.runs.map { run in
                    var style = TextStyle(run.inlinePresentationIntent ?? [], isLink: run.link != nil, url: run.link)
                    (style.font, style.kerning, style.tracking) = (
                        run.font, run.kern?.checked("kern"), run.tracking?.checked("tracking")
                    )
                    style.baselineOffset = run.baselineOffset?.checked("baselineOffset")
                    style.underline = run.underlineStyle.map(TextStyle.Line.on)
                    style.strikethrough = run.strikethroughStyle.map(TextStyle.Line.on) ?? style.strikethrough
                    style.foreground = run.foregroundColor.map { TextStyle.Foreground($0) } ?? style.foreground
                    return Text(verbatim: String(string[run.range].characters)).styled { $0 = style }
                }))
    }
}

extension TextStyle {
    private static let linkForeground: Foreground = Foreground(LinkStyle())

    init(_ intent: InlinePresentationIntent, isLink: Bool, url: URL?) {
        self.init()
        if intent.contains(.stronglyEmphasized) { weight = .bold }
        if intent.contains(.emphasized) { isItalic = true }
        if intent.contains(.code) { isMonospaced = true }
        if intent.contains(.strikethrough) { strikethrough = Line(true, .single) }
        if isLink { foreground = url.map { Foreground(LinkStyle(), link: $0) } ?? Self.linkForeground }
    }
}

extension Markdown.Run {
    var intent: InlinePresentationIntent {
        let intents: [(Markdown.Trait, InlinePresentationIntent)] = [
            (.italic, .emphasized), (.bold, .stronglyEmphasized), (.code, .code), (.strikethrough, .strikethrough),
        ]
        return InlinePresentationIntent(intents.filter { has($0.0) }.map(\.1))
    }

    /// Nil if a value was interpolated into the address, since only the literal may say where a link goes.
    func url(in source: [Unicode.Scalar]) -> URL? {
        guard let destination, !source[destination].contains(TextResolver.placeholder) else { return nil }
        let address = String(String.UnicodeScalarView(source[destination].prefix { $0 != " " }))
        return URL(string: address.contains("@") && !address.contains(":") ? "mailto:" + address : address)
    }
}
