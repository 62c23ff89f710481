/// Expands `@Entry var name: Type = value` into an environment key and the accessors that use it.
struct EntryMacro {
    private let keyName: String
    private let type: String?
    private let defaultValue: String

    init(declaration: String) throws(MacroError) {
        var scanner = SourceScanner(declaration)
        while let token = scanner.nextToken(), token != "var", token != "let" {}
        guard scanner.lastToken == "var", let name = scanner.nextToken() else {
            throw MacroError(message: "'@Entry' can only be applied to a 'var' declaration")
        }
        keyName = "__Key_" + name.filter { $0 != "`" }
        type = scanner.nextToken() == ":" ? scanner.text(before: "=") : nil

        if scanner.lastToken == "=" {
            defaultValue = scanner.remainder()
        } else if let type, Self.isOptional(type) {
            defaultValue = "nil"
        } else {
            throw MacroError(message: "'@Entry' needs a default value, unless its type is optional")
        }
    }

    var accessors: String {
        """
        get { self[\(keyName).self] }
        set { self[\(keyName).self] = newValue }
        """
    }

    /// Only a stored property can infer its type. Nothing writes to it, so any thread may read it.
    var key: String {
        let property =
            type.map { "static var defaultValue: \($0) {\nreturn \(defaultValue)\n}" }
            ?? "nonisolated(unsafe) static var defaultValue = \(defaultValue)"
        return "private nonisolated struct \(keyName): EnvironmentKey {\n\(property)\n}"
    }

    private static func isOptional(_ type: String) -> Bool {
        type.hasSuffix("?") || type.hasSuffix("!") || type.hasPrefix("Optional<") || type.hasPrefix("Swift.Optional<")
    }
}
