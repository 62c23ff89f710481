import Glibc

/// A program that cannot outlive this process.
///
/// A shell starts it, waits for the end of a socket that only this process holds, and then ends it. The kernel closes
/// that socket even after SIGKILL. A parent-death signal would not do: it fires when the spawning *thread* ends.
struct TetheredProcess {
    /// The status with which a shell reports a missing program.
    static let commandNotFound: Int32 = 127

    /// What the program printed first; empty if it ended without a word.
    let firstLine: String
    private let shell: pid_t
    private let tether: Int32

    init(command: String) throws(HeadlessServer.Failure) {
        let tether = try Self.makeSocketPair()
        defer { close(tether.theirs) }
        do {
            let output = try Self.makeSocketPair()
            defer { close(output.ours) }
            do {
                defer { close(output.theirs) }
                let script = "\(command) & exec >&-; read -r _; kill $!; wait $!"
                shell = try Self.spawnShell(script, input: tether.theirs, output: output.theirs)
            }
            firstLine = Self.readLine(from: output.ours)
        } catch {
            close(tether.ours)
            throw error
        }
        self.tether = tether.ours
    }

    /// Ends the program and returns its exit status. Call it once.
    func stop() -> Int32 {
        close(tether)
        var status: Int32 = 0
        while waitpid(shell, &status, 0) < 0 && errno == EINTR {}
        return status >> 8 & 255
    }

    /// Sockets rather than a pipe, because Swift cannot make a pipe close-on-exec in one step.
    private static func makeSocketPair() throws(HeadlessServer.Failure) -> (ours: Int32, theirs: Int32) {
        var ends: [Int32] = [0, 0]
        let type = Int32(SOCK_STREAM.rawValue | SOCK_CLOEXEC.rawValue)
        guard socketpair(AF_UNIX, type, 0, &ends) == 0 else { throw .system(errno: errno) }
        return (ends[0], ends[1])
    }

    private static func spawnShell(
        _ script: String, input: Int32, output: Int32
    ) throws(HeadlessServer.Failure) -> pid_t {
        var actions = posix_spawn_file_actions_t()
        posix_spawn_file_actions_init(&actions)
        defer { posix_spawn_file_actions_destroy(&actions) }
        posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO)
        posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO)
        posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0)
        // A pipe that the server inherited would never end for its reader.
        for descriptor in STDERR_FILENO + 1..<FD_SETSIZE { posix_spawn_file_actions_addclose(&actions, descriptor) }

        // Dispatch's threads block every signal, and Ctrl-C must not end the shell before it has tidied up.
        var attributes = posix_spawnattr_t()
        posix_spawnattr_init(&attributes)
        defer { posix_spawnattr_destroy(&attributes) }
        var noSignals = sigset_t()
        posix_spawnattr_setsigmask(&attributes, &noSignals)
        posix_spawnattr_setflags(&attributes, Int16(POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETPGROUP))

        let arguments = [strdup("sh"), strdup("-c"), strdup(script), nil]
        defer { for argument in arguments { free(argument) } }
        var shell: pid_t = 0
        let code = posix_spawn(&shell, "/bin/sh", &actions, &attributes, arguments, environ)
        guard code == 0 else { throw .system(errno: code) }
        return shell
    }

    private static func readLine(from descriptor: Int32) -> String {
        var line: [UInt8] = []
        var byte: UInt8 = 0
        while true {
            let count = read(descriptor, &byte, 1)
            if count < 0 && errno == EINTR { continue }
            if count <= 0 || byte == UInt8(ascii: "\n") { return String(decoding: line, as: UTF8.self) }
            line.append(byte)
        }
    }
}
