internal import CXKeyboard
import CasementGraphics

/// Unfinished text as XIM counts it, in scalars. A server's offsets are not trusted.
struct Composition {
    private var scalars: [(value: Unicode.Scalar, isHighlighted: Bool)] = []
    private var caret: Int = 0

    var preedit: Preedit {
        func offset(_ index: Int) -> Int { scalars.prefix(index).reduce(0) { $0 + $1.value.utf8.count } }
        let highlight = scalars.firstIndex(where: \.isHighlighted).map { start in
            offset(start)..<offset(start + scalars[start...].prefix(while: \.isHighlighted).count)
        }
        return Preedit(
            text: String(String.UnicodeScalarView(scalars.map(\.value))), caret: offset(caret), highlight: highlight)
    }

    mutating func apply(_ change: XIMPreeditDrawCallbackStruct) {
        let start = (0...scalars.count).clamp(Int(change.chg_first))
        let end = (start...scalars.count).clamp(start + Int(change.chg_length))
        let text = change.text?.pointee
        func isHighlighted(_ index: Int) -> Bool {
            guard let text, let feedback = text.feedback, index < text.length else { return false }
            return feedback[index] & XIMFeedback(XIMReverse | XIMHighlight) != 0
        }
        if let text, text.string.multi_byte == nil {
            for index in start..<min(scalars.count, start + Int(text.length)) {
                scalars[index].isHighlighted = isHighlighted(index - start)
            }
        } else {
            scalars.replaceSubrange(
                start..<end, with: (text?.scalars ?? []).enumerated().map { ($1, isHighlighted($0)) })
        }
        caret = (0...scalars.count).clamp(Int(change.caret))
    }

    mutating func apply(_ move: XIMPreeditCaretCallbackStruct) {
        let wanted =
            switch move.direction {
            case XIMAbsolutePosition: Int(move.position)
            case XIMForwardChar: caret + 1
            case XIMBackwardChar: caret - 1
            case XIMLineStart: 0
            case XIMLineEnd: scalars.count
            default: caret
            }
        caret = (0...scalars.count).clamp(wanted)
    }
}

extension XIMText {
    fileprivate var scalars: [Unicode.Scalar] {
        var wide = Array(UnsafeBufferPointer(start: string.wide_char, count: encoding_is_wchar != 0 ? Int(length) : 0))
        if encoding_is_wchar == 0 {
            wide = [wchar_t](repeating: 0, count: strlen(string.multi_byte))
            let count = mbstowcs(&wide, string.multi_byte, wide.count)
            wide = Array(wide.prefix(max(0, count)))
        }
        return wide.compactMap { Unicode.Scalar(UInt32(truncatingIfNeeded: $0)) }
    }
}
