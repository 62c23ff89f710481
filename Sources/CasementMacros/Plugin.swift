import FoundationEssentials
import Glibc

/// Answers the compiler over standard input and output. A message is JSON after its length in 8 little-endian bytes.
///
/// Speaking the protocol directly spares every user a build of swift-syntax.
@main enum Plugin {
    static func main() throws {
        while let message = receive() {
            send(try JSONEncoder().encode(reply(to: JSONDecoder().decode(Request.self, from: message))))
        }
    }

    private static func reply(to request: Request) -> Reply {
        guard let expansion = request.expandAttachedMacro ?? request.expandFreestandingMacro else {
            return .getCapabilityResult(capability: Reply.Capability())
        }
        do throws(MacroError) {
            return .expandMacroResult(expandedSource: try expand(expansion), diagnostics: [])
        } catch {
            let diagnostics = (expansion.attributeSyntax ?? expansion.syntax).map {
                [
                    Reply.Diagnostic(
                        message: error.message,
                        position: Position(fileName: $0.location.fileName, offset: $0.location.offset))
                ]
            }
            return .expandMacroResult(expandedSource: nil, diagnostics: diagnostics ?? [])
        }
    }

    private static func expand(_ expansion: Request.Expansion) throws(MacroError) -> String {
        switch expansion.macro.typeName {
        case "PreviewMacro":
            guard let use = expansion.syntax else { throw MacroError(message: "'#Preview' came without its source") }
            return PreviewMacro(source: use.source, at: use.location, discriminator: expansion.discriminator)
                .declaration
        // It is only a mark for `#Preview` to find.
        case "PreviewableMacro": return ""
        case "EntryMacro":
            let entry = try EntryMacro(declaration: expansion.declSyntax?.source ?? "")
            return expansion.macroRole == "accessor" ? entry.accessors : entry.key
        default: throw MacroError(message: "Casement has no macro named \(expansion.macro.typeName)")
        }
    }

    /// Nil once the compiler has no more to ask.
    private static func receive() -> Data? {
        guard let header = read(count: 8) else { return nil }
        return read(count: header.reversed().reduce(0) { $0 << 8 | Int($1) })
    }

    private static func read(count: Int) -> Data? {
        var bytes = [UInt8](repeating: 0, count: count)
        return count > 0 && fread(&bytes, 1, count, input) == count ? Data(bytes) : nil
    }

    private static func send(_ message: Data) {
        let bytes = withUnsafeBytes(of: UInt64(message.count).littleEndian, Array.init) + message
        fwrite(bytes, 1, bytes.count, output)
        fflush(output)
    }

    // Swift 6 refuses C's `stdin` and `stdout`, which are global variables.
    nonisolated(unsafe) private static let input: UnsafeMutablePointer<FILE> = fdopen(STDIN_FILENO, "r")
    nonisolated(unsafe) private static let output: UnsafeMutablePointer<FILE> = fdopen(STDOUT_FILENO, "w")
}

/// A mistake in the use of a macro, which the compiler shows at that use.
struct MacroError: Error {
    let message: String
}
