import CasementTesting
import Testing

/// In the box font at size 10, a character is 10 wide and a line 10 tall: ascent 8, descent 2, cap height 7.
@MainActor struct TextLayoutTests {
    func size(width: CGFloat = 500, height: CGFloat = 500, scale: CGFloat = 1, _ view: some View) throws -> [CGFloat] {
        let window = try TestWindow(width: 600, height: 600, scale: scale, font: .boxes) {
            view.named("view").frame(width: width, height: height, alignment: .topLeading).boxes()
        }
        let frame = try window.frame(of: "view")
        return [frame.width, frame.height]
    }

    /// One character for each 10 × 10 cell of the window: # where there is a glyph.
    func cells(width: CGFloat, height: CGFloat, _ view: some View) throws -> [String] {
        let picture = try TestWindow(width: width, height: height, font: .boxes) {
            view.frame(width: width, height: height, alignment: .topLeading).boxes().foregroundColor(.black)
        }.snapshot()
        return stride(from: 4, to: picture.height, by: 10).map { y in
            String(stride(from: 5, to: picture.width, by: 10).map { picture[$0, y] == 0xFFFFFF ? "." : "#" })
        }
    }

    @Test(arguments: [1, 1.5, 2] as [CGFloat]) func textHugsOneLine(scale: CGFloat) throws {
        #expect(try size(scale: scale, Text("Hello")) == [50, 10])
    }

    @Test func linesBreakGreedilyAndCountTheirTrailingSpace() throws {
        #expect(try size(width: 85, Text("one two three")) == [80, 20])
        #expect(try cells(width: 80, height: 20, Text("one two three")) == ["###.###.", "#####..."])
    }

    @Test func widthNeverPassesTheProposal() throws {
        #expect(try size(width: 70, Text("one two three")) == [70, 20])
        #expect(try size(width: 4, Text("abc")) == [4, 30])
    }

    @Test func aLongWordBreaksBetweenCharacters() throws {
        #expect(try size(width: 45, Text("abcdefghij")) == [40, 30])
    }

    @Test func withNoWidthOnlyNewlinesBreak() throws {
        #expect(try size(width: 20, Text("one two\nsix").fixedSize()) == [70, 20])
    }

    @Test func lineSpacingGoesBetweenLines() throws { #expect(try size(Text("a\nb\nc").lineSpacing(4)) == [10, 38]) }

    @Test func onlyWholeLinesFitTheHeightButAtLeastOne() throws {
        #expect(try size(width: 40, height: 29, Text("aaa bbb ccc ddd")) == [40, 20])
        #expect(try size(width: 40, height: 3, Text("aaa bbb ccc ddd")) == [40, 10])
    }

    @Test func onlyAProposalOfZeroByZeroGivesNothing() throws {
        #expect(try size(width: 0, height: 0, Text("abc")) == [0, 0])
        #expect(try size(width: 100, height: 0, Text("abc")) == [30, 10])
    }

    @Test func lineLimitTruncatesAndTheInnermostWins() throws {
        #expect(try size(width: 40, Text("aaa bbb ccc ddd").lineLimit(2).lineLimit(3)) == [40, 20])
        #expect(try size(width: 40, Text("aaa bbb ccc ddd").lineLimit(0)) == [40, 10])
    }

    @Test func reservedLinesPassTheProposal() throws {
        #expect(try size(height: 15, Text("a").lineLimit(3, reservesSpace: true)) == [10, 30])
        #expect(try size(Text("a").lineLimit(2...4)) == [10, 20])
    }

    @Test func anEmptyTextIsOneLineTall() throws { #expect(try size(Text("")) == [0, 10]) }

    @Test func widthIsMeasuredAfterTheCut() throws {
        #expect(try size(width: 65, Text("abcdefghij").lineLimit(1)) == [60, 10])
    }

    @Test func theEllipsisGoesWhereTheModeSays() throws {
        let text = Text("a bcdefg hi").lineLimit(1)
        #expect(try cells(width: 50, height: 10, text) == ["#.###"])
        #expect(try cells(width: 50, height: 10, text.truncationMode(.head)) == ["##.##"])
    }

    @Test func alignmentIsWithinTheTextsOwnWidth() throws {
        let text = Text("aaaaa\nb")
        #expect(try cells(width: 70, height: 20, text.multilineTextAlignment(.center)) == ["#####..", "..#...."])
        #expect(try cells(width: 70, height: 20, text.multilineTextAlignment(.trailing)) == ["#####..", "....#.."])
    }

    @Test func sizeCategoryScalesStylesButNotFixedSizes() throws {
        // The body style is 17 at the default size and 33 at this one, so 17 × 33 ÷ 17 = 33.
        let custom = Text("ab").font(.custom("Casement Boxes", size: 17))
        #expect(try size(custom.environment(\.sizeCategory, .accessibilityLarge))[0] == 66)
        #expect(try size(Text("ab").environment(\.sizeCategory, .accessibilityLarge))[0] == 20)
    }

    @Test func textStylesHaveTheSizesOfMacOS() throws {
        let sizes: [(Font, CGFloat)] = [
            (.largeTitle, 26), (.title, 22), (.title2, 17), (.title3, 15), (.body, 13), (.callout, 12), (.caption, 10),
        ]
        for (font, points) in sizes { #expect(try size(Text("a").font(font))[0] == points) }
    }

    // MARK: Spacing and baselines

    /// At size 20 a line is 20, so t = 2: above text 4 + 2, and below it 20 + 2 − 14.
    @Test func defaultSpacingDependsOnTheNeighbours() throws {
        try check(
            width: 100, height: 94,
            frames: [
                "a": [nil, 0, nil, 20], "A": [nil, 26, nil, 20], "B": [nil, 46, nil, 20], "b": [nil, 74, nil, 20],
            ]
        ) {
            VStack {
                Color.red.frame(height: 20).named("a")
                Text("A")
                Text("B")
                Color.red.frame(height: 20).named("b")
            }
            .boxes(20)
        }
    }

    @Test func paddingAndFramesMakeTextOrdinary() throws {
        #expect(
            try size(
                VStack {
                    Text("a").padding(.bottom, 1)
                    Text("b").frame(height: 10)
                }) == [10, 29])
        #expect(
            try size(
                VStack {
                    Text("a").frame(width: 30)
                    Text("b").padding(.bottom, 1)
                }) == [30, 21])
    }

    @Test func aSpacerAddsNoGapBesideText() throws {
        #expect(
            try size(
                VStack {
                    Text("a")
                    Spacer()
                    Text("b")
                }.fixedSize()) == [10, 28])
        #expect(
            try size(
                HStack {
                    Text("a")
                    Text("b")
                }) == [28, 10])
    }

    @Test func firstBaselinesLineUp() throws {
        try check(
            width: 100, height: 44, frames: ["A": [nil, 0, 30, 30], "b": [nil, 16, nil, 20], "box": [nil, 19, 5, 5]]
        ) {
            HStack(alignment: .firstTextBaseline) {
                Text("A").boxes(30)
                Text("b\nb").named("b")
                Color.red.frame(width: 5, height: 5).named("box")
            }
            .frame(height: 44, alignment: .top)
        }
    }

    @Test func lastBaselinesPassThroughPaddingAndStacks() throws {
        // The column's last baseline is 3 + 10 + 8 = 21, and the large text's is 24.
        try check(width: 100, height: 50, frames: ["A": [nil, 0, 30, 30], "c": [nil, 16, 10, 10]]) {
            HStack(alignment: .lastTextBaseline) {
                Text("A").boxes(30)
                VStack {
                    Text("b")
                    Text("c")
                }.padding(3)
            }
            .frame(height: 50, alignment: .top)
        }
    }

    // MARK: Text in stacks

    @Test func twoLongTextsShareWhatAnImageLeaves() throws {
        // 230 − 20 − 80 leaves 65 each. The shorter goes first and takes 60, which leaves the other 70.
        try check(
            width: 230, height: 120,
            frames: ["image": [0, 20, 80, 80], "long": [90, 0, 70, 120], "short": [170, nil, 60, 30]]
        ) {
            HStack(spacing: 10) {
                Color.red.frame(width: 80, height: 80).named("image")
                Text(String(repeating: "abcdefg", count: 30)).named("long")
                Text(String(repeating: "abc", count: 6)).named("short")
            }
        }
    }

    @Test func priorityDecidesWhichTextIsCut() throws {
        func row(_ priority: Double) -> some View {
            HStack(spacing: 0) {
                Text("abcdefgh").named("a")
                Text("abcdefghij").layoutPriority(priority).named("b")
            }
            .lineLimit(1)
        }
        try check(width: 140, height: 10, frames: ["a": [0, 0, 70, 10], "b": [70, 0, 70, 10]]) { row(0) }
        try check(width: 140, height: 10, frames: ["a": [0, 0, 40, 10], "b": [40, 0, 100, 10]]) { row(1) }
    }

    @Test func fixedSizeMakesColumnsEquallyTall() throws {
        try check(width: 100, height: 100, frames: ["a": [0, 35, 20, 30], "b": [20, 35, 80, 30]]) {
            HStack(spacing: 0) {
                Text("ab").frame(maxHeight: .infinity).named("a")
                Text("abcdefg abcdefg abcdefg").frame(maxHeight: .infinity).named("b")
            }
            .fixedSize(horizontal: false, vertical: true)
        }
    }

    @Test func aColumnCutsTextBeforeARigidView() throws {
        try check(width: 40, height: 55, frames: ["text": [0, nil, 40, 20], "box": [0, nil, 40, 30]]) {
            VStack(spacing: 0) {
                Text("aaa bbb ccc ddd").named("text")
                Color.red.frame(height: 30).named("box")
            }
        }
    }

    @Test func aParagraphWrapsInAScrollView() throws {
        try check(width: 200, height: 30, frames: ["text": [0, 0, 200, 100]]) {
            ScrollView { Text(String(repeating: "abcd ", count: 39) + "abcd").named("text") }
        }
    }
}
