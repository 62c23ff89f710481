import Foundation

extension ProcessRecord {
    /// Sends a signal to this process and never to a later one with its number. One that has gone is left at that.
    ///
    /// An open folder in `/proc` stays tied to one process. The start time is checked through it and the signal is sent
    /// through it, so nothing can take the process's place in between.
    func send(_ signal: Int32, folder: String) throws {
        let directory = open("\(folder)/\(id.pid)", O_RDONLY | O_DIRECTORY | O_CLOEXEC)
        guard directory >= 0 else { return try failUnlessGone() }
        defer { close(directory) }
        let file = openat(directory, "stat", O_RDONLY | O_CLOEXEC)
        guard file >= 0 else { return try failUnlessGone() }
        defer { close(file) }
        guard StatLine(descriptor: file)?.start == id.start else { return }
        if Self.send(signal, through: directory) != 0 { try failUnlessGone() }
    }

    private func failUnlessGone() throws {
        let code = errno
        if code != ENOENT, code != ESRCH { throw MonitorError("“\(name)” (\(id.pid)) could not be ended", code: code) }
    }

    /// Calls pidfd_send_signal(2). Swift imports neither it nor the variadic `syscall`.
    private static func send(_ signal: Int32, through directory: Int32) -> Int {
        typealias SystemCall = @convention(c) (Int, Int, Int, Int, Int) -> Int
        let number = 424
        return unsafeBitCast(dlsym(nil, "syscall"), to: SystemCall.self)(number, Int(directory), Int(signal), 0, 0)
    }
}
