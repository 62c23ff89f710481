/// A stretch of text in one style, or one image.
struct TextRun {
    var string: String
    let style: TextStyle
    var image: Image?
}

/// Flattens a text into runs: translates it, applies its Markdown and formats its values.
struct TextResolver {
    /// Stands for an image in a line, and for an argument while Markdown is read.
    static let placeholder: Unicode.Scalar = "\u{FFFC}"

    private let environment: EnvironmentValues
    private let now: Date
    private(set) var runs: [TextRun] = []
    /// The seconds until the first run changes by itself.
    private(set) var nextChange: Double?

    var string: String { runs.lazy.filter { $0.image == nil }.map(\.string).joined() }

    init(environment: EnvironmentValues, now: Date) {
        self.environment = environment
        self.now = now
    }

    mutating func add(_ text: Text, style outer: TextStyle) {
        let style = text.style?.inheriting(from: outer) ?? outer
        switch text.content {
        case .verbatim(let string): add(string, style: style)
        case .key(let key): add(StringTables.translate(key, at: nil, in: environment), style: style)
        case .resource(let resource): add(resource.translated(in: environment), style: style)
        case .sequence(let parts): for part in parts { add(part, style: style) }
        case .image(let image): runs.append(TextRun(string: String(Self.placeholder), style: style, image: image))
        case .formatted(let value): add(value.string(in: environment), style: style)
        case .elapsed(let time):
            let (string, wait) = time.reading(at: now, locale: environment.locale)
            add(string, style: style)
            if let wait { nextChange = min(wait, nextChange ?? .infinity) }
        }
    }

    /// Reads the markup before the arguments go in, so that they cannot be part of it.
    mutating func add(_ key: LocalizedStringKey, style: TextStyle, readsMarkdown: Bool = true) {
        var (source, arguments) = ([Unicode.Scalar](), [Int: Text]())
        key.forEachPiece {
            source += $0.unicodeScalars
        } argument: { [environment] argument, directive in
            arguments[source.count] =
                if case .text(let text) = argument {
                    text
                } else {
                    directive.string(for: argument, in: environment).map(Text.init(verbatim:))
                }
            source.append(Self.placeholder)
        }
        func add(_ range: Range<Int>, style: TextStyle) {
            var start = range.lowerBound
            for end in range.filter({ source[$0] == Self.placeholder && arguments[$0] != nil }) + [range.upperBound] {
                self.add(String(String.UnicodeScalarView(source[start..<end])), style: style)
                if end < range.upperBound, let argument = arguments[end] { self.add(argument, style: style) }
                start = end + 1
            }
        }
        guard readsMarkdown, Markdown.mayHaveMarkup(key.format) else { return add(source.indices, style: style) }
        for run in Markdown.runs(in: source) {
            add(
                run.range,
                style: TextStyle(run.intent, isLink: run.has(.link), url: run.url(in: source)).inheriting(from: style))
        }
    }

    /// Neighbours in one style become one run, so that they are shaped together.
    private mutating func add(_ string: String, style: TextStyle) {
        guard !string.isEmpty else { return }
        if let last = runs.indices.last, runs[last].image == nil, runs[last].style == style {
            runs[last].string += string
        } else {
            runs.append(TextRun(string: string, style: style))
        }
    }
}
