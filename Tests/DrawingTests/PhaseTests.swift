import Testing

@testable import CasementTesting

@MainActor struct PhaseTests {
    @Test func phasesGoRoundUntilTheViewGoes() throws {
        let isShown = Model(true)
        let window = try show {
            if isShown.value {
                PhaseAnimator([10, 30, 90] as [CGFloat]) {
                    Color(red).frame(width: $0, height: 1)
                } animation: { _ in
                    .linear(duration: 1)
                }
            }
        }
        #expect(try widths(in: window, steps: 7) == [20, 30, 60, 90, 50, 10, 20])
        isShown.value = false
        try window.advance(by: .seconds(1))
        #expect(window.isAtRest)
    }

    @Test func aTriggerPlaysThePhasesOnce() throws {
        let trigger = Model(0)
        let window = try show {
            Color(red).phaseAnimator([10, 30] as [CGFloat], trigger: trigger.value) {
                $0.frame(width: $1, height: 1)
            } animation: { _ in
                .linear(duration: 1)
            }
        }
        #expect(window.isAtRest)
        trigger.value += 1
        #expect(try widths(in: window, steps: 6) == [20, 30, 20, 10, 10, 10])
        #expect(window.isAtRest)
    }

    @Test func aSymbolEffectRunsOnlyWhileItIsActive() throws {
        let isActive = Model(false)
        let window = try show { Color.black.symbolEffect(.pulse, isActive: isActive.value) }
        #expect(window.isAtRest)
        isActive.value = true
        _ = try window.snapshot()
        try window.advance(by: .seconds(0.8))
        try window.snapshot().expect([[5, 5]: 0xB2B2B2])
        isActive.value = false
        _ = try window.snapshot()
        try window.advance(by: .seconds(2))
        try window.snapshot().expect([[5, 5]: black])
        #expect(window.isAtRest)
    }

    @Test func aSymbolBouncesWhenItsValueChanges() throws {
        let value = Model(0)
        let window = try show { Color(red).square(40).symbolEffect(.bounce, value: value.value).padding(20) }
        value.value += 1
        #expect(try window.snapshot().count(of: red) == 40 * 40)
        try window.advance(by: .seconds(0.18))
        try window.snapshot().expect([[17, 40]: red, [13, 40]: white])
        try window.advance(by: .seconds(1))
        #expect(try window.snapshot().count(of: red) == 40 * 40 && window.isAtRest)
    }

    /// How wide the red bar is after each half second.
    private func widths(in window: TestWindow, steps: Int) throws -> [Int] {
        _ = try window.snapshot()
        return try (0..<steps).map { _ in
            try window.advance(by: .seconds(0.5))
            return try window.snapshot().count(of: red)
        }
    }
}
