internal import CXft
import CasementGraphics

extension XWindow {
    /// Has the input method follow the text that has the focus. Call it after each frame.
    package func updateTextInput() {
        guard isOpen else { return }
        keyboard.serve(delegate?.textInputContext(in: self))
        keyboard.placeCandidates()
    }

    func handleKey(_ event: inout XEvent) {
        if event.type == KeyPress {
            // An earlier key of the same burst may have moved the focus, perhaps to a password.
            keyboard.serve(delegate?.textInputContext(in: self))
            properties.recordUserActivity(at: event.xkey.time)
        }
        if keyboard.feedsInputMethod, connection.inputMethod?.filter(&event) == true {
            return keyboard.inputMethodDidTake(event.xkey)
        }
        for input in keyboard.decode(event.xkey) { receive(input, pressTime: event.xkey.time) }
    }

    /// Puts text that only the input method knows of where it was typed, before a click moves the caret.
    func finishUnseenText() {
        guard keyboard.feedsInputMethod else { return }
        if let text = keyboard.takeUnseenText() { receive(.commit(text), pressTime: 0) }
        connection.deliverCommits()
    }

    func deliverInputMethodNews() {
        if let news = keyboard.takeNews() { receive(news, pressTime: 0) }
    }
}
