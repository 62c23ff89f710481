import Foundation

/// The fields of `/proc/PID/stat` that the monitor uses. proc_pid_stat(5) gives their numbers.
struct StatLine {
    private static let kernelThreadFlag: Int = 0x0020_0000

    let name: String
    private(set) var state: ProcessState = ProcessState(code: 0)
    private(set) var isKernelThread: Bool = false
    /// The time spent running, in clock ticks.
    private(set) var ticks: Int = 0
    private(set) var threads: Int = 0
    private(set) var start: Int = 0
    private(set) var residentPages: Int = 0

    /// Reads an open file from its start. Nil if the process has gone.
    init?(descriptor: Int32) {
        let line = withUnsafeTemporaryAllocation(of: UInt8.self, capacity: 1024) { buffer in
            let count = pread(descriptor, buffer.baseAddress, buffer.count, 0)
            return StatLine(UnsafeBufferPointer(rebasing: buffer[..<max(count, 0)]))
        }
        guard let line else { return nil }
        self = line
    }

    private init?(_ bytes: UnsafeBufferPointer<UInt8>) {
        // A name may hold spaces and brackets of its own.
        guard let open = bytes.firstIndex(of: UInt8(ascii: "(")), let close = bytes.lastIndex(of: UInt8(ascii: ")")),
            open < close, close + 2 < bytes.count
        else { return nil }
        name = String(decoding: bytes[open + 1..<close], as: UTF8.self)
        state = ProcessState(code: bytes[close + 2])
        var (field, number) = (3, 0)
        for byte in bytes[(close + 2)...] {
            guard byte <= UInt8(ascii: " ") else {
                number = number &* 10 &+ Int(byte & 0xF)
                continue
            }
            switch field {
            case 9: isKernelThread = number & Self.kernelThreadFlag != 0
            case 14, 15: ticks &+= number
            case 20: threads = number
            case 22: start = number
            case 24:
                residentPages = number
                return
            default: break
            }
            (field, number) = (field + 1, 0)
        }
        return nil
    }
}
