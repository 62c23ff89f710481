import Foundation
import TestSupport
import Testing

struct EventLoopTests {
    func descendants(of process: Int32) -> [Int32] {
        let list = (try? String(contentsOfFile: "/proc/\(process)/task/\(process)/children", encoding: .utf8)) ?? ""
        return list.split(separator: " ").compactMap { Int32($0) }.flatMap { [$0] + descendants(of: $0) }
    }

    @Test func theLoopServesEverySourceThenSleepsAndItsServerDiesWithIt() async throws {
        let program = try Program([Program.built("EventLoopProgram")])
        try await eventually { !program.lines.isEmpty }
        #expect(program.lines == ["queue task timer alarm events"])

        #expect(try await program.comesToRest())

        let server = try #require(descendants(of: program.id).last)
        program.send(SIGKILL)
        try await eventually { kill(server, 0) != 0 }
    }
}
