/// Expands `#Preview(arguments) { statements }` into a type that the program can find when it runs.
///
/// Declarations marked `@Previewable` become properties of a view, whose body is the other statements.
struct PreviewMacro {
    private static let marker: String = "@Previewable"
    /// A line that ends or starts with one of these is not a whole statement.
    private static let joiners: Set<Character> = Set(".=,:?+-*/<>&|")

    let declaration: String

    /// - Parameter discriminator: What the compiler requires the names that this use declares to start with.
    init(source: String, at place: Request.Location, discriminator: String) {
        var scanner = SourceScanner(source)
        while let token = scanner.nextToken(), token != "Preview" {}
        let call = scanner.remainder()
        var (members, value) = ("", "_Preview\(call.first == "(" ? "" : " ")\(call)")
        if let (arguments, properties, body) = Self.separatePreviewables(in: call) {
            members = "struct __Content: View {\n\(properties)\nvar body: some View {\n\(body)\n}\n}\n"
            value = "_Preview\(arguments) { __Content() }"
        }
        declaration = """
            struct \(discriminator)7PreviewfMu_: _PreviewDeclaration {
            \(members)static var place: (file: Swift.String, line: Swift.Int) { (\(place.fileID.debugDescription), \(place.line)) }
            static var preview: _Preview { \(value) }
            }
            """
    }

    /// Nil unless the trailing closure starts with a marked declaration.
    private static func separatePreviewables(in call: String) -> (arguments: String, properties: String, body: String)?
    {
        var scanner = SourceScanner(call)
        var depth = 0
        while let token = scanner.nextToken(), depth > 0 || token != "{" { depth += nesting(of: token) }
        guard let brace = scanner.lastToken, let end = call.lastIndex(of: "}") else { return nil }
        var body = String(call[brace.endIndex..<end])
        var properties: [Substring] = []
        while true {
            var rest = SourceScanner(body)
            body = rest.remainder()
            guard body.hasPrefix(marker) else { break }
            body.removeFirst(marker.count)
            let split = endOfDeclaration(in: body)
            properties.append(body[..<split])
            body = String(body[split...])
        }
        return properties.isEmpty ? nil : (String(call[..<brace.startIndex]), properties.joined(separator: "\n"), body)
    }

    private static func endOfDeclaration(in source: String) -> String.Index {
        var scanner = SourceScanner(source)
        var (depth, hasKeyword) = (0, false)
        var previous = source[..<source.startIndex]
        while let token = scanner.nextToken() {
            if depth == 0, hasKeyword {
                if token == ";" { return token.endIndex }
                let startsLine = source[previous.endIndex..<token.startIndex].contains(where: \.isNewline)
                // A type may end in "?" or ">", which as operators have a space before them.
                let endsType =
                    ["?", ">"].contains(previous) && source[..<previous.startIndex].last?.isWhitespace != true
                let isJoined = [endsType ? nil : previous.last, token.first].contains {
                    $0.map(joiners.contains) == true
                }
                if startsLine, !isJoined { return previous.endIndex }
            }
            if token == "var" || token == "let" { hasKeyword = true }
            depth += nesting(of: token)
            previous = token
        }
        return source.endIndex
    }

    private static func nesting(of token: Substring) -> Int {
        ["(", "[", "{"].contains(token) ? 1 : [")", "]", "}"].contains(token) ? -1 : 0
    }
}
