import CasementGraphics
import TestSupport
import Testing

@testable import CasementText

struct BreakOpportunityTests {
    let unicode: UnicodeLineBreaker

    init() throws { unicode = try #require(UnicodeLineBreaker(), "Foundation's private ICU entry points have changed") }

    /// Each bar is a place where UAX #14, or for Thai a dictionary, allows a break.
    @Test(arguments: [
        "naïve |café-|crème", "10\u{A0}km |away", "a\u{200B}|b", "a\u{2060}b", "保|存。|「は|い」", "🇳🇿|🇫🇷", "👨‍👩‍👧|👍🏽|🫠",
        "ภาษา|ไทย|ง่าย",
    ])
    func foundationsICUBreaksAsTheStandardSays(marked: String) {
        let parts = marked.utf8.split(separator: UInt8(ascii: "|"))
        let expected = parts.dropLast().reduce(into: [Int]()) { $0.append(($0.last ?? 0) + $1.count) }
        let found = Array(parts.joined()).withUnsafeBufferPointer(unicode.breaks)
        #expect(found == expected, "Foundation's private ICU no longer behaves as UnicodeLineBreaker expects")
    }

    @Test(arguments: [String(decoding: Array(9...13) + Array(32...126), as: UTF8.self), "a1  \n\"-\t|!([)]},./$%+"])
    func theShortcutAgreesWithICU(alphabet: String) {
        var random = SeededGenerator()
        let alphabet = alphabet.unicodeScalars.map(Character.init)
        let disagreements = (0..<30000).map { _ in random.string(of: alphabet, length: 1...8) }.filter {
            Array($0.utf8).withUnsafeBufferPointer { ASCIILineBreaker.breaks(in: $0) != unicode.breaks(in: $0) }
        }
        #expect(disagreements.sorted { $0.count < $1.count }.prefix(20) == [])
    }
}
