import Foundation

/// The kernel's word on whether a program has work to do. Unlike a pause, it means the same on a busy machine.
extension Program {
    /// Whether none of its threads runs, or waits for a processor or a disk.
    package var isAsleep: Bool {
        let threads = (try? FileManager.default.contentsOfDirectory(atPath: "/proc/\(id)/task")) ?? []
        return threads.compactMap { try? String(contentsOfFile: "/proc/\(id)/task/\($0)/status", encoding: .utf8) }
            .allSatisfy { !$0.contains("State:\tR") && !$0.contains("State:\tD") }
    }

    /// Whether it sleeps for a second and a half on end. A timer that was set earlier may spoil the first tries.
    package func comesToRest() async throws -> Bool {
        for _ in 0..<4 {
            try await eventually("The program does not sleep.") { isAsleep }
            let before = wakeUps
            try await Task.sleep(for: .milliseconds(1500))
            if isAsleep, wakeUps == before { return true }
        }
        return false
    }
}
