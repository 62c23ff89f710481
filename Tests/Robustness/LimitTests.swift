import Testing

@testable import CasementTesting

@Suite(.serialized) struct LimitTests {
    @Test func viewsNestTwoThousandDeep() async throws {
        for kind in Nest.Kind.allCases { try await DeepTrial(kind: kind, levels: 2000).isolated() }
    }

    @Test func aViewThatContainsItselfEndsTheProgramAndIsNamed() async throws {
        for kind in Nest.Kind.allCases {
            let errors = try await DeepTrial(kind: kind, levels: .max).isolated(endsWith: .exitCode(1))
            #expect(errors.contains("Does Nest contain itself"), "\(kind): \(errors.suffix(300))")
        }
    }

    @Test func aLargeViewThatContainsItselfIsNamedBeforeTheStackIsFull() async throws {
        let errors = try await HeavyTrial().isolated(endsWith: .exitCode(1))
        #expect(errors.contains("Heavy contain itself"), "\(errors.suffix(300))")
    }

    @Test func hugeLayersAndPicturesCostWhatTheWindowDoes() async throws { try await SizeTrial().isolated() }
}

struct Nest: View {
    enum Kind: CaseIterable, Codable {
        case plain, stacks, overlays, readers, layers, lazy
    }

    let kind: Kind
    let levels: Int

    var body: some View { levels == 0 ? AnyView(Counter()) : wrapped(Nest(kind: kind, levels: levels - 1)) }

    private func wrapped(_ inner: Nest) -> AnyView {
        switch kind {
        case .plain: AnyView(inner)
        case .stacks where levels.isMultiple(of: 2):
            AnyView(
                HStack(spacing: 0) {
                    inner
                    Spacer(minLength: 0)
                }.padding(0))
        case .stacks:
            AnyView(
                VStack(spacing: 0) {
                    inner
                    Spacer(minLength: 0)
                }.frame(maxWidth: .infinity))
        case .overlays: AnyView(Color.white.overlay(inner))
        case .readers: AnyView(GeometryReader { _ in inner })
        case .layers: AnyView(ZStack { inner }.clipped().offset(x: 0).environment(\.lineSpacing, 0))
        case .lazy: AnyView(LazyVStack { inner })
        }
    }

    private struct Counter: View {
        @State private var count = 0

        var body: some View { Button("Count \(count)") { count += 1 } }
    }
}

struct DeepTrial: Trial {
    let kind: Nest.Kind
    let levels: Int

    func run() throws {
        let window = try TestWindow(width: 200, height: 100) { Nest(kind: kind, levels: levels) }
        try window.click("Count 0")
        try window.resize(width: 220, height: 120)
        try window.press(.tab)
        #expect(window.contains("Count 1"))
    }
}

struct HeavyTrial: Trial {
    private struct Heavy: View {
        var ballast = InlineArray<8192, Int>(repeating: 0)

        var body: some View { AnyView(Heavy()) }
    }

    func run() throws { _ = try TestWindow(width: 10, height: 10) { Heavy() } }
}

struct SizeTrial: Trial {
    func run() throws {
        #expect(throws: TestFailure.self) { try TestWindow(width: 16_385, height: 10) { Color.red } }
        #expect(ImageRenderer(content: Color.red.frame(width: 1e6, height: 1e6)).cgImage == nil)
        #expect(ImageRenderer(content: Color.red.frame(width: 16_000, height: 16_000)).cgImage == nil)
        let red = Color(red: 1, green: 0, blue: 0)
        let huge = ZStack {
            red
            Text("a").offset(x: 5000)
        }.frame(width: 1e6, height: 1e6)
        let layers = [
            AnyView(huge.blur(radius: 4)), AnyView(huge.shadow(radius: 1e5)), AnyView(huge.mask(Circle().fill(.black))),
            AnyView(huge.drawingGroup().rotationEffect(.degrees(30))), AnyView(huge.saturation(1.01)),
            AnyView(huge.blur(radius: 4).scaleEffect(0.001)),
        ]
        for (index, layer) in layers.enumerated() {
            Cap.note("layer \(index)")
            let window = try TestWindow(width: 200, height: 100) { layer }
            #expect(try window.snapshot()[100, 50] == 0xFF0000, "layer \(index)")
            #expect(Footprint(of: window).pixmapBytes < 64 << 20, "layer \(index)")
        }
    }
}
