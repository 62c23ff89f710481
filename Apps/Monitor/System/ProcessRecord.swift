import Foundation

/// One process at one moment.
struct ProcessRecord: Identifiable, Equatable, Sendable {
    /// Names a process for good. The kernel gives a number out again, but then the start differs.
    struct ID: Hashable, Sendable {
        let pid: Int32
        /// In clock ticks since the machine started.
        let start: Int
    }

    let id: ID
    var name: String = ""
    var command: String = ""
    var user: String = ""
    var state: ProcessState = ProcessState(code: 0)
    var isKernelThread: Bool = false
    var threads: Int = 0
    /// The share of one core used since the sample before.
    var load: Double = 0
    var residentBytes: Int = 0
}

/// What a process is doing, by the letter that the kernel has for it.
struct ProcessState: Equatable, Sendable {
    let code: UInt8

    var title: String {
        switch Unicode.Scalar(code) {
        case "R": "Running"
        case "S": "Sleeping"
        case "D": "Waiting"
        case "T", "t": "Stopped"
        case "Z", "X": "Zombie"
        case "I", "P": "Idle"
        default: "Unknown"
        }
    }
}

/// The machine at one moment.
struct SystemSample: Sendable {
    var processes: [ProcessRecord] = []
    /// The share of all cores used since the sample before, if there was one.
    var load: Double?
    var cores: Int = 0
    var usedBytes: Int = 0
    var totalBytes: Int = 0

    var memoryShare: Double { totalBytes > 0 ? Double(usedBytes) / Double(totalBytes) : 0 }
}

/// Something that could not be done, and why.
struct MonitorError: LocalizedError {
    let errorDescription: String?

    init(_ message: String) { errorDescription = message }

    init(_ message: String, code: Int32) { self.init("\(message): \(String(cString: strerror(code))).") }
}
