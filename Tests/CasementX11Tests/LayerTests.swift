import CasementGraphics
import Testing

@testable import CasementX11

@MainActor struct LayerTests {
    let everywhere = rect(0, 0, 100, 100)

    /// The share of a Gaussian that lies beyond `distance` from its middle.
    func tail(_ distance: Double, sigma: Float) -> Double { erfc(distance / Double(sigma) / 2.0.squareRoot()) / 2 }

    @Test func opacityAppliesToTheGroupAndNotToEachItem() throws {
        let picture = try Shared.picture([
            .layer(.opacity(0.4), [.box(rect(0, 0, 60, 60)), .box(rect(30, 30, 60, 60))])
        ])
        #expect([picture[10, 10], picture[45, 45]] == [0x999999, 0x999999])
    }

    @Test(arguments: [false, true]) func aRoundedClipHasTheOutlineOfARoundedBox(isInGroup: Bool) throws {
        let frame = rect(10, 10, 70, 50)
        let clip = DrawItem.layer(.roundedClip(cornerRadius: 12), in: frame, [.box(rect(-50, -50, 200, 200))])
        let picture = try Shared.picture(isInGroup ? [.layer(.blend(.normal), [clip])] : [clip])
        let box = try Shared.picture([.box(frame, radius: 12)])
        #expect(zip(picture.pixels, box.pixels).allSatisfy { abs(Int($0 & 255) - Int($1 & 255)) <= 1 })
    }

    @Test func aMaskKeepsWhatItCoversByItsAlpha() throws {
        let picture = try Shared.picture([
            .layer(.mask([.box(rect(20, 20, 10, 10), .red.opacity(0.4))]), [.box(everywhere)])
        ])
        #expect(picture.inkedBounds == rect(20, 20, 10, 10))
        #expect(picture[25, 25] == 0x999999)
    }

    @Test func enlargedTextAndBoxesStayCrisp() throws {
        let items: [DrawItem] = [.text(try Shared.text("a", isBoxes: true)), .box(rect(0, 10, 5, 1))]
        let picture = try Shared.picture([.transformed(CGAffineTransform(scaleX: 8, y: 8), items)])
        #expect(abs(picture.inkedArea - (8 * 7 + 5) * 64) < 2)
        #expect(picture.pixels.allSatisfy { !(8..<248).contains($0 & 255) })
    }

    @Test func aRotationTurnsClipsImagesAndNestedLayersWithIt() throws {
        let items: [DrawItem] = [
            .box(everywhere).clipped(to: rect(0, 0, 40, 10)),
            .layer(
                .opacity(1), in: rect(0, 20, 0, 0), [.image(Bitmap(2, 2) { _, _ in 0xFF00_0000 }, rect(0, 0, 40, 10))]),
        ]
        let quarterTurn = CGAffineTransform(a: 0, b: 1, c: -1, d: 0, tx: 60, ty: 5)
        let picture = try Shared.picture([.transformed(quarterTurn, items)])
        #expect(picture.inkedBounds == rect(30, 5, 30, 40))
        #expect(picture.inkedArea == 800)
    }

    @Test func perspectiveMakesATrapezium() throws {
        var transform = ProjectionTransform()
        transform.m13 = 0.01
        // The right edge, at depth 2, goes to x = 50 and is 50 tall.
        #expect(abs(try Shared.picture([.layer(.transform(transform), [.box(everywhere)])]).inkedArea - 3750) < 40)
    }

    @Test(arguments: [1, 2.5, 4, 9, 30] as [Float]) func aBlurredEdgeIsGaussian(sigma: Float) throws {
        let picture = try Shared.picture([.layer(.blur(sigma: sigma), [.box(rect(-900, -900, 950, 2000))])])
        #expect((0..<100).allSatisfy { abs(picture.ink($0, 50) - tail(Double($0) - 49.5, sigma: sigma)) < 0.025 })
    }

    @Test(arguments: [false, true]) func aShadowIsTheBlurredSilhouetteMoved(isBox: Bool) throws {
        let frame = rect(-1000, -1000, 2000, 1040)
        let shape: DrawItem = isBox ? .box(frame, .red, radius: 9) : .image(Bitmap(1, 1) { _, _ in 0xFFFF_0000 }, frame)
        let shadow = Layer.Effect.shadow(.black, sigma: 6, offset: PixelPoint(x: 0, y: 20))
        let picture = try Shared.picture([.layer(shadow, [shape])], 400, 100)
        #expect(picture[5, 39] == 0xFF0000)
        for x in stride(from: 0, to: 400, by: 7) {
            #expect((40..<100).allSatisfy { abs(picture.ink(x, $0) - tail(Double($0) - 59.5, sigma: 6)) < 0.025 })
        }
    }

    @Test func cardsOfAnySizeShareOneShadow() throws {
        let window = try Shared.window(600, 600)
        let misses = window.connection.painter.shadows.misses
        for side in [300, 340, 500] {
            let card: [DrawItem] = [.box(rect(0, 0, side, side), .white, radius: 11), .box(rect(20, 20, 9, 9))]
            window.present([.layer(.shadow(.black, sigma: 3.25, offset: .zero), card)])
        }
        #expect(window.connection.painter.shadows.misses == misses + 1)
    }

    @Test func aColourMatrixWorksOnStraightColour() throws {
        let redToBlue: [Float] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 0, 0, 0, 1, 0]
        let picture = try Shared.picture([
            .layer(.colorMatrix(redToBlue), [.box(everywhere, .red.opacity(0.4), radius: 30)])
        ])
        #expect([picture[50, 50], picture[0, 0]] == [0x99FFFF, 0xFFFFFF])
    }

    @Test(
        arguments: [
            (BlendMode.multiply, 0x333333), (.screen, 0xBBBBBB), (.darken, 0x555555), (.lighten, 0x999999),
            (.difference, 0x444444), (.plusLighter, 0xEEEEEE),
        ] as [(BlendMode, UInt32)])
    func blendModesFollowTheirFormulas(mode: BlendMode, expected: UInt32) throws {
        let top = DrawItem.layer(.blend(mode), [.box(everywhere, RGBA(hex: 0x555555))])
        let picture = try Shared.picture([.box(everywhere, RGBA(hex: 0x999999)), top])
        #expect(picture[50, 50] == expected)
    }

    @Test(arguments: [.nan, .infinity, -.infinity, 1e30, -1e30, 1e9, 1e-30, 0, -5] as [CGFloat])
    func absurdNumbersHarmNothingElse(value: CGFloat) throws {
        let (number, whole, point) = (Float(value), PixelRect.integer(value), CGPoint(x: value, y: value))
        let content: [DrawItem] = [
            .box(rect(5, 5, 40, 40), radius: 4), .text(try Shared.text("a🙂")),
            .image(Bitmap(2, 2) { _, _ in 0xFF00_0000 }, rect(0, 0, 9, 9)),
        ]
        var perspective = ProjectionTransform()
        perspective.m23 = value
        let curve = Path {
            $0.move(to: .zero)
            $0.addCurve(to: CGPoint(x: 50, y: 50), control1: point, control2: CGPoint(x: -value, y: 9))
        }
        let effects: [Layer.Effect] = [
            .opacity(number), .roundedClip(cornerRadius: number), .blur(sigma: number), .transform(perspective),
            .shadow(.black, sigma: number, offset: PixelPoint(x: whole, y: 0)), .colorMatrix([number]),
            .colorMatrix(Array(repeating: number, count: 20)),
            .transform(ProjectionTransform(CGAffineTransform(scaleX: value, y: 1))),
            .transform(ProjectionTransform(CGAffineTransform(translationX: value, y: 0.5))),
        ]
        let gradients: [GradientPaint.Geometry] = [
            .linear(start: .zero, end: point), .radial(center: point, startRadius: value, endRadius: 5),
            .angular(center: .zero, start: .radians(value), end: .radians(1)),
        ]
        let strokes = [
            StrokeStyle(lineWidth: value, lineCap: .round), StrokeStyle(miterLimit: value, dash: [value, 3]),
            StrokeStyle(dash: [value]), StrokeStyle(dash: [2], dashPhase: value),
        ]
        var items: [DrawItem] = [.box(rect(0, 0, whole, whole), radius: number, border: Int32(clamping: whole))]
        items += [.path(curve), .image(Bitmap(1, 1) { _, _ in 0 }, rect(-whole / 2, 0, whole, whole))]
        items += effects.map { .layer($0, in: everywhere, content) }
        items += gradients.map { .path(.square(50), .gradient($0)) }
        items += strokes.map { .path(curve, stroke: $0) }
        for index in items.indices { items[index].bounds = rect(0, 0, 60, 60) }
        let picture = try Shared.picture(items + [.box(rect(70, 70, 9, 9), .red)])
        #expect([picture[75, 75], picture[65, 65]] == [0xFF0000, 0xFFFFFF])
        #expect(Diagnostics.messages(containing: "refused request").isEmpty)
    }
}
