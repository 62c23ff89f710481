import CasementPublishers
import Synchronization
import Testing

@Suite final class SettingsStoreTests: Sendable {
    let folder = URL.temporaryDirectory.appending(path: UUID().uuidString)
    let reports = Mutex<[String]>([])
    var url: URL { folder.appending(path: "settings.json") }

    init() throws { try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true) }
    deinit { try? FileManager.default.removeItem(at: folder) }

    private func open(_ file: URL? = nil) -> SettingsStore {
        SettingsStore(url: file ?? url) { [weak self] message in self?.reports.withLock { $0.append(message) } }
    }

    private func expectToSurvive<Value: SettingValue>(_ value: Value) {
        let store = open()
        store.set(value, forKey: "key")
        #expect(store.save())
        #expect(open().value(forKey: "key") == value)
    }

    @Test func everyTypeSurvives() {
        expectToSurvive(true)
        expectToSurvive(Int.min)
        for number in [0.1, 1, .infinity, -.infinity, .leastNonzeroMagnitude] { expectToSurvive(number) }
        for string in ["nan", "", "a\r\n\"é\0🙂"] { expectToSurvive(string) }
        expectToSurvive(Data([0, 255]))
        expectToSurvive(URL(filePath: "/a b/c"))
        expectToSurvive(Date())
        let store = open()
        store.set(Double.nan, forKey: "key")
        store.save()
        #expect(open().value(forKey: "key", as: Double.self)?.isNaN == true)
        #expect(open().value(forKey: "key", as: String.self) == nil)
    }

    @Test func observersHearRealChangesToTheirKey() {
        let store = SettingsStore(url: nil)
        var seen: [Int?] = []
        let observation = store.observe("a") { seen.append(store.value(forKey: "a")) }
        for key in ["a", "a", "b"] { store.set(1, forKey: key) }
        store.removeValue(forKey: "a")
        observation.cancel()
        store.set(2, forKey: "a")
        #expect(seen == [1, nil])
    }

    @Test func copiesOfAProgramKeepEachOthersKeys() {
        expectToSurvive("old")
        let stores = (0..<8).map { _ in open() }
        for store in stores { #expect(store.value(forKey: "key") == "old") }
        stores[0].removeValue(forKey: "key")
        DispatchQueue.concurrentPerform(iterations: stores.count) {
            stores[$0].set($0, forKey: "\($0)")
            stores[$0].save()
        }
        #expect(stores.indices.compactMap { open().value(forKey: "\($0)", as: Int.self) } == Array(stores.indices))
        #expect(open().value(forKey: "key", as: String.self) == nil)
    }

    @Test(arguments: [
        (#"{"version": 1, "values": {"a": {"int""#, "damaged"), ("", "damaged"),
        (#"{"version": 1, "values": {"a": {"int": "x"}}}"#, "damaged"), (#"{"version": 2, "tree": []}"#, "newer"),
    ])
    func anUnusableFileIsKeptAside(text: String, reason: String) throws {
        for _ in 1...2 {
            try Data(text.utf8).write(to: url)
            expectToSurvive(1)
        }
        for number in 1...2 {
            #expect(try String(contentsOfFile: "\(url.path).kept-\(number)", encoding: .utf8) == text)
        }
        #expect(reports.withLock { $0.map { $0.contains(reason) } } == [true, true])
    }

    @Test func aFileFromAWindowsEditorReadsLikeAnyOther() throws {
        try Data("\u{FEFF}{\"version\": 1,\r\n\"values\": {\"a\": {\"int\": 7}}}\r\n".utf8).write(to: url)
        #expect(open().value(forKey: "a") == 7)
        #expect(open().value(forKey: "a") == 7.0)
        #expect(reports.withLock { $0.isEmpty })
    }

    @Test func aFailedSaveIsReportedAndTriedAgain() throws {
        let obstacle = folder.appending(path: "program")
        let store = open(obstacle.appending(path: "settings.json"))
        try Data().write(to: obstacle)
        store.set(1, forKey: "a")
        #expect(!store.save())
        #expect(reports.withLock { $0.contains { $0.contains("cannot be saved") } })
        try FileManager.default.removeItem(at: obstacle)
        #expect(store.save())
        #expect(open(obstacle.appending(path: "settings.json")).value(forKey: "a") == 1)
    }

    @Test func aLinkedFileStaysLinked() throws {
        expectToSurvive(1)
        let link = folder.appending(path: "link.json")
        try FileManager.default.createSymbolicLink(at: link, withDestinationURL: url)
        let store = open(link)
        store.set(2, forKey: "key")
        store.save()
        #expect(open().value(forKey: "key") == 2)
    }

    @Test func settingDoesNotWaitForTheFile() {
        let lock = Glibc.open(folder.path, O_RDONLY | O_CLOEXEC)
        #expect(flock(lock, LOCK_EX) == 0)
        let store = open()
        for step in 1...600 { store.set(step, forKey: "slider") }
        #expect(!FileManager.default.fileExists(atPath: url.path))
        close(lock)
        store.save()
        #expect(open().value(forKey: "slider") == 600)
    }

    @Test func aNormalExitLosesNothing() async {
        await #expect(processExitsWith: .success) { [url = url as URL] in
            let store = SettingsStore(url: url)
            for step in 1...5000 { store.set(step, forKey: "slider") }
            exit(0)
        }
        #expect(open().value(forKey: "slider") == 5000)
    }

    @Test func aFullDiskLeavesTheFileAsItWas() async {
        expectToSurvive("old")
        await #expect(processExitsWith: .success) { [url = url as URL] in
            signal(SIGXFSZ, SIG_IGN)
            var limit = rlimit(rlim_cur: 16, rlim_max: 16)
            setrlimit(__rlimit_resource_t(RLIMIT_FSIZE.rawValue), &limit)
            let store = SettingsStore(url: url)
            store.set("new", forKey: "key")
            exit(store.save() ? 1 : 0)
        }
        #expect(open().value(forKey: "key") == "old")
    }

    @Test(arguments: [("/config", "/config"), ("", "/home/a/.config"), ("relative", "/home/a/.config")])
    func theFileIsWhereXDGSays(variable: String, folder: String) {
        let url = SettingsStore.standardURL(
            program: "Tool", environment: ["XDG_CONFIG_HOME": variable, "HOME": "/home/a"])
        #expect(url.path == folder + "/Tool/settings.json")
    }
}
