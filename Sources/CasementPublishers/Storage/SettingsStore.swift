/// The values behind `@AppStorage`. Any thread may use it, and none waits for the disk except at the first use.
///
/// A change is saved at once by another thread, which then pauses so that a burst of changes makes few writes. What
/// is still unsaved at a normal exit is saved then.
package final class SettingsStore: Sendable {
    private struct State {
        var values: [String: Setting] = [:]
        var unsaved: SettingsFile.Changes = [:]
        var isSaverRunning: Bool = false
        var observers: [String: PassthroughSubject<Void, Never>] = [:]
    }

    /// The most that killing the program can lose.
    private static let pauseBetweenSaves: TimeInterval = 0.25
    private static let storesToSaveAtExit: Guarded<[ObjectIdentifier: SettingsStore]> = {
        atexit {
            for store in SettingsStore.storesToSaveAtExit.withLock({ $0.values }) { store.save() }
        }
        return Guarded([:])
    }()

    private let file: SettingsFile?
    private let state: Guarded<State> = Guarded(State())
    private let isLoaded: Guarded<Bool> = Guarded(false)
    /// Held while saving, so that changes reach the file in their order.
    private let saving: NSLock = NSLock()

    /// - Parameters:
    ///   - url: The file, which need not exist; nil to keep the values in memory.
    ///   - report: Told, on any thread, of a file that cannot be read or written. It must not use the store.
    package init(url: URL?, report: @escaping @Sendable (String) -> Void = { _ in }) {
        file = url.map { SettingsFile(url: $0, report: report) }
    }

    /// `settings.json` in the program's folder under the XDG configuration directory.
    package static func standardURL(
        program: String = ProcessInfo.processInfo.processName,
        environment: [String: String] = ProcessInfo.processInfo.environment
    ) -> URL {
        // The XDG specification says to ignore a relative path.
        func folder(_ variable: String) -> String? { environment[variable].flatMap { $0.hasPrefix("/") ? $0 : nil } }
        let base = folder("XDG_CONFIG_HOME") ?? (folder("HOME") ?? NSHomeDirectory()) + "/.config"
        return URL(filePath: base).appending(components: program, "settings.json")
    }

    /// Nil if the key has no value of this type.
    package func value<Value: SettingValue>(forKey key: String, as type: Value.Type = Value.self) -> Value? {
        load()
        return state.withLock { $0.values[key] }?.read(as: type)
    }

    package func set(_ value: some SettingValue, forKey key: String) { change(key, to: Setting(value)) }

    package func removeValue(forKey key: String) { change(key, to: nil) }

    /// Calls `action` after each change to the key's value, on the thread that made it.
    package func observe(_ key: String, _ action: @escaping () -> Void) -> AnyCancellable {
        state.withLock { state in
            let subject = state.observers[key] ?? PassthroughSubject()
            state.observers[key] = subject
            return subject
        }.sink(receiveValue: action)
    }

    /// Returns when every change so far is on the disk, or has failed to get there and is kept for the next try.
    @discardableResult package func save() -> Bool {
        saving.withLock {
            let (changes, known) = state.withLock { (exchange(&$0.unsaved, with: [:]), $0.values) }
            let isSaved = changes.isEmpty || file?.write(changes, known: known) == true
            state.withLock { state in
                if !isSaved { state.unsaved.merge(changes) { newer, _ in newer } }
                if state.unsaved.isEmpty { Self.storesToSaveAtExit.withLock { $0[ObjectIdentifier(self)] = nil } }
            }
            return isSaved
        }
    }

    private func load() {
        isLoaded.withLock { isLoaded in
            guard !exchange(&isLoaded, with: true), let values = file?.read() else { return }
            state.withLock { $0.values = values }
        }
    }

    private func change(_ key: String, to setting: Setting?) {
        load()
        state.withLock { state -> PassthroughSubject<Void, Never>? in
            guard state.values[key] != setting else { return nil }
            state.values[key] = setting
            if file != nil {
                state.unsaved.updateValue(setting, forKey: key)
                Self.storesToSaveAtExit.withLock { $0[ObjectIdentifier(self)] = self }
                // A dispatch queue would leave a thread behind that wakes every second.
                if !exchange(&state.isSaverRunning, with: true) { Thread.detachNewThread { self.saveUntilQuiet() } }
            }
            return state.observers[key]
        }?.send()
    }

    /// After a failure, it is the next change or the exit that tries again.
    private func saveUntilQuiet() {
        var goesOn = true
        while goesOn {
            let isSaved = save()
            Thread.sleep(forTimeInterval: Self.pauseBetweenSaves)
            goesOn = state.withLock { state in
                state.isSaverRunning = isSaved && !state.unsaved.isEmpty
                return state.isSaverRunning
            }
        }
    }
}
