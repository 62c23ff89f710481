internal import CXKeyboard
import CasementGraphics

/// Turns one window's key events into keys, text and pre-edit, with or without an input method.
@MainActor final class WindowKeyboard {
    private static let pause: DispatchTimeInterval = .milliseconds(40)

    private let window: Window
    private unowned let connection: XConnection
    private var lastKeyTime: DispatchTime = DispatchTime(uptimeNanoseconds: 1)
    private var heldKeys: Set<UInt32> = []
    /// With no window manager nobody says that the window has the focus, so it has until it hears otherwise.
    private var hasFocus: Bool = true
    private var target: TextInputContext?
    private var context: InputContext?
    /// What the views have last been told of the input method's composition.
    private var reported: Preedit = .empty

    init(window: Window, connection: XConnection) { (self.window, self.connection) = (window, connection) }

    /// Whether the input method may see keys. It never sees a password.
    var feedsInputMethod: Bool { context?.takesKeys == true && target?.isSecure == false }

    /// Says what text, if any, the keys go to.
    func serve(_ new: TextInputContext?) {
        if new?.generation != target?.generation {
            if hasFocus { connection.composer.reset() }
            context?.reset()
            reported = .empty
        }
        target = new
        let isWanted = hasFocus && new?.isSecure == false
        if isWanted, context == nil, let link = connection.inputMethod?.link {
            context = InputContext(link: link, window: window)
        }
        context?.setFocused(isWanted)
    }

    /// Waits for a pause in typing. Xlib would reverse the keys and commits that came back during the round trip.
    func placeCandidates() {
        guard let caret = target?.caret, let context, context.needsPlacing(below: caret) else { return }
        let end = lastKeyTime + Self.pause
        if end <= .now() { return context.placeCandidates(below: caret) }
        // Any work on the main queue has the loop take another turn.
        DispatchQueue.main.asyncAfter(deadline: end) {}
    }

    func takeUnseenText() -> String? { context?.takeUnseenText() }

    func focusDidChange(to isFocused: Bool) {
        (hasFocus, heldKeys) = (isFocused, [])
        serve(target)
    }

    func close() { context.take()?.close() }

    var hasNews: Bool { context.map { !$0.isConnected || $0.composition.preedit != reported } ?? false }

    /// What the input method has done since it was last asked. If it has quit, its unfinished text is kept.
    func takeNews() -> InputEvent? {
        guard hasNews, let preedit = context?.composition.preedit else { return nil }
        if context?.isConnected == true {
            reported = preedit
            return .preedit(preedit)
        }
        (context, reported) = (nil, .empty)
        return preedit.text.isEmpty ? nil : .commit(preedit.text)
    }

    /// Takes a key event that the input method has left.
    func decode(_ event: XKeyEvent) -> [InputEvent] {
        lastKeyTime = .now()
        guard event.keycode != 0 else {
            guard event.type == KeyPress, let text = context?.committedText(of: event), !text.isEmpty else { return [] }
            // A commit clears the pre-edit in the view, though the next syllable may have begun.
            reported = .empty
            return target?.isSecure == true ? [] : [.commit(text)]
        }
        guard event.type == KeyPress else {
            heldKeys.remove(event.keycode)
            return connection.keymap.decode(event, phase: .up).map { [.key($0)] } ?? []
        }
        hasFocus = true
        let key = connection.keymap.decode(event, phase: heldKeys.insert(event.keycode).inserted ? .down : .repeat)
        let plain = key.map { [InputEvent.key($0)] } ?? []
        guard target != nil else { return plain }
        // A shortcut is no letter, so it ends a sequence.
        let isShortcut = key?.isCommand == true
        let symbol = isShortcut ? UInt32(XKB_KEY_VoidSymbol) : connection.keymap.symbol(of: event)
        let (events, passesKey) = connection.composer.feed(symbol, decoded: key)
        return passesKey ? events + plain : events
    }

    /// The input method may keep a release to itself, and the next press must not seem a repeat.
    func inputMethodDidTake(_ event: XKeyEvent) {
        lastKeyTime = .now()
        if event.type == KeyRelease { heldKeys.remove(event.keycode) }
    }
}
