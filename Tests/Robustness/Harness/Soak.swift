import Testing

@testable import CasementTesting

/// Lets a monkey loose on a scene, and checks that memory stays flat.
protocol Soak: Trial {
    var events: Int { get }
}

extension Soak {
    var seconds: Int { 60 + events / 20 }
}

@MainActor extension Soak {
    private static var sampleCount: Int { 20 }

    /// - Parameter disturb: Changes the scene's data from outside, now and then.
    func soak(_ scene: some View, named name: String, disturb: @MainActor () async throws -> Void = {}) async throws {
        try Data((1...3000).map { "\($0) a line\n" }.joined().utf8).write(to: URL(filePath: Monkey.fileName))
        var census = Census()
        let samples = try await play(scene, named: name, disturb: disturb, census: &census)
        try await Task.sleep(for: .milliseconds(100))
        #expect(census.survivors.isEmpty, "\(name) outlives its window: \(Set(census.outermost).sorted().prefix(12))")

        // What shows differs from sample to sample, but a leak raises the floor.
        func floor(_ figure: KeyPath<Footprint, Int>, quarter: Int) -> Int {
            samples.dropFirst(quarter * Self.sampleCount / 4).prefix(Self.sampleCount / 4).map { $0[keyPath: figure] }
                .min() ?? 0
        }
        let budgets: [(KeyPath<Footprint, Int>, Int)] = [
            (\Footprint.heapBytes, 4 << 20), (\.pixmapBytes, 16 << 20), (\.serverResources, 1000), (\.strays, 200),
        ]
        for (figure, budget) in budgets {
            #expect(floor(figure, quarter: 3) - floor(figure, quarter: 1) < budget, "\(name) grows: \(samples)")
        }
        let floors = budgets.map { figure, _ in (0..<4).map { floor(figure, quarter: $0) } }
        print(
            "\(name): \(events) events. By quarter: heap KiB \(floors[0].map { $0 >> 10 }),",
            "pixmap KiB \(floors[1].map { $0 >> 10 }), X resources \(floors[2]), strays \(floors[3])")
    }

    private func play(
        _ scene: some View, named name: String, disturb: @MainActor () async throws -> Void, census: inout Census
    ) async throws -> [Footprint] {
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
        var samples: [Footprint] = []
        for sample in 1...Self.sampleCount {
            while monkey.eventCount < events * sample / Self.sampleCount {
                Cap.note("\(name), event \(monkey.eventCount)")
                for _ in 0..<4 { try monkey.act() }
                try await disturb()
                await Task.yield()
            }
            try window.resize(width: 900, height: 640)
            try window.advance(by: .seconds(2))
            _ = try window.snapshot()
            samples.append(Footprint(of: window, strays: census.take(of: window).count))
        }
        return samples
    }
}
