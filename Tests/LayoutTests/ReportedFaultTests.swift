import CasementTesting
import Testing

/// Layout faults that users of other SwiftUI look-alikes have reported.
@MainActor struct ReportedFaultTests {
    @Observable final class Model {
        var flag = false
    }

    @Test func absentViewsTakeNoSpacing() throws {
        let model = Model()
        try check(width: 100, height: 100, frames: ["stack": [45, 45, 10, 10]]) {
            VStack(spacing: 20) {
                Text("a")
                if model.flag { Text("b") }
                ForEach(0..<0) { _ in Text("c") }
                Group {}.padding()
            }
            .named("stack")
        }
    }

    @Test func aSpacerPushesButtonsToTheTrailingEdge() throws {
        let window = try TestWindow(width: 400, height: 100) {
            HStack {
                Spacer()
                Button("Cancel") {}
                Button("Save") {}
            }
            .frame(maxWidth: .infinity)
        }
        #expect(try window.frame(of: "Save").maxX == 400)
        #expect(try window.frame(of: "Cancel").maxX == window.frame(of: "Save").minX - 8)
    }

    @Test func aSpacerPushesInASheetToo() throws {
        let window = try TestWindow(width: 600, height: 300) {
            Color.clear.sheet(isPresented: .constant(true)) {
                Color.gray.frame(width: 400, height: 50).named("form")
                HStack {
                    Spacer()
                    Button("Cancel") {}
                    Button("Save") {}
                }
                .frame(maxWidth: .infinity)
            }
        }
        #expect(try window.frame(of: "Save").maxX == window.frame(of: "form").maxX)
    }

    @Test func aLoneSymbolIsNotCutAtItsOwnWidth() throws {
        let heart = Text("♥").font(.largeTitle)
        let shown = try TestWindow(width: 200, height: 100) { heart }.snapshot()
        #expect(try shown == TestWindow(width: 200, height: 100) { heart.fixedSize() }.snapshot())
        #expect(try shown != TestWindow(width: 200, height: 100) { Text("…").font(.largeTitle) }.snapshot())
        #expect(shown[100, 50] & 255 < 128, "A heart is solid in the middle.")
    }

    @Test(arguments: [1, 1.25, 1.5] as [CGFloat]) func placementDividesSpaceAsMeasurementDid(scale: CGFloat) throws {
        let row = HStack(spacing: 16) {
            Toggle("Remember me", isOn: .constant(true)).named("a")
            Toggle("Remember me", isOn: .constant(true)).named("b")
        }
        let roomy = try TestWindow(width: 400, height: 60, scale: scale) { row }
        let exact = try TestWindow(width: 400, height: 60, scale: scale) { row.fixedSize().hidden().overlay { row } }
        #expect(try abs(roomy.frame(of: "a").width - roomy.frame(of: "b").width) <= 1)
        #expect(try roomy.snapshot() == exact.snapshot())
    }

    @Test func aTitleAboveBodyTextHasNoGap() throws {
        let window = try TestWindow(width: 200, height: 100, font: .boxes) {
            VStack {
                Text("Title").font(.title)
                Text("Body")
            }
        }
        #expect(try window.frame(of: "Title").maxY == window.frame(of: "Body").minY)
    }

    @Test func aScrollBarTakesNoWidthAndSoCannotFlicker() throws {
        let window = try TestWindow(width: 100, height: 99) {
            ScrollView { Color.white.aspectRatio(1, contentMode: .fit).named("content") }
        }
        try window.expect(["content": [0, 0, 100, 100]])
        #expect(try window.snapshot()[94, 50] != 0xFFFFFF)
        #expect(try window.work { try window.advance(by: .seconds(1)) }.pixelsPainted == 0)
    }

    @Test(arguments: [.infinity, .nan, -1, 1e12] as [CGFloat]) func wildLengthsNeitherTrapNorDisturbNeighbours(
        length: CGFloat
    ) throws {
        let window = try TestWindow(width: 100, height: 100) {
            ScrollView {
                Color.black.frame(height: 10)
                GeometryReader { proxy in
                    Color.red.frame(width: length, height: proxy.size.height * length).border(.blue)
                }
                .offset(y: 1e13).padding(length).frame(minWidth: length, maxHeight: length).frame(width: 100, height: 0)
            }
        }
        #expect(try window.snapshot()[50, 5] == 0)
        #expect(window.work {}.measurements == 0)
    }

    @Test func anUpdateLaysOutAsTheFirstDisplayDid() throws {
        let model = Model()
        let window = try TestWindow(width: 100, height: 100) {
            ZStack {
                VStack {
                    Text("top").opacity(model.flag ? 0.5 : 1)
                    if !model.flag { Spacer() }
                }
            }
        }
        let first = try window.snapshot()
        model.flag = true
        #expect(try window.snapshot() != first)
        model.flag = false
        for isActive in [false, true] { window.setActive(isActive) }
        #expect(try window.snapshot() == first)
    }

    @Test func contentFarTallerThanX11sCoordinatesDrawsRight() throws {
        let window = try TestWindow(width: 100, height: 100) {
            ScrollView(showsIndicators: false) {
                Color.black.frame(height: 100_000).border(.white, width: 2).background(.red)
            }
        }
        for step in [32_700, 100, 32_700, 100] as [CGFloat] {
            try window.scroll(y: step)
            let picture = try window.snapshot()
            #expect((0..<100).allSatisfy { picture[1, $0] == 0xFFFFFF && picture[50, $0] == 0 })
        }
        try window.scroll(y: 1e6)
        #expect(try window.snapshot()[50, 98] == 0xFFFFFF && window.snapshot()[50, 97] == 0)
    }
}
