import CasementGraphics
import Testing

@testable import CasementControls

/// An editor in the plainest terms: the text on either side of the caret.
private struct NaiveEditor {
    var before = ""
    var after = ""
    var text: String { before + after }

    mutating func put(caretAt offset: Int) {
        let characters = Array(text)
        var (count, length) = (0, 0)
        while count < characters.count, length < offset {
            (count, length) = (count + 1, length + characters[count].utf8.count)
        }
        (before, after) = (String(characters[..<count]), String(characters[count...]))
    }

    mutating func replace(_ range: Range<Int>, with string: String) {
        var bytes = Array(text.utf8)
        bytes.replaceSubrange(range, with: string.utf8)
        (before, after) = (String(decoding: bytes, as: UTF8.self), "")
        put(caretAt: range.lowerBound + string.utf8.count)
    }
}

@MainActor @Suite struct EditingModelTests {
    static let fragments = [
        "a", "b c", " ", "\n", "\r", "\r\n", "\u{2028}", "e\u{301}", "\u{301}", "🇩", "👍", "\u{200D}", "אב ", "\t", "中",
        String(repeating: "long text ", count: 120),
    ]
    static let motions: [TextMotion] = [
        .grapheme(.left), .grapheme(.right), .word(.left), .word(.right), .lineStart, .lineEnd, .lineUp, .lineDown,
        .previousParagraph, .nextParagraph, .pageUp(height: 100), .pageDown(height: 100), .documentEnd,
    ]

    @Test(arguments: 1...4) func randomEditsAgreeWithANaiveEditor(seed: Int) throws {
        var state = UInt64(seed)
        func random(below limit: Int) -> Int {
            state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
            return Int(state >> 33) % limit
        }
        let editor = try EditableText("", seed % 3 == 0 ? .singleLine : .multiline)
        var (model, texts, visible) = (NaiveEditor(), Set([""]), screen)
        for _ in 0..<300 {
            let (range, fragment) = (editor.selection.range, Self.fragments[random(below: Self.fragments.count)])
            switch random(below: 8) {
            case 0...2:
                editor.perform(.type(fragment))
                let isFlattened = editor.mode == .singleLine && fragment.contains(where: \.isNewline)
                model.replace(range, with: isFlattened ? " " : fragment)
            case 3:
                editor.perform(.delete(.nextGrapheme))
                let next = range.lowerBound..<range.lowerBound + model.after.prefix(1).utf8.count
                model.replace(range.isEmpty ? next : range, with: "")
            case 4:
                let offset = random(below: model.text.utf8.count + 3) - 1
                editor.put(caretAt: offset)
                model.put(caretAt: offset)
            case 5:
                editor.setMarkedText(fragment, caret: random(below: 4))
                if !range.isEmpty { model.replace(range, with: "") }
            case let choice:
                let motion = Self.motions[random(below: Self.motions.count)]
                editor.perform(choice == 6 ? .move(motion) : .extend(motion))
                // Where it leads is not modelled, only that it is between graphemes.
                model.put(caretAt: editor.selection.caret.offset)
            }
            try #require(Array(editor.text.utf8) == Array(model.text.utf8))
            try #require(editor.selection.caret.offset == model.before.utf8.count)
            texts.insert(model.text)
            visible = editor.revealingCaret(in: visible)
            #expect(visible.contains(editor.caretRect))
            #expect(!editor.drawing(in: visible).fragments.isEmpty)
            if editor.mode == .multiline, !editor.hasMarkedText {
                let paragraph =
                    model.before.reversed().prefix { !$0.isNewline }.reversed() + model.after.prefix { !$0.isNewline }
                #expect(editor.text[utf8: editor.paragraph(at: editor.selection.caret.offset)] == String(paragraph))
            }
        }
        let undone = editor.undoAll()
        #expect(undone.last == "" && texts.isSuperset(of: undone))
        while editor.canRedo { editor.perform(.redo) }
        #expect(editor.text == model.text)
    }
}
