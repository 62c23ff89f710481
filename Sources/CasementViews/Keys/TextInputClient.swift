/// Text that can be typed into. Give it to `focusTarget`, and it is served while that view has the focus.
@MainActor package protocol TextInputClient: AnyObject {
    /// Where an input method puts its candidates, in the coordinates of the view that has the focus.
    var caretRect: CGRect { get }
    var isSecure: Bool { get }

    /// Inserts typed or composed text. Any pre-edit has been cleared first.
    func commit(_ text: String)
    /// Shows unfinished text at the caret, in place of the last. It is no part of the value.
    func setPreedit(_ preedit: Preedit)
}

/// The conversation between the input method and whichever text has the focus.
@MainActor final class TextInputSession {
    private(set) var generation: Int = 0
    private var preedit: Preedit = .empty

    var client: (any TextInputClient)? {
        willSet {
            guard newValue !== client else { return }
            finishComposing()
            generation += 1
        }
    }

    func setPreedit(_ new: Preedit) {
        guard let client, new != preedit else { return }
        preedit = new
        client.setPreedit(new)
    }

    func commit(_ text: String) {
        setPreedit(.empty)
        client?.commit(text)
    }

    /// Keeps what has been composed so far as it stands, because the caret is about to go elsewhere.
    func finishComposing() {
        guard !preedit.text.isEmpty else { return }
        commit(preedit.text)
        generation += 1
    }
}
