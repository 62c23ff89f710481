/// Something that a key or a menu item asks of an editor.
enum EditAction: Equatable {
    case command(EditCommand)
    case cut, copy, paste
    case submit

    /// GTK's keys.
    init?(_ event: KeyEvent, kind: EditorKind, pageHeight: Int) {
        let isLarge = event.chord.contains(.command)
        if !event.chord.contains(.option), let motion = TextMotion(event.key, isLarge: isLarge, pageHeight: pageHeight)
        {
            // Text without a caret leaves these keys to the views that scroll.
            guard event.chord.contains(.shift) || kind != .selectionOnly else { return nil }
            self = .command(event.chord.contains(.shift) ? .extend(motion) : .move(motion))
        } else if event.matches(.return), kind.isField {
            self = .submit
        } else if event.key == .return, !isLarge, !kind.isOneLine {
            self = .command(.type("\n"))
        } else if event.matches(.tab), kind == .document {
            self = .command(.type("\t"))
        } else if let binding = Self.bindings.first(where: { event.matches($0.key, $0.modifiers) }) {
            self = binding.action
        } else {
            return nil
        }
    }

    private static let bindings: [(key: KeyEquivalent, modifiers: EventModifiers, action: EditAction)] = [
        (.delete, [], .command(.delete(.previousGrapheme))),
        (.delete, .shift, .command(.delete(.previousGrapheme))),
        (.delete, .command, .command(.delete(.previousWord))),
        (.delete, [.command, .shift], .command(.delete(.lineStart))),
        (.deleteForward, [], .command(.delete(.nextGrapheme))),
        (.deleteForward, .command, .command(.delete(.nextWord))),
        (.deleteForward, [.command, .shift], .command(.delete(.lineEnd))),
        ("a", .command, .command(.selectAll)),
        ("z", .command, .command(.undo)),
        ("z", [.command, .shift], .command(.redo)),
        ("y", .command, .command(.redo)),
        ("x", .command, .cut), (.deleteForward, .shift, .cut),
        ("c", .command, .copy), (.insert, .command, .copy),
        ("v", .command, .paste), (.insert, .shift, .paste),
    ]
}

extension TextMotion {
    /// - Parameter isLarge: Whether Ctrl is held.
    fileprivate init?(_ key: KeyEquivalent, isLarge: Bool, pageHeight: Int) {
        switch key {
        case .leftArrow: self = isLarge ? .word(.left) : .grapheme(.left)
        case .rightArrow: self = isLarge ? .word(.right) : .grapheme(.right)
        case .upArrow: self = isLarge ? .previousParagraph : .lineUp
        case .downArrow: self = isLarge ? .nextParagraph : .lineDown
        case .home: self = isLarge ? .documentStart : .lineStart
        case .end: self = isLarge ? .documentEnd : .lineEnd
        case .pageUp where !isLarge: self = .pageUp(height: pageHeight)
        case .pageDown where !isLarge: self = .pageDown(height: pageHeight)
        default: return nil
        }
    }
}
