import CasementTesting
import TestSupport
import Testing

/// Laws that hold for every view tree, tried on seeded random ones.
@MainActor struct PropertyTests {
    /// `PROPERTY_SEEDS=5000` tries more.
    nonisolated static let seeds = 0..<(ProcessInfo.processInfo.environment["PROPERTY_SEEDS"].flatMap(Int.init) ?? 100)

    @Observable final class Model {
        var plan: Blueprint
        var generation = 0

        init(_ plan: Blueprint) { self.plan = plan }
    }

    func show(
        _ model: Model, size: CGSize, scale: CGFloat = 1, transposed: Bool = false,
        direction: LayoutDirection = .leftToRight
    )
        throws -> (window: TestWindow, log: FrameLog)
    {
        let log = FrameLog()
        let window = try TestWindow(width: size.width, height: size.height, scale: scale, font: .boxes) {
            // The ZStack keeps out the window's own implicit stack, which is neither mirrored nor transposed.
            ZStack { BlueprintView(plan: model.plan, isTransposed: transposed, log: log) }
                .id(model.generation).boxes().environment(\.layoutDirection, direction)
        }
        #expect(window.work {}.measurements == 0, "\(model.plan) has not settled")
        return (window, log)
    }

    /// A lazy container in a scroll view estimates what it has not built, so its history shows; `LazyTests` covers it.
    @Test(arguments: seeds) func updatedTreeEqualsFreshTree(seed: Int) throws {
        var generator = SeededGenerator(seed)
        let excluded: [Blueprint.Kind] = seed.isMultiple(of: 2) ? [.scroll] : [.lazyColumn, .lazyGrid]
        let kinds = Blueprint.Kind.allCases.filter { !excluded.contains($0) }
        let model = Model(.random(depth: 4, kinds: kinds, using: &generator))
        let scale: CGFloat = generator.pick([1, 1.25, 1.5, 2])
        var size = CGSize(width: 200, height: 160)
        let (window, log) = try show(model, size: size, scale: scale)
        for step in 0..<10 {
            switch generator.below(5) {
            case 0:
                size = CGSize(width: 40 + 4 * generator.below(60), height: 40 + 4 * generator.below(60))
                try window.resize(width: size.width, height: size.height)
            case 1:
                // A fresh tree is scrolled likewise. Afterwards this one starts again, unscrolled.
                let fresh = try show(model, size: size, scale: scale).window
                try fresh.scroll(y: 36)
                try window.scroll(y: 36)
                try #require(try window.snapshot() == fresh.snapshot(), "step \(step): \(model.plan)")
                window.movePointer(to: CGPoint(x: -1, y: -1))
                model.generation += 1
            default: model.plan.mutate(kinds: kinds, using: &generator)
            }
            let fresh = try show(model, size: size, scale: scale)
            try #require(try window.snapshot() == fresh.window.snapshot(), "step \(step): \(model.plan)")
            try #require(log.matches(fresh.log), "step \(step): \(model.plan)")
        }
    }

    @Test(arguments: seeds) func rightToLeftIsTheMirrorImage(seed: Int) throws {
        var generator = SeededGenerator(seed)
        let model = Model(.random(depth: 4, kinds: Blueprint.Kind.allCases, using: &generator))
        let size = CGSize(width: 231, height: 170)
        let (plain, mirrored) = (try show(model, size: size), try show(model, size: size, direction: .rightToLeft))
        defer { withExtendedLifetime((plain, mirrored)) {} }
        #expect(
            plain.log.matches(mirrored.log) { $0.offsetBy(dx: size.width - $0.maxX - $0.minX, dy: 0) }, "\(model.plan)")
    }

    /// Left out: text, and whatever has a direction of its own, such as a divider with no stack or an implicit `VStack`.
    @Test(arguments: seeds) func rowsAreColumnsTransposed(seed: Int) throws {
        var generator = SeededGenerator(seed)
        let excluded: [Blueprint.Kind] = [.text, .divider, .scroll, .grid, .anyLayout, .lazyColumn, .lazyGrid]
        let model = Model(
            .random(depth: 4, kinds: Blueprint.Kind.allCases.filter { !excluded.contains($0) }, using: &generator))
        let plain = try show(model, size: CGSize(width: 231, height: 170))
        let transposed = try show(model, size: CGSize(width: 170, height: 231), transposed: true)
        defer { withExtendedLifetime((plain, transposed)) {} }
        #expect(
            plain.log.matches(transposed.log) { CGRect(x: $0.minY, y: $0.minX, width: $0.height, height: $0.width) },
            "\(model.plan)")
    }

    /// Colours that tile the window leave no pixel of its background and blend none.
    @Test(arguments: [1, 1.25, 1.5, 2] as [CGFloat], 0..<15) func neighboursStayFlush(scale: CGFloat, seed: Int) throws
    {
        var generator = SeededGenerator(seed)
        func tiling(depth: Int) -> AnyView {
            guard depth > 0 else { return AnyView(generator.pick([Color.black, Color(red: 1, green: 0, blue: 0)])) }
            let tiles = (0..<2 + generator.below(4)).map { _ in tiling(depth: depth - 1) }
            let layout =
                depth.isMultiple(of: 2) ? AnyLayout(HStackLayout(spacing: 0)) : AnyLayout(VStackLayout(spacing: 0))
            return AnyView(layout { ForEach(tiles.indices, id: \.self) { tiles[$0] } })
        }
        let view = tiling(depth: 4)
        let (width, height) = (CGFloat(90 + generator.below(20)), CGFloat(50 + generator.below(20)))
        let picture = try TestWindow(width: width, height: height, scale: scale) { view }.snapshot()
        let colors = Set((0..<picture.height).flatMap { y in (0..<picture.width).map { picture[$0, y] } })
        #expect(colors.isSubset(of: [0x000000, 0xFF0000]))
    }
}
