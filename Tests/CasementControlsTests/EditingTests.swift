import CasementGraphics
import Testing

@testable import CasementControls

@MainActor @Suite struct EditingTests {
    @Test func wordsEndGoingOnAndStartGoingBack() throws {
        let editor = try EditableText("don't, 3.14\n a_b")
        #expect(editor.stops(.word(.right), count: 4) == [5, 11, 16, 16])
        #expect(editor.stops(.word(.left), count: 4) == [13, 7, 0, 0])
    }

    @Test func paragraphsAndLinesDiffer() throws {
        let editor = try EditableText("abc def\r\ngh", columns: 5)
        #expect(editor.stops(.lineEnd, count: 2) == [4, 4])
        #expect(editor.stops(.nextParagraph, count: 3) == [7, 11, 11])
        #expect(editor.stops(.previousParagraph, count: 3) == [9, 0, 0])
        #expect(editor.stops(.grapheme(.right), count: 11) == [1, 2, 3, 4, 5, 6, 7, 9, 10, 11, 11])
    }

    @Test func verticalMovesKeepTheirColumn() throws {
        let editor = try EditableText("abcdef\nab\n\nabcdef")
        editor.put(caretAt: 4)
        #expect(editor.stops(.lineDown, count: 4) == [9, 10, 15, 17])
        #expect(editor.stops(.pageUp(height: 35), count: 2) == [4, 0])
        #expect(try !EditableText("a", .singleLine).perform(.move(.lineDown)))
    }

    @Test func arrowsFollowARightToLeftParagraph() throws {
        let editor = try EditableText("אב גד\nab")
        #expect(editor.caretRect.minX == 200)
        #expect(editor.stops(.word(.left), count: 1) == [4])
        #expect(editor.stops(.grapheme(.left), count: 4) == [5, 7, 9, 10])
    }

    @Test func anArrowDropsTheSelectionAtItsSide() throws {
        let editor = try EditableText("abcdef")
        for (side, offset) in [(TextSide.left, 1), (.right, 4)] {
            editor.select(EditorSelection(anchor: 4, caret: TextPosition(1)))
            #expect(editor.stops(.grapheme(side), count: 1) == [offset])
        }
    }

    @Test(arguments: [("ae\u{301}", "a"), ("a👨‍👩‍👧", "a"), ("a\r\n", "a"), ("कि", "क"), ("", "")])
    func backspaceErasesAGraphemeOrAMarkTypedOnItsOwn(before: String, after: String) throws {
        let editor = try EditableText(before)
        editor.perform(.move(.documentEnd))
        editor.perform(.delete(.previousGrapheme))
        #expect(editor.text == after)
    }

    @Test func aDragKeepsItsUnit() throws {
        let editor = try EditableText("one two three\nfour")
        editor.beginSelection(at: PixelPoint(x: 68, y: 5), by: .word)
        #expect(editor.selectedText == "two")
        editor.extendSelection(to: PixelPoint(x: 85, y: 5))
        #expect(editor.selectedText == "two three")
        editor.extendSelection(to: PixelPoint(x: 15, y: 5))
        #expect(editor.selectedText == "one two")
        editor.beginSelection(at: PixelPoint(x: 14, y: 15), by: .grapheme, isExtending: true)
        #expect(editor.selectedText == " three\nf")
        #expect(
            editor.drawing(in: screen).selection == [
                PixelRect(x: 70, width: 60, height: 10), PixelRect(x: 130, width: 70, height: 10),
                PixelRect(y: 10, width: 10, height: 10),
            ])
        editor.beginSelection(at: PixelPoint(x: 500, y: 5), by: .paragraph)
        #expect(editor.selectedText == "one two three")
    }

    @Test func undoGoesAWordAtATime() throws {
        let editor = try EditableText("")
        editor.type("one two\nx")
        editor.perform(.paste("yz"))
        for _ in 1...2 { editor.perform(.delete(.previousGrapheme)) }
        #expect(editor.undoAll() == ["one two\nxyz", "one two\nx", "one two\n", "one two", "one ", ""])
        editor.perform(.redo)
        editor.type("a")
        editor.put(caretAt: 5)
        editor.type("b")
        #expect(!editor.canRedo)
        #expect(editor.undoAll() == ["one a", "one ", ""])
    }

    @Test func undoRestoresTheSelectionAndIsBounded() throws {
        let editor = try EditableText("abc")
        editor.perform(.selectAll)
        editor.type("xy")
        editor.perform(.undo)
        #expect(editor.selectedText == "abc")
        editor.type(String(repeating: "\n", count: UndoHistory.stepLimit + 5))
        #expect(editor.undoAll().count == UndoHistory.stepLimit)
    }

    @Test func preEditTextShowsButIsNotText() throws {
        let editor = try EditableText("ad")
        editor.put(caretAt: 1)
        editor.setMarkedText("bcx", caret: 2)
        editor.setText(editor.text)
        let drawing = editor.drawing(in: screen)
        #expect(editor.text == "ad" && !editor.canUndo)
        #expect(drawing.caret?.minX == 30)
        #expect(drawing.fragments[0].layout.rules.map { [$0.rect.minX, $0.rect.maxX] } == [[10, 40]])
        editor.perform(.type("bc"))
        #expect(editor.text == "abcd" && editor.drawing(in: screen).fragments[0].layout.rules.isEmpty)
    }

    @Test func aSecretShowsNothingOfItself() throws {
        let editor = try EditableText("", .secure)
        editor.type("a é👍🏽")
        editor.setMarkedText("zz", caret: 2)
        #expect(editor.layout.text.string == "••••••")
        #expect(editor.stops(.grapheme(.left), count: 2) == [4, 2])
        #expect(editor.stops(.nextWord, count: 1) == [12])
        editor.beginSelection(at: .zero, by: .word)
        #expect(editor.selection.range == 0..<12)
        #expect(editor.selectedText == nil && !editor.canUndo)
    }

    @Test func aSingleLineHasNoBreaks() throws {
        let editor = try EditableText("a\nb", .singleLine, columns: 4)
        editor.perform(.paste("1\r\n2\u{2028}"))
        #expect(editor.text == "1 2 a\nb")
        #expect(editor.contentSize == (71, 10))
        editor.perform(.move(.lineEnd))
        #expect(editor.revealingCaret(in: PixelRect(width: 41, height: 10)).minX == 30)
    }

    @Test func readOnlyTextTakesItsSpans() throws {
        let editor = try EditableText("ab\ncd")
        editor.isEditable = false
        editor.appearance.spans = [
            TextSpan("a", font: editor.appearance.font), TextSpan("b\ncd", font: FontRequest(pixelSize: 20)),
        ]
        #expect(!editor.perform(.type("x")))
        #expect(editor.contentSize == (41, 40))
        #expect(editor.drawing(in: screen).fragments.map(\.styles) == [[0, 1], [1]])
    }

    @Test(arguments: [("xx hello world", 8), ("hello", 5), ("HELLO WORLD", 5), ("", 0), ("hellé!", 6)])
    func theCaretOutlivesANewText(text: String, offset: Int) throws {
        let editor = try EditableText("hello world")
        editor.put(caretAt: 5)
        editor.setText(text)
        #expect(editor.selection.range == offset..<offset)
    }
}
