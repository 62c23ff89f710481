/// The scenes of an app, and the windows that are open for each.
@MainActor final class WindowDirectory {
    struct Entry {
        enum Kind {
            case group, single, settings
        }

        let kind: Kind
        var id: String?
        var title: Text?
        /// That of the values that its windows are opened for.
        var valueType: Any.Type?
        /// Whether it opens at the start though it is not the first.
        var opensAtLaunch: Bool = false
        /// Tells the scene from the others.
        var key: UInt64 = 0
    }

    struct Opened: Identifiable {
        let id: Int
        let scene: UInt64
        let value: StateStorage<AnyHashable?>
    }

    let scenes: StateStorage<[Entry]> = StateStorage([])
    let opened: StateStorage<[Opened]> = StateStorage([])
    let phase: StateStorage<ScenePhase> = StateStorage(.active)
    var hosts: [Int: Weak<WindowHost>] = [:]
    /// A copy of `scenes` that a scene can read without coming to depend on the others.
    private var known: [Entry] = []
    private var nextID: Int = 0
    private var closing: Set<Int> = []
    var afterLayout: (@escaping () -> Void) -> Void = { _ in }

    /// The first scene that is not for settings opens at once.
    func register(_ entry: Entry) {
        if let index = known.firstIndex(where: { $0.key == entry.key }) {
            guard known[index].title != entry.title || known[index].id != entry.id else { return }
            known[index] = entry
            return scenes.set(known, transaction: Transaction())
        }
        let isFirst = entry.kind != .settings && nextID == 0
        known.append(entry)
        scenes.set(known, transaction: Transaction())
        if isFirst || entry.opensAtLaunch { open(entry, value: nil) }
    }

    func unregister(_ key: UInt64) {
        known.removeAll { $0.key == key }
        scenes.set(known, transaction: Transaction())
        for window in opened.value where window.scene == key { hosts[window.id] = nil }
        opened.set(opened.value.filter { $0.scene != key }, transaction: Transaction())
    }

    /// A single window, or a window for the same value, is brought to the front if it is open already.
    func open(_ description: @autoclosure () -> String, value: AnyHashable? = nil, where matches: (Entry) -> Bool) {
        guard let entry = known.first(where: matches) else {
            return Diagnostics.report("the app has no \(description())")
        }
        let existing = opened.value.first {
            $0.scene == entry.key && (entry.kind != .group || value != nil && $0.value.value == value)
        }
        guard let existing else { return open(entry, value: value) }
        closing.remove(existing.id)
        hosts[existing.id]?.object?.activate()
    }

    private func open(_ entry: Entry, value: AnyHashable?) {
        nextID += 1
        opened.set(
            opened.unwatchedValue + [Opened(id: nextID, scene: entry.key, value: StateStorage(value))],
            transaction: Transaction())
    }

    /// The windows go once the present event has been dealt with, which may yet open another in their place.
    func close(where matches: (Opened, Entry) -> Bool) {
        for window in opened.value where known.contains(where: { $0.key == window.scene && matches(window, $0) }) {
            closing.insert(window.id)
        }
        guard !closing.isEmpty else { return }
        afterLayout { [self] in
            guard isEnding else { return removeClosingWindows() }
            // The views hear that the app is ending while they still exist, so that they can save.
            phase.set(.background, transaction: Transaction())
            afterLayout { [self] in afterLayout(removeClosingWindows) }
        }
    }

    private var isEnding: Bool { opened.value.allSatisfy { closing.contains($0.id) } }

    private func removeClosingWindows() {
        if !isEnding, phase.value == .background { phase.set(.active, transaction: Transaction()) }
        opened.set(opened.value.filter { !closing.contains($0.id) }, transaction: Transaction())
        for id in closing { hosts[id] = nil }
        closing = []
    }
}

/// Whether the user is working in an app.
public enum ScenePhase: Comparable, Hashable, Sendable {
    /// The last window is closing, and the app is about to end.
    case background
    /// The keyboard focus is in another program.
    case inactive
    case active
}
