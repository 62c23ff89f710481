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

    /// The first scene that is not for settings opens at once.
    func register(_ entry: Entry) {
        guard !known.contains(where: { $0.key == entry.key }) else { return }
        let isFirst = entry.kind != .settings && known.allSatisfy { $0.kind == .settings }
        known.append(entry)
        scenes.set(known, transaction: Transaction())
        if isFirst { open(entry, value: nil) }
    }

    /// A single window, or a window for the same value, is brought to the front if it is open already.
    func open(_ description: @autoclosure () -> String, value: AnyHashable? = nil, where matches: (Entry) -> Bool) {
        guard let entry = known.first(where: matches) else {
            return Diagnostics.report("the app has no \(description())")
        }
        let existing = opened.value.first {
            $0.scene == entry.key && (entry.kind != .group || value != nil && $0.value.value == value)
        }
        if let existing { hosts[existing.id]?.object?.window.activate() } else { open(entry, value: value) }
    }

    private func open(_ entry: Entry, value: AnyHashable?) {
        nextID += 1
        opened.set(
            opened.value + [Opened(id: nextID, scene: entry.key, value: StateStorage(value))],
            transaction: Transaction())
    }

    func close(where matches: (Opened, Entry) -> Bool) {
        let closing = opened.value.filter { window in known.contains { $0.key == window.scene && matches(window, $0) } }
            .map(\.id)
        // The views hear that the app is ending while they still exist, so that they can save.
        if closing.count == opened.value.count { phase.set(.background, transaction: Transaction()) }
        let graph = closing.lazy.compactMap { self.hosts[$0]?.object }.first?.surface.graph
        graph?.afterLayout { [self] in
            opened.set(opened.value.filter { !closing.contains($0.id) }, transaction: Transaction())
            if !opened.value.isEmpty, phase.value == .background { phase.set(.active, transaction: Transaction()) }
            for id in closing { hosts[id] = nil }
        }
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
