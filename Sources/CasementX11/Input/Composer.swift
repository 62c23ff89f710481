internal import CXKeyboard
import CasementGraphics

/// Turns dead keys and Compose sequences into text, by the locale's table and the user's `~/.XCompose`.
final class Composer {
    private static let deadKeys: ClosedRange<UInt32> =
        UInt32(XKB_KEY_dead_grave)...UInt32(XKB_KEY_dead_longsolidusoverlay)

    /// Reading the table takes milliseconds, so it waits for the first sequence. It is kept for good.
    private lazy var state: OpaquePointer? = Self.makeState()
    /// The accent of the dead key that began the sequence in progress; empty after Compose, nil if there is none.
    private var accent: String?

    func reset() { accent = nil }

    /// Returns what the views should hear for a key, and whether the key then also counts for itself.
    func feed(_ symbol: UInt32, decoded key: KeyEvent?) -> (events: [InputEvent], passesKey: Bool) {
        let begins = Self.deadKeys.contains(symbol) || symbol == XKB_KEY_Multi_key
        guard begins || accent != nil, let state else { return ([], true) }
        let shown = accent ?? begin(with: symbol, in: state)
        guard xkb_compose_state_feed(state, symbol) == XKB_COMPOSE_FEED_ACCEPTED else { return ([], true) }
        accent = nil
        switch xkb_compose_state_get_status(state) {
        case XKB_COMPOSE_COMPOSING:
            accent = shown
            return ([.preedit(Preedit(text: shown, caret: shown.utf8.count))], false)
        case XKB_COMPOSE_COMPOSED: return ([.commit(Self.text(of: state))], false)
        default:
            // As in GTK, a letter that takes no such accent follows it, and Backspace or Escape only takes it back.
            if key?.text.isEmpty == false { return shown.isEmpty ? ([], false) : ([.commit(shown)], true) }
            return ([.preedit(.empty)], key?.key != .delete && key?.key != .escape)
        }
    }

    /// Returns the accent by itself, which is what a space after it types.
    private func begin(with symbol: UInt32, in state: OpaquePointer) -> String {
        xkb_compose_state_reset(state)
        defer { xkb_compose_state_reset(state) }
        for symbol in [symbol, UInt32(XKB_KEY_space)] { xkb_compose_state_feed(state, symbol) }
        return Self.text(of: state)
    }

    private static func text(of state: OpaquePointer) -> String {
        let length = Int(xkb_compose_state_get_utf8(state, nil, 0))
        var bytes = [CChar](repeating: 0, count: length + 1)
        xkb_compose_state_get_utf8(state, &bytes, bytes.count)
        return String(decoding: bytes.dropLast().map(UInt8.init(bitPattern:)), as: UTF8.self)
    }

    private static func makeState() -> OpaquePointer? {
        guard let context = xkb_context_new(XKB_CONTEXT_NO_DEFAULT_INCLUDES) else { return nil }
        defer { xkb_context_unref(context) }
        xkb_context_set_log_level(context, XKB_LOG_LEVEL_CRITICAL)
        // The tables of other encodings are not UTF-8.
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].lazy.compactMap(environmentValue).first { !$0.isEmpty }
        for name in [locale, "en_US.UTF-8"] {
            guard let name, name.lowercased().contains(".utf"),
                let table = xkb_compose_table_new_from_locale(context, name, XKB_COMPOSE_COMPILE_NO_FLAGS)
            else { continue }
            defer { xkb_compose_table_unref(table) }
            return xkb_compose_state_new(table, XKB_COMPOSE_STATE_NO_FLAGS)
        }
        Diagnostics.report("dead keys and Compose do not work: there is no Compose table; install libx11-data")
        return nil
    }
}
