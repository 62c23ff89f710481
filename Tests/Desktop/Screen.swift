import CasementHeadless
import Foundation
import TestSupport
import Testing

/// A server of its own, and the programs that a test runs on it. They all end with it.
final class Screen {
    /// For a program that is to give up on a frozen one. The others never take a slow program for a frozen one.
    static let limitedPatience = ["CASEMENT_PATIENCE": "10"]

    let server: HeadlessServer
    private var programs: [Program] = []
    let home = FileManager.default.temporaryDirectory.appending(path: "casement-\(UUID())")

    init(hasWindowManager: Bool = false, depth: Int = 24, repeatsKeys: Bool = false) async throws {
        server = try HeadlessServer(width: 800, height: 600, depth: depth, repeatsKeys: repeatsKeys)
        try FileManager.default.createDirectory(at: home, withIntermediateDirectories: true)
        if hasWindowManager { try await startWindowManager() }
    }

    @discardableResult func startWindowManager() async throws -> Program {
        let ready = home.appending(path: "ready-\(UUID())").path
        let manager = try launch("openbox", "--config-file", "/dev/null", "--startup", "touch \(ready)")
        try await eventually { FileManager.default.fileExists(atPath: ready) }
        try settle()
        return manager
    }

    deinit {
        for program in programs { program.send(SIGKILL) }
        try? FileManager.default.removeItem(at: home)
    }

    /// Nothing of the user's own session reaches the program.
    @discardableResult
    func launch(_ command: String..., environment: [String: String] = [:], input: Data = Data()) throws -> Program {
        let inherited = ProcessInfo.processInfo.environment.mapValues { _ in "" }
            .filter { !["PATH", "LD_LIBRARY_PATH", "LC_ALL", "ASAN_OPTIONS", "LSAN_OPTIONS"].contains($0.key) }
        let own = [
            "DISPLAY": server.displayName, "HOME": home.path, "XDG_RUNTIME_DIR": home.path, "CASEMENT_PATIENCE": "3600",
        ]
        let all = [own, environment].reduce(inherited) { $0.merging($1) { $1 } }
        programs.append(try Program(command, environment: all, input: input))
        return programs[programs.count - 1]
    }

    /// Runs a shell command to its end, and returns what it printed.
    @discardableResult func run(_ command: String) throws -> String {
        String(decoding: try launch("sh", "-c", command).finish(), as: UTF8.self).trimmingCharacters(in: .newlines)
    }

    /// Waits until the programs have dealt with all that they were sent, and with all that they then sent each other.
    func settle() throws {
        programs.removeAll { $0.status != nil }
        for _ in 0..<10_000 {
            let before = programs.map(\.wakeUps)
            if programs.allSatisfy(\.isAsleep) {
                // While it answers a new client, the server passes on whatever it still holds.
                try Program(["xprop", "-display", server.displayName, "-root", "WM_NAME"]).finish()
                if programs.allSatisfy(\.isAsleep), programs.map(\.wakeUps) == before { return }
            }
            usleep(20000)
        }
        try #require(Bool(false), "The programs do not come to rest.")
    }

    /// Starts a script that stands between a program and the server. Its first line is the program's `DISPLAY`.
    func startRelay(_ name: String) async throws -> Program {
        let script = URL(filePath: #filePath).deletingLastPathComponent().appending(path: name).path
        let relay = try launch("/usr/bin/python3", script, "/tmp/.X11-unix/X" + server.displayName.dropFirst())
        try await eventually(relay.errors) { !relay.lines.isEmpty }
        return relay
    }

    /// Has xclip own a selection until another program takes it.
    @discardableResult func offer(_ data: Data, in selection: String, as type: String = "UTF8_STRING") async throws
        -> Program
    {
        let owner = try launch("xclip", "-quiet", "-selection", selection, "-target", type, input: data)
        // A question that reached the last owner might never be answered.
        try settle()
        try await eventually { (try? run("xclip -o -selection \(selection) -target TARGETS")) == "TARGETS\n\(type)" }
        return owner
    }

    /// The variables of a user who types Korean with uim. The C library's own locale stands in under that name.
    func koreanLocale() throws -> [String: String] {
        try run("ln -sfn /usr/lib/locale/C.utf8 ~/ko_KR.UTF-8")
        return [
            "LOCPATH": home.path, "LC_ALL": "ko_KR.UTF-8", "XMODIFIERS": "@im=uim",
            "UIM_CANDWIN_PROG": "uim-candwin-gtk3",
        ]
    }

    /// What the screen shows at a point, as RRGGBB.
    func color(_ x: Int, _ y: Int) throws -> String {
        try run("import -window root -crop 1x1+\(x)+\(y) -depth 8 -format '%[hex:p{0,0}]' info:")
    }

    /// Starts the test program, and waits until its window shows and has the keyboard.
    func open(levels: Int = 0, environment: [String: String] = [:]) async throws -> AppWindow {
        let program = try launch(Program.built("DesktopProgram"), "\(levels)", environment: environment)
        var id: String?
        try await eventually(program.errors) {
            id = try? run("xdotool search --onlyvisible --all --pid \(program.id) --name 'Desktop test'")
            return id != nil
        }
        let window = AppWindow(screen: self, program: program, id: id ?? "")
        try window.xdotool("windowfocus --sync \(window.id)")
        return window
    }
}

/// The test program as the desktop sees it.
struct AppWindow {
    enum Row: Int {
        case name, password, document, buttons, dragSource, textDrop, fileDrop, red
    }

    let screen: Screen
    let program: Program
    let id: String

    /// The arguments with which xdotool moves the pointer into a row.
    func over(_ row: Row) -> String { "mousemove --window \(id) 250 \(row.rawValue * 40 + 20)" }

    /// Acts as a user does, who sees each step take effect before taking the next.
    func xdotool(_ steps: String...) throws {
        for step in steps {
            try screen.settle()
            try screen.run("xdotool \(step)")
        }
    }

    /// Waits until the program's latest line is this one.
    func hears(_ expected: String, line: Int = #line) async throws {
        try await eventually("It printed \(program.lines) and \(program.errors)", line: line) {
            program.lines.last == expected
        }
    }

    /// Waits until the screen shows a colour at a point of the window.
    func shows(_ color: String, at x: Int, _ y: Int, line: Int = #line) async throws {
        try await eventually(line: line) {
            let origin = try screen.run("xwininfo -id \(id) | grep Absolute").split(whereSeparator: \.isWhitespace)
                .compactMap { Int($0) }
            return try screen.color(origin[0] + x, origin[1] + y) == color
        }
    }

    /// How many different pictures one row shows in a second or so.
    func pictureCount(of row: Row) throws -> Int {
        let digest = "import -window \(id) -crop 300x40+0+\(row.rawValue * 40) -format '%#\\n' info:"
        return Set(try screen.run("for _ in 1 2 3 4 5; do \(digest); sleep 0.25; done").split(separator: "\n")).count
    }
}
