import Foundation
import Synchronization
import TestSupport

/// Ends a process that uses too much time or memory.
enum Cap {
    /// Tells a hang from a slow machine: a short trial takes a few seconds at most.
    static let usualSeconds = 120

    private static let step = Mutex("")
    /// A sanitizer's bookkeeping is not the program's.
    private static let slack = Sanitizer.isPresent ? 8 : 1

    /// Says what is being tried, for the message if the process crashes or passes a cap.
    static func note(_ text: String) {
        step.withLock { $0 = text }
        if isTracing { FileHandle.standardError.write(Data("Trying \(text)\n".utf8)) }
    }

    private static let isTracing = ProcessInfo.processInfo.environment["CASEMENT_SOAK_TRACE"] != nil

    /// Traps the calling thread, so that a backtrace shows where it was.
    static func impose(seconds: Int, megabytes: Int) {
        let thread = pthread_self()
        Thread.detachNewThread {
            var usage = rusage()
            // Waiting for a stuck X server takes no time of ours, so the turns are counted too.
            for _ in 0..<seconds * slack * 100 {
                getrusage(RUSAGE_SELF.rawValue, &usage)
                if usage.ru_utime.tv_sec >= seconds * slack || peakMegabytes > megabytes * slack { break }
                usleep(100_000)
            }
            let cause = "\(usage.ru_utime.tv_sec) s and \(peakMegabytes) MB in \(step.withLock { $0 })"
            FileHandle.standardError.write(Data("Past the cap: \(cause)\n".utf8))
            pthread_kill(thread, SIGTRAP)
        }
    }

    /// Not `ru_maxrss`, which starts at the parent's.
    static var peakMegabytes: Int {
        let status = (try? String(contentsOfFile: "/proc/self/status", encoding: .utf8)) ?? ""
        let line = status.split(separator: "\n").first { $0.hasPrefix("VmHWM") }
        return (line.flatMap { Int($0.filter(\.isNumber)) } ?? 0) >> 10
    }
}
