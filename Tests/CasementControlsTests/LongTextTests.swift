import CasementGraphics
import Testing

@testable import CasementControls

@MainActor @Suite struct LongTextTests {
    @Test(arguments: [("\n", EditableText.Mode.multiline), (" ", .multiline), ("", .multiline), (" ", .singleLine)])
    func aKeyShapesOnlyWhatIsRoundIt(separator: String, mode: EditableText.Mode) throws {
        let engine = try CountingEngine()
        let editor = try EditableText((0..<150_000).map(String.init).joined(separator: separator), mode, engine: engine)
        editor.put(caretAt: 400_000)
        var visible = editor.revealingCaret(in: screen)
        #expect(engine.bytesShaped < 16 * BlockedText.longestBlock)
        for key in "some more words" {
            engine.bytesShaped = 0
            editor.perform(.type(String(key)))
            visible = editor.revealingCaret(in: visible)
            #expect(try visible.contains(#require(editor.drawing(in: visible).caret)))
            #expect(engine.bytesShaped < 4 * BlockedText.longestBlock)
        }
    }

    @Test(arguments: [["a", "bc", "defgh"], ["א", "אב", "ab"]])
    func aLongParagraphWrapsAsIfShapedWhole(words: [String]) throws {
        let engine = try CountingEngine()
        let text = (0..<2500).map { words[$0 * $0 % 7 % 3] }.joined(separator: " ")
        let editor = try EditableText(text, engine: engine)
        var room = TextConstraints()
        room.width = 200
        let whole = engine.shape([TextSpan(text, font: editor.appearance.font)], isRightToLeft: false)
        for line in whole.carets(within: room, alignment: .leading).lines {
            editor.put(caretAt: line.range.lowerBound)
            #expect(editor.layout.line(at: editor.selection.caret) == line.range)
            #expect(editor.caretRect.minY == line.top)
            #expect(editor.layout.isForward(line.endSide, at: editor.selection.caret))
        }
    }

    @Test(arguments: [EditableText.Mode.multiline, .singleLine], ["aé ", "אב "])
    func arrowsCrossTheSeamsOfALongParagraph(mode: EditableText.Mode, word: String) throws {
        let text = String(repeating: word, count: 600)
        let editor = try EditableText(text, mode)
        let boundaries = (text.indices + [text.endIndex]).map(text.utf8Offset)
        let side: TextSide = word.hasPrefix("a") ? .right : .left
        let forward = editor.stops(.grapheme(side), count: text.count)
        let back = editor.stops(.grapheme(side.opposite), count: text.count)
        #expect(Array(zip(forward, boundaries.dropFirst()).filter(!=).prefix(1)).isEmpty)
        #expect(Array(zip(back, boundaries.dropLast().reversed()).filter(!=).prefix(1)).isEmpty)
    }

    @Test func scrollingUpIntoEstimatedTextMakesNoJump() throws {
        let editor = try EditableText((0..<1000).map { "paragraph \($0) fills two lines" }.joined(separator: "\n"))
        editor.perform(.move(.documentEnd))
        let start = editor.drawing(in: editor.revealingCaret(in: screen))
        let next = editor.drawing(in: start.visible.offsetBy(dx: 0, dy: -50))
        let kept = try #require(next.fragments.first { $0.layout == start.fragments[0].layout })
        #expect(kept.origin.y - next.visible.minY == start.fragments[0].origin.y - start.visible.minY + 50)
    }
}
