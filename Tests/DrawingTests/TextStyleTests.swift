import CasementTesting
import Testing

@MainActor struct TextStyleTests {
    @Test func joinedTextsKeepTheirFontsAndColoursOnOneBaseline() throws {
        let text = (Text("a").foregroundColor(Color(red)) + Text("b").font(.system(size: 20))).foregroundStyle(
            Color(blue))
        #expect(try size(of: text) == [30, 20])
        try pixels(of: text).expect([[5, 13]: red, [5, 4]: white, [20, 13]: blue, [20, 6]: blue, [5, 17]: white])
    }

    @Test func aSumOfManyTextsShowsThemAll() throws {
        let sum = (0..<20_000).reduce(Text("")) { text, _ in text + Text("x") }
        #expect(try string(of: sum).count == 20_000)
    }

    @Test func spacingAndOffsetChangeTheSize() throws {
        #expect(try size(of: Text("abc").kerning(2)) == [36, 10])
        #expect(try size(of: Text("abc").kerning(2).tracking(5)) == [45, 10])
        #expect(try size(of: Text("a") + Text("b").baselineOffset(4)) == [20, 14])
    }

    @Test func eachViewModifierDrawsAsItsTextTwin() throws {
        let text = Text("Will 11").font(.system(size: 16))
        let group = VStack { text }
        let twins: [(Text, any View)] = [
            (text.bold(), group.bold()), (text.italic(), group.italic()), (text.underline(), group.underline()),
            (text.strikethrough(color: .red), group.strikethrough(color: .red)), (text.kerning(2), group.kerning(2)),
            (text.tracking(3), group.tracking(3)), (text.monospaced(), group.monospaced()),
            (text.fontDesign(.serif), group.fontDesign(.serif)),
            (text.foregroundStyle(.red), group.foregroundStyle(.red)),
            (text.foregroundStyle(.secondary), group.foregroundStyle(.secondary)),
        ]
        let plain = try pixels(of: text, font: .dejaVuSans)
        for (index, (own, inherited)) in twins.enumerated() {
            let drawn = try pixels(of: own, font: .dejaVuSans)
            #expect(drawn != plain, "modifier \(index)")
            #expect(try drawn == pixels(of: AnyView(inherited), font: .dejaVuSans), "modifier \(index)")
        }
        #expect(try pixels(of: VStack { text.underline(false) }.underline(), font: .dejaVuSans) == plain)
    }

    @Test func linesHaveTheirOwnColoursAndPatterns() throws {
        let image = try pixels(
            of: Text("abcd").underline(color: Color(red)).strikethrough(pattern: .dot, color: Color(blue)))
        let (under, through) = (image.points { $0 == red }, image.points { $0 == blue })
        #expect(Set(under.map(\.x)) == Set(0..<40))
        #expect(Set(through.map(\.x)).count == 20)
        #expect(under.allSatisfy { $0.y >= 8 } && through.allSatisfy { $0.y < 8 })
    }

    @Test func textCaseAppliesToEveryPart() throws {
        #expect(try string(of: (Text("straße ") + Text("**b**")).textCase(.uppercase)) == "STRASSE B")
        #expect(try string(of: Text("Ab").textCase(nil).textCase(.lowercase)) == "Ab")
    }

    @Test func textShrinksToFitButNoFurtherThanAllowed() throws {
        let text = Text("abcde").font(.system(size: 20)).lineLimit(1)
        #expect(try size(of: text.minimumScaleFactor(0.1).frame(maxWidth: 50)) == [50, 10])
        #expect(try size(of: text.minimumScaleFactor(0.75).frame(maxWidth: 50))[1] == 15)
    }

    @Test func aGradientRunsAcrossTheText() throws {
        let ramp = LinearGradient(colors: [Color(red), Color(blue)], startPoint: .leading, endPoint: .trailing)
        try pixels(of: Text("aaaaaaaaaa").foregroundStyle(ramp)).expect([
            [5, 5]: 0xF1000E, [95, 5]: 0x0B00F4, [5, 15]: white,
        ])
    }

    @Test func imagesSitInTheLine() throws {
        let picture = Image(
            decorative: try CGImage(width: 12, height: 12, pixels: Array(repeating: 0xFFFF_0000, count: 144)), scale: 1)
        #expect(try size(of: Text("a\(picture)b")) == [32, 14])
        try pixels(of: Text("a\(picture)b")).expect([[10, 0]: red, [21, 11]: red, [15, 12]: white, [27, 9]: black])
        let symbol = Text(Image(systemName: "square.fill")).foregroundColor(Color(blue))
        try pixels(of: Text("a") + symbol).expect([[15, 5]: blue, [5, 6]: black])
    }

    @Test func aColourAnimates() throws {
        let isBlue = Model(false)
        let window = try show { Text("a").foregroundColor(Color(isBlue.value ? blue : red)) }
        withAnimation(.linear(duration: 1)) { isBlue.value = true }
        try window.advance(by: .seconds(0.5))
        try window.snapshot().expect([[5, 5]: 0x800080])
    }

    @Test func labelsFollowTheirStyle() throws {
        let label = Label {
            Text("ab")
        } icon: {
            Color(red).square(20)
        }
        #expect(try size(of: label) == [46, 20])
        try pixels(of: label).expect([[10, 10]: red, [31, 10]: black, [31, 2]: white])
        #expect(try size(of: label.labelStyle(.iconOnly)) == [20, 20])
        #expect(try size(of: label.labelStyle(.titleOnly)) == [20, 10])
        #expect(try size(of: label.labelStyle(.titleAndIcon).labelStyle(.iconOnly)) == [46, 20])
        #expect(try size(of: label.labelStyle(Padded()).labelStyle(.titleOnly).lineSpacing(3)) == [26, 16])
        #expect(try show { Label("Save", systemImage: "tray").labelStyle(.iconOnly) }.contains("Save"))
    }

    @Test(arguments: hostileNumbers) func hostileNumbersLeaveTheTextThere(number: CGFloat) throws {
        let window = try show {
            Text("a b").kerning(number)
            Text("a b").baselineOffset(number).underline(pattern: .dash)
            Text("a b c d e f g h i j").minimumScaleFactor(number).lineLimit(1)
            Text("\(Image(systemName: "star")) \(number)").font(.system(size: number))
            Text(Date(timeIntervalSince1970: number), style: .relative)
            Text(Date(timeIntervalSince1970: number), style: .time)
        }
        #expect(window.contains("a b"))
    }

    @Test func twoTextsOfOneNumberHaveTheSameBytes() {
        let texts = [7, 7].map { Text("Row \($0)") }
        texts.withUnsafeBytes { #expect($0.prefix($0.count / 2).elementsEqual($0.suffix($0.count / 2))) }
    }

    @Test func aTextIsSmall() { #expect(MemoryLayout<Text>.size <= 40) }
}

private struct Padded: LabelStyle {
    @Environment(\.lineSpacing) private var spacing

    func makeBody(configuration: Configuration) -> some View { Label(configuration).padding(spacing) }
}
