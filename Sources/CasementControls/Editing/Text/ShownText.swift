import CasementGraphics

/// What stands on the screen for a text: bullets in place of a secret, and pre-edit text at the caret.
struct ShownText {
    private static let bullet: String = "•"

    private let text: String
    private let isSecure: Bool
    let string: String
    /// The bytes of `string` that are pre-edit text.
    private(set) var marked: Range<Int> = 0..<0
    private(set) var markedCaret: Int?
    /// The part of them that the input method is converting.
    private(set) var markedHighlight: Range<Int>?

    init(of text: String, isSecure: Bool) {
        self.text = text
        self.isSecure = isSecure
        string = isSecure ? String(repeating: Self.bullet, count: text.count) : text
    }

    /// `base` with `preEdit` at an offset of its text.
    init(_ base: ShownText, inserting preEdit: ShownText, at offset: Int, caret: Int, highlight: Range<Int>?) {
        let start = base.shown(offset)
        (text, isSecure) = (base.text, base.isSecure)
        string = base.string.replacing(utf8: start..<start, with: preEdit.string)
        marked = start..<start + preEdit.string.utf8.count
        markedCaret = start + preEdit.shown(caret)
        markedHighlight = highlight.map { start + preEdit.shown($0.lowerBound)..<start + preEdit.shown($0.upperBound) }
    }

    /// The offset in `string` for one in the text. It takes no account of pre-edit text.
    func shown(_ offset: Int) -> Int { isSecure ? text[utf8: 0..<offset].count * Self.bullet.utf8.count : offset }

    func shown(_ position: TextPosition) -> TextPosition { TextPosition(shown(position.offset), position.affinity) }

    /// The grapheme boundary in the text for an offset in `string`.
    func source(_ offset: Int) -> Int {
        isSecure ? text.prefix(offset / Self.bullet.utf8.count).utf8.count : text.boundary(from: offset)
    }

    func source(_ position: TextPosition) -> TextPosition { TextPosition(source(position.offset), position.affinity) }
}
