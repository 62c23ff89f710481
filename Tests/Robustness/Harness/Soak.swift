import TestSupport
import Testing

@testable import CasementTesting

/// Lets a monkey loose on a scene, and checks that memory stays flat.
protocol Soak: Trial {
    var events: Int { get }
}

extension Soak {
    var seconds: Int { Cap.usualSeconds + events / 20 }
}

@MainActor extension Soak {
    private static var sampleCount: Int { 20 }

    /// - Parameter disturb: Changes the scene's data from outside, now and then.
    func soak(_ scene: some View, named name: String, disturb: @MainActor () async throws -> Void = {}) async throws {
        try Data((1...3000).map { "\($0) a line\n" }.joined().utf8).write(to: URL(filePath: Monkey.fileName))
        var census = Census()
        let growth = try await play(scene, named: name, disturb: disturb, census: &census)
        // A cancelled task holds its view until it next runs.
        try? await eventually { census.survivors.isEmpty }
        #expect(census.survivors.isEmpty, "\(name) outlives its window: \(Set(census.outermost).sorted().prefix(12))")
        // In a short run the floors only tell what happened to be showing.
        guard Effort.isLong else { return }
        #expect(growth.excesses == [], "\(name) grows. \(growth)")
        let mistakes = ["must be", "is not between", "while a body runs"].flatMap(Diagnostics.messages(containing:))
        #expect(mistakes == [], "\(name) is blamed for what it does not do: \(mistakes)")
        Effort.log("\(name): \(events) events. \(growth)")
    }

    func play(
        _ scene: some View, named name: String, disturb: @MainActor () async throws -> Void, census: inout Census
    ) async throws -> Growth {
        let opened = Box(0)
        let window = try TestWindow(width: 900, height: 640) {
            scene.fileDialogDefaultDirectory(.currentDirectory()).environment(
                \.openURL,
                OpenURLAction { _ in
                    opened.value += 1
                    return .handled
                })
        }
        var monkey = Monkey(window, seed: name.utf8.reduce(Effort.seed) { $0 &* 31 &+ Int($1) })
        var (growth, fonts) = (Growth(), FontAllowance(of: window))
        for sample in 1...Self.sampleCount {
            while monkey.eventCount < events * sample / Self.sampleCount {
                Cap.note("\(name), event \(monkey.eventCount)")
                for _ in 0..<4 { try fonts.covering { try monkey.act() } }
                try await disturb()
                await Task.yield()
            }
            try fonts.covering {
                try window.resize(width: 900, height: 640)
                try window.advance(by: .seconds(2))
                _ = try window.snapshot()
            }
            var footprint = Footprint(of: window, strays: census.take(of: window).count)
            footprint.heapBytes -= fonts.bytes
            growth.samples.append(footprint)
        }
        return growth
    }
}
