/// A clipboard that programs share. Reading waits for the program that holds the data, while the window stays live.
///
/// Views should take theirs from the environment, where a test window puts its own.
@MainActor public final class Pasteboard {
    /// The one that Copy and Paste use: X11's CLIPBOARD.
    nonisolated public static let general: Pasteboard = Pasteboard()
    /// The text last selected, which the middle button pastes: X11's PRIMARY.
    nonisolated public static let primary: Pasteboard = Pasteboard()

    /// Only this process sees the contents until an app puts the desktop's store here.
    package lazy var store: any DataStore = MemoryDataStore()

    nonisolated package init() {}

    /// Replaces the contents with text.
    public func write(_ string: String) { write { string } }

    /// Replaces the contents with one thing in any number of forms.
    public func write(_ forms: [UTType: Data]) {
        store.write(Dictionary(forms.map { type, data in (type.transferName, { data }) }) { first, _ in first })
    }

    public func clear() { store.write([:]) }

    /// The forms that the contents are offered in.
    public func types() async -> [UTType] {
        await withCheckedContinuation { reply in store.readTypes { reply.resume(returning: $0) } }.map(
            UTType.init(transferName:))
    }

    /// Nil if there is no text, or its holder does not deliver it.
    public func string() async -> String? {
        await withCheckedContinuation { reply in readString { reply.resume(returning: $0) } }
    }

    /// Nil if the contents do not come in this form, or their holder does not deliver them.
    public func data(for type: UTType) async -> Data? {
        await withCheckedContinuation { reply in store.read(type.transferName) { reply.resume(returning: $0) } }
    }

    /// Offers text that is made only if somebody pastes it, so that selecting costs nothing.
    package func write(lazily string: @escaping () -> String) { store.write([.utf8Text: { Data(string().utf8) }]) }

    /// Calls `completion` at once if this program holds the text, so that a paste keeps its place among keys.
    package func readString(then completion: @escaping (String?) -> Void) {
        store.read(.utf8Text) { completion($0.map { String(decoding: $0, as: UTF8.self) }) }
    }
}

extension EnvironmentValues {
    private enum PasteboardKey: EnvironmentKey { static var defaultValue: Pasteboard { .general } }
    private enum PrimaryPasteboardKey: EnvironmentKey { static var defaultValue: Pasteboard { .primary } }

    /// The pasteboard of Copy and Paste.
    public package(set) var pasteboard: Pasteboard {
        get { self[PasteboardKey.self] }
        set { self[PasteboardKey.self] = newValue }
    }

    /// The pasteboard of selecting and the middle button.
    public package(set) var primaryPasteboard: Pasteboard {
        get { self[PrimaryPasteboardKey.self] }
        set { self[PrimaryPasteboardKey.self] = newValue }
    }
}
