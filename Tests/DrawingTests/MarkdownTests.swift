import CasementTesting
import TestSupport
import Testing

@testable import CasementViews

struct MarkdownTests {
    /// Each run, with the initials of its traits round it if it has any.
    func outline(_ source: String) -> String {
        let scalars = Array(source.unicodeScalars)
        return Markdown.runs(in: scalars).map { run in
            let text = String(String.UnicodeScalarView(scalars[run.range]))
            let initials = Markdown.Trait.allCases.filter(run.has).map { "\($0)".prefix(1) }.joined()
            return initials.isEmpty ? text : "{\(initials):\(text)}"
        }.joined()
    }

    /// The answers follow from the rules of CommonMark and of GitHub's strikethrough.
    @Test(arguments: [
        ("*a* _b_ **c** __d__ ***e***", "{i:a} {i:b} {b:c} {b:d} {ib:e}"),
        ("~a~ ~~b~~ x~~~c~~~", "{s:a} {s:b} x~~~c~~~"),
        ("a * b * c", "a * b * c"), ("snake_case_name", "snake_case_name"), ("5*6*78", "5{i:6}78"), ("**a*", "*{i:a}"),
        ("*a**b**c*", "{i:a}{ib:b}{i:c}"), ("*a**b*", "{i:a**b}"), ("*a _b* c_", "{i:a _b} c_"),
        ("a*\"b\"*", "a*\"b\"*"),
        ("`a *b*`", "{c:a *b*}"), ("`` a`b ``", "{c:a`b}"), ("*a`*`", "*a{c:*}"), ("``a`", "``a`"),
        ("`a\\`", "{c:a\\}"),
        ("\\*a\\* \\q \\", "*a* \\q \\"), ("[a **b**](http://x/(y)_z_)", "{l:a }{bl:b}"), ("[a](b \"c d\")", "{l:a}"),
        ("[a] (b) [c](d e) [f](", "[a] (b) [c](d e) [f]("), ("*[a*](b)", "*{l:a*}"), ("[a [b](c)](d)", "[a {l:b}](d)"),
        ("<https://a.org/_b_> <b> a < b", "{l:https://a.org/_b_} <b> a < b"), ("^[2 item](inflect: true)", "2 item"),
        ("# a\n- b", "# a\n- b"),
    ])
    func readsInlineMarkup(source: String, expected: String) { #expect(outline(source) == expected) }

    @Test func randomMarkupLosesOnlyMarkup() {
        var random = SeededGenerator()
        let alphabet = Array("**__~~``[]()<>\\^\": \nab保é".unicodeScalars)
        for _ in 0..<20_000 {
            let source = (0..<Int.random(in: 0...24, using: &random)).map { _ in alphabet.randomElement(using: &random)!
            }
            let text = String(String.UnicodeScalarView(source))
            let shown = Markdown.runs(in: source).flatMap(\.range)
            #expect(shown == Set(shown).sorted() && shown.allSatisfy(source.indices.contains), "\(text)")
            // Only a link's destination can hide letters.
            let hidden = Set(source.indices).subtracting(shown).map { source[$0] }
            #expect(text.contains("](") || !hidden.contains { $0.properties.isAlphabetic }, "\(text)")
            if !Markdown.mayHaveMarkup(text) { #expect(outline(text) == text) }
            let escaped = source.map { $0.isASCII && $0 > " " && !$0.properties.isAlphabetic ? "\\\($0)" : "\($0)" }
            #expect(outline(escaped.joined()) == text)
        }
    }

    /// Ten times the text takes ten times the work, or a hundred if the reader goes back. Other threads do not count.
    @Test(arguments: ["*a ", "_a* ", "[a](", "[", "<a", "^[a](b ", "[a](b \"x"])
    func longUnclosedMarkupTakesLinearWork(piece: String) {
        func processorTime() -> Double {
            var time = timespec()
            clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time)
            return Double(time.tv_sec) + Double(time.tv_nsec) / 1e9
        }
        func cost(of count: Int) -> Double {
            let (source, start) = (String(repeating: piece, count: count), processorTime())
            #expect(outline(source).utf8.count == source.utf8.count)
            return processorTime() - start
        }
        #expect((0..<3).contains { _ in cost(of: 30_000) < 40 * cost(of: 3000) })
    }

    @MainActor @Test func onlyTheLiteralIsMarkup() throws {
        let (value, star) = ("**[a](b)** 100%@", "*")
        #expect(try string(of: Text(value)) == value)
        #expect(try string(of: Text(verbatim: "*a*")) == "*a*")
        #expect(try string(of: Text("*\(value)* \(star)x\(star) C:\\\(star)")) == "\(value) *x* C:\\*")
        #expect(try string(of: Text(LocalizedStringKey(value))) == "a 100%@")
    }

    @MainActor @Test func markupDrawsAsTheModifiersDo() throws {
        let joined = Text("a").bold() + Text(" ") + Text("b").italic() + Text(" ") + Text("c").monospaced()
        let (name, rest) = ("a", Text(" ") + Text("d").strikethrough() + Text(" ") + Text("e").foregroundColor(.red))
        let marked = Text("**\(name)** *b* `c` ~~d~~ [e](https://example.org)").tint(.red)
        #expect(try pixels(of: marked, font: .dejaVuSans) == pixels(of: joined + rest, font: .dejaVuSans))
    }
}
