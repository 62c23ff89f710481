// The names in this file are the keys of the compiler's plugin protocol.

/// What the compiler asks. With no expansion in it, it asks for the plugin's capabilities.
struct Request: Decodable {
    struct Expansion: Decodable {
        let macro: Macro
        let macroRole: String?
        let discriminator: String
        /// The use of a freestanding macro.
        let syntax: Syntax?
        let attributeSyntax: Syntax?
        let declSyntax: Syntax?
    }

    struct Macro: Decodable {
        let typeName: String
    }

    struct Syntax: Decodable {
        let source: String
        let location: Location
    }

    struct Location: Decodable {
        let fileID: String
        let fileName: String
        let offset: Int
        let line: Int
    }

    let expandFreestandingMacro: Expansion?
    let expandAttachedMacro: Expansion?
}

enum Reply: Encodable {
    struct Capability: Encodable {
        let protocolVersion: Int = 7
    }

    struct Diagnostic: Encodable {
        let message: String
        let position: Position
        let severity: String = "error"
        let highlights: [String] = []
        let notes: [String] = []
        let fixIts: [String] = []
    }

    case getCapabilityResult(capability: Capability)
    case expandMacroResult(expandedSource: String?, diagnostics: [Diagnostic])
}

struct Position: Encodable {
    let fileName: String
    let offset: Int
}
