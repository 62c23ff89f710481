import CasementTesting
import Testing

@MainActor struct ArticleCases {
    // Documented. Article: "SwiftUI Layout System" (kean.blog, 2019)
    @Test func frameLargerThanImage() throws {
        try check(width: 200, height: 200, frames: ["a": [70, 70, 60, 60], "s": [60, 60, 80, 80]]) {
            Color.red.frame(width: 60, height: 60).named("a").frame(width: 80, height: 80).named("s")
        }
    }

    // Documented. Article: "SwiftUI Layout System" (kean.blog, 2019)
    @Test func frameTopLeading() throws {
        try check(width: 200, height: 200, frames: ["a": [60, 60, 60, 60], "s": [60, 60, 80, 80]]) {
            Color.red.frame(width: 60, height: 60).named("a").frame(width: 80, height: 80, alignment: .topLeading)
                .named("s")
        }
    }

    // Documented. Article: "SwiftUI Layout System" (kean.blog, 2019)
    @Test func frameResizableImage() throws {
        try check(width: 200, height: 200, frames: ["a": [60, 60, 80, 80]]) {
            Color.red.frame(
                minWidth: 0, idealWidth: 60, maxWidth: .infinity, minHeight: 0, idealHeight: 60, maxHeight: .infinity
            ).named("a").frame(width: 80, height: 80)
        }
    }

    // Documented. Article: "SwiftUI Layout System" (kean.blog, 2019)
    @Test func frameSmallerThanImage() throws {
        try check(width: 200, height: 200, frames: ["a": [70, 70, 60, 60], "s": [80, 60, 40, 80]]) {
            Color.red.frame(width: 60, height: 60).named("a").frame(width: 40, height: 80).named("s")
        }
    }

    // Documented. Article: "SwiftUI Layout System" (kean.blog, 2019)
    @Test func twoImagesIn200() throws {
        try check(
            width: 200, height: 140, frames: ["a": [15, 30, 80, 80], "b": [105, 30, 80, 80], "s": [15, 30, 170, 80]]
        ) {
            HStack(spacing: 10) {
                Color.red.frame(width: 80, height: 80).named("a")
                Color.green.frame(width: 80, height: 80).named("b")
            }.named("s")
        }
    }

    // Documented. Article: "SwiftUI Layout System" (kean.blog, 2019)
    @Test func twoImagesIn140() throws {
        try check(
            width: 140, height: 140,
            frames: ["a": [-15, 30, 80, 80], "b": [75, 30, 80, 80], "s": [-15, 30, 170, 80]]
        ) {
            HStack(spacing: 10) {
                Color.red.frame(width: 80, height: 80).named("a")
                Color.green.frame(width: 80, height: 80).named("b")
            }.named("s")
        }
    }

    // Documented. Article: "SwiftUI Layout System" (kean.blog, 2019)
    @Test func imageAndTwoTexts230() throws {
        try check(
            width: 230, height: 120, frames: ["a": [0, 20, 80, 80], "b": [90, 50, 65, 20], "c": [165, 50, 65, 20]]
        ) {
            HStack(spacing: 10) {
                Color.red.frame(width: 80, height: 80).named("a")
                Color.green.frame(minWidth: 0, idealWidth: 1200, maxWidth: 1200).frame(height: 20).named("b")
                Color.blue.frame(minWidth: 0, idealWidth: 420, maxWidth: 420).frame(height: 20).named("c")
            }
        }
    }

    // Documented. Article: "SwiftUI Layout System" (kean.blog, 2019)
    @Test func imageLast230() throws {
        try check(
            width: 230, height: 120, frames: ["a": [150, 20, 80, 80], "b": [0, 50, 65, 20], "c": [75, 50, 65, 20]]
        ) {
            HStack(spacing: 10) {
                Color.green.frame(minWidth: 0, idealWidth: 1200, maxWidth: 1200).frame(height: 20).named("b")
                Color.blue.frame(minWidth: 0, idealWidth: 420, maxWidth: 420).frame(height: 20).named("c")
                Color.red.frame(width: 80, height: 80).named("a")
            }
        }
    }

    // Derived. Article: "SwiftUI Layout System" (kean.blog, 2019)
    @Test func imageAndTwoTexts340() throws {
        try check(
            width: 340, height: 180, frames: ["a": [0, 50, 80, 80], "b": [90, 80, 120, 20], "c": [220, 80, 120, 20]]
        ) {
            HStack(spacing: 10) {
                Color.red.frame(width: 80, height: 80).named("a")
                Color.green.frame(minWidth: 0, idealWidth: 1200, maxWidth: 1200).frame(height: 20).named("b")
                Color.blue.frame(minWidth: 0, idealWidth: 420, maxWidth: 420).frame(height: 20).named("c")
            }
        }
    }

    // Derived. Article: "SwiftUI Layout System" (kean.blog, 2019)
    @Test func priorityText() throws {
        try check(
            width: 340, height: 180, frames: ["a": [0, 50, 80, 80], "b": [90, 80, 210, 20], "c": [310, 80, 30, 20]]
        ) {
            HStack(spacing: 10) {
                Color.red.frame(width: 80, height: 80).named("a")
                Color.green.frame(minWidth: 0, idealWidth: 1200, maxWidth: 1200).frame(height: 20).named("b")
                    .layoutPriority(1)
                Color.blue.frame(minWidth: 30, maxWidth: 420).frame(height: 20).named("c")
            }
        }
    }

    // Derived. Article: "SwiftUI Layout System" (kean.blog, 2019)
    @Test func titleBlockPushedLeading() throws {
        try check(width: 320, height: 70, frames: ["a": [16, 16, 40, 20], "b": [16, 36, 60, 18]]) {
            HStack {
                VStack(alignment: .leading, spacing: 0) {
                    Color.red.frame(width: 40, height: 20).named("a")
                    Color.green.frame(width: 60, height: 18).named("b")
                }.padding()
                Spacer()
            }
        }
    }

    // Recorded. Article on how an HStack lays out its children (Chris Eidhof and Florian Kugler, objc.io)
    @Test func threeRectangles() throws {
        try check(
            width: 400, height: 200,
            frames: ["a": [50, 50, 100, 100], "b": [150, 50, 100, 100], "c": [250, 50, 100, 100]]
        ) {
            HStack(spacing: 0) {
                Rectangle().fill(Color.red).named("a")
                Rectangle().fill(Color.blue).named("b")
                Rectangle().fill(Color.green).named("c")
            }.frame(width: 300, height: 100)
        }
    }

    // Recorded. Article on how an HStack lays out its children (Chris Eidhof and Florian Kugler, objc.io)
    @Test func max100Min100() throws {
        try check(
            width: 301, height: 200,
            frames: ["a": [63, 50, 75, 100], "b": [138, 50, 100, 100], "s": [63, 50, 175, 100]]
        ) {
            HStack(spacing: 0) {
                Rectangle().fill(Color.red).frame(maxWidth: 100).named("a")
                Rectangle().fill(Color.green).frame(minWidth: 100).named("b")
            }.named("s").frame(width: 150, height: 100)
        }
    }

    // Recorded. Article on how an HStack lays out its children (Chris Eidhof and Florian Kugler, objc.io)
    @Test func max100Min100Swapped() throws {
        try check(
            width: 301, height: 200,
            frames: ["a": [163, 50, 75, 100], "b": [63, 50, 100, 100], "s": [63, 50, 175, 100]]
        ) {
            HStack(spacing: 0) {
                Rectangle().fill(Color.green).frame(minWidth: 100).named("b")
                Rectangle().fill(Color.red).frame(maxWidth: 100).named("a")
            }.named("s").frame(width: 150, height: 100)
        }
    }

    // Recorded. Article on how an HStack lays out its children (Chris Eidhof and Florian Kugler, objc.io)
    @Test func max100Range90to200() throws {
        try check(
            width: 301, height: 200,
            frames: ["a": [68, 50, 75, 100], "b": [143, 50, 90, 100], "s": [68, 50, 165, 100]]
        ) {
            HStack(spacing: 0) {
                Rectangle().fill(Color.red).frame(maxWidth: 100).named("a")
                Rectangle().fill(Color.green).frame(minWidth: 90, maxWidth: 200).named("b")
            }.named("s").frame(width: 150, height: 100)
        }
    }

    // Derived. Notes: "How layout works" (jrasmusson), after Swift by Sundell's guide to the layout system
    @Test func iconWithDefaultPadding() throws {
        try check(width: 300, height: 400, frames: ["a": [125, 175, 50, 50], "b": [109, 159, 82, 82]]) {
            Color.red.named("a").frame(width: 50, height: 50).padding().named("b")
        }
    }

    // Derived. Notes: "How layout works" (jrasmusson), after Swift by Sundell's guide to the layout system
    @Test func spacersPushToCorner() throws {
        try check(width: 300, height: 400, frames: ["a": [32, 32, 50, 50], "b": [16, 16, 82, 82]]) {
            HStack {
                VStack {
                    Color.red.named("a").frame(width: 50, height: 50).padding().named("b")
                    Spacer()
                }
                Spacer()
            }.padding()
        }
    }

    // Derived. Notes: "How layout works" (jrasmusson), after Swift by Sundell's guide to the layout system
    @Test func titleCentred() throws {
        try check(
            width: 300, height: 400,
            frames: ["a": [32, 32, 50, 50], "b": [16, 16, 82, 82], "c": [106, 185, 120, 30]]
        ) {
            HStack {
                VStack {
                    Color.red.named("a").frame(width: 50, height: 50).padding().named("b")
                    Spacer()
                }
                Color.blue.frame(width: 120, height: 30).named("c")
                Spacer()
            }.padding()
        }
    }

    // Derived. Notes: "How layout works" (jrasmusson), after Swift by Sundell's guide to the layout system
    @Test func titleTop() throws {
        try check(
            width: 300, height: 400, frames: ["a": [32, 32, 50, 50], "b": [16, 16, 82, 82], "c": [106, 16, 120, 30]]
        ) {
            HStack(alignment: .top) {
                VStack {
                    Color.red.named("a").frame(width: 50, height: 50).padding().named("b")
                    Spacer()
                }
                Color.blue.frame(width: 120, height: 30).named("c")
                Spacer()
            }.padding()
        }
    }

    // Derived. Notes: "How layout works" (jrasmusson), after Swift by Sundell's guide to the layout system
    @Test func headerSpacing15() throws {
        try check(
            width: 300, height: 400,
            frames: [
                "a": [16, 175, 50, 50], "b": [0, 159, 82, 82], "c": [97, 175, 120, 30], "d": [97, 205, 60, 20],
            ]
        ) {
            HStack(spacing: 15) {
                Color.red.named("a").frame(width: 50, height: 50).padding().named("b")
                VStack(alignment: .leading, spacing: 0) {
                    Color.blue.frame(width: 120, height: 30).named("c")
                    Color.orange.frame(width: 60, height: 20).named("d")
                }
                Spacer()
            }
        }
    }

    // Derived. Notes: "How layout works" (jrasmusson), after Swift by Sundell's guide to the layout system
    @Test func badgeOffset() throws {
        try check(
            width: 300, height: 400,
            frames: [
                "a": [125, 175, 50, 50], "b": [109, 159, 82, 82], "c": [174, 156, 20, 20], "s": [109, 159, 82, 82],
            ]
        ) {
            ZStack(alignment: .topTrailing) {
                Color.red.named("a").frame(width: 50, height: 50).padding().named("b")
                Color.blue.frame(width: 20, height: 20).named("c").offset(x: 3, y: -3)
            }.named("s")
        }
    }

    // Derived. Notes: "How layout works" (jrasmusson), after Swift by Sundell's guide to the layout system
    @Test func badgeGuidesHalf() throws {
        try check(
            width: 300, height: 400,
            frames: [
                "a": [120, 180, 50, 50], "b": [104, 164, 82, 82], "c": [176, 154, 20, 20], "s": [104, 154, 92, 92],
            ]
        ) {
            ZStack(alignment: .topTrailing) {
                Color.red.named("a").frame(width: 50, height: 50).padding().named("b")
                Color.blue.frame(width: 20, height: 20).named("c").alignmentGuide(HorizontalAlignment.trailing) {
                    $0[HorizontalAlignment.center]
                }.alignmentGuide(VerticalAlignment.top) { $0[VerticalAlignment.center] }
            }.named("s")
        }
    }

    // Derived. Notes: "How layout works" (jrasmusson), after Swift by Sundell's guide to the layout system
    @Test func badgeGuides80Percent() throws {
        try check(
            width: 300, height: 400,
            frames: [
                "a": [123, 177, 50, 50], "b": [107, 161, 82, 82], "c": [173, 157, 20, 20], "s": [107, 157, 86, 86],
            ]
        ) {
            ZStack(alignment: .topTrailing) {
                Color.red.named("a").frame(width: 50, height: 50).padding().named("b")
                Color.blue.frame(width: 20, height: 20).named("c").alignmentGuide(HorizontalAlignment.trailing) {
                    $0.width * 0.8
                }.alignmentGuide(VerticalAlignment.top) { $0[.bottom] - $0.height * 0.8 }
            }.named("s")
        }
    }

    // Derived. Notes: "How layout works" (jrasmusson), after Swift by Sundell's guide to the layout system
    @Test func iconFitIn25() throws {
        try check(width: 101, height: 101, frames: ["a": [38, 43, 25, 15], "s": [38, 38, 25, 25]]) {
            Color.red.frame(
                minWidth: 0, idealWidth: 50, maxWidth: .infinity, minHeight: 0, idealHeight: 30, maxHeight: .infinity
            ).named("a").aspectRatio(contentMode: .fit).frame(width: 25, height: 25).named("s")
        }
    }

    // Derived. Notes: "How layout works" (jrasmusson), after Swift by Sundell's guide to the layout system
    @Test func equalWidthBadges() throws {
        try check(
            width: 348, height: 200,
            frames: ["a": [16, 70, 100, 60], "b": [124, 70, 100, 60], "c": [232, 70, 100, 60]]
        ) {
            HStack {
                VStack(spacing: 0) {
                    Color.gray.frame(width: 25, height: 25)
                    Color.gray.frame(width: 70, height: 15).frame(maxWidth: .infinity)
                }.padding(.vertical, 10).padding(.horizontal, 5).named("a")
                VStack(spacing: 0) {
                    Color.gray.frame(width: 25, height: 25)
                    Color.gray.frame(width: 40, height: 15).frame(maxWidth: .infinity)
                }.padding(.vertical, 10).padding(.horizontal, 5).named("b")
                VStack(spacing: 0) {
                    Color.gray.frame(width: 25, height: 25)
                    Color.gray.frame(width: 60, height: 15).frame(maxWidth: .infinity)
                }.padding(.vertical, 10).padding(.horizontal, 5).named("c")
            }.padding()
        }
    }

    // Derived. Notes: "How layout works" (jrasmusson), after Swift by Sundell's guide to the layout system
    @Test func priorityHiddenByFrame() throws {
        try check(width: 300, height: 400, frames: ["a": [0, 0, 300, 200], "b": [0, 200, 300, 200]]) {
            VStack(spacing: 0) {
                Color.red.named("a").layoutPriority(-1).frame(minHeight: 100)
                Color.green.named("b")
            }
        }
    }

    // Derived. Notes: "How layout works" (jrasmusson), after Swift by Sundell's guide to the layout system
    @Test func lowPriorityKeepsMinHeight() throws {
        try check(width: 300, height: 400, frames: ["a": [0, 0, 300, 100], "b": [0, 100, 300, 300]]) {
            VStack(spacing: 0) {
                Color.red.named("a").frame(minHeight: 100).layoutPriority(-1)
                Color.green.named("b")
            }
        }
    }

    // Documented. Book chapter: "Layout and Identity"
    @Test func textIn300x100() throws {
        try check(width: 401, height: 200, frames: ["a": [153, 90, 95, 20]]) {
            Color.red.frame(minWidth: 0, idealWidth: 95, maxWidth: 95).frame(height: 20).named("a").frame(
                width: 300, height: 100)
        }
    }

    // Documented. Book chapter: "Layout and Identity"
    @Test func textBottomTrailing() throws {
        try check(width: 400, height: 200, frames: ["a": [255, 130, 95, 20]]) {
            Color.red.frame(minWidth: 0, idealWidth: 95, maxWidth: 95).frame(height: 20).named("a").frame(
                width: 300, height: 100, alignment: .bottomTrailing)
        }
    }

    // Derived. Book chapter: "Layout and Identity"
    @Test func textSqueezedTo30() throws {
        try check(width: 400, height: 200, frames: ["a": [185, 90, 30, 20]]) {
            Color.red.frame(minWidth: 0, idealWidth: 95, maxWidth: 95).frame(height: 20).named("a").frame(
                width: 30, height: 100)
        }
    }

    // Documented. Book chapter: "Layout and Identity"
    @Test func fixedSizeOverflows30() throws {
        try check(width: 401, height: 200, frames: ["a": [153, 90, 95, 20]]) {
            Color.red.frame(minWidth: 0, idealWidth: 95, maxWidth: 95).frame(height: 20).named("a").fixedSize().frame(
                width: 30, height: 100)
        }
    }

    // Derived. Book chapter: "Layout and Identity"
    @Test func imageOverflowsFrame() throws {
        try check(width: 400, height: 400, frames: ["a": [-100, 0, 600, 400], "s": [50, 150, 300, 100]]) {
            Color.red.frame(width: 600, height: 400).named("a").frame(width: 300, height: 100).clipped().named("s")
        }
    }

    // Derived. Book chapter: "Layout and Identity"
    @Test func resizableFixedSize() throws {
        try check(width: 400, height: 400, frames: ["a": [-100, 0, 600, 400], "s": [50, 150, 300, 100]]) {
            Color.red.frame(
                minWidth: 0, idealWidth: 600, maxWidth: .infinity, minHeight: 0, idealHeight: 400, maxHeight: .infinity
            ).named("a").fixedSize().frame(width: 300, height: 100).named("s")
        }
    }

    // Derived. Book chapter: "Layout and Identity"
    @Test func wideImage() throws {
        try check(
            width: 400, height: 800,
            frames: ["a": [-800, -110, 2000, 1000], "b": [-800, 890, 240, 20], "s": [-800, -110, 2000, 1020]]
        ) {
            VStack(alignment: .leading, spacing: 0) {
                Color.red.frame(width: 2000, height: 1000).named("a")
                Color.green.frame(width: 240, height: 20).named("b")
            }.named("s")
        }
    }

    // Derived. Book chapter: "Layout and Identity"
    @Test func wideImageMin0Maxinf() throws {
        try check(
            width: 400, height: 800,
            frames: ["a": [-800, -110, 2000, 1000], "b": [0, 890, 240, 20], "f": [0, -110, 400, 1000]]
        ) {
            VStack(alignment: .leading, spacing: 0) {
                Color.red.frame(width: 2000, height: 1000).named("a").frame(minWidth: 0, maxWidth: .infinity).named("f")
                Color.green.frame(width: 240, height: 20).named("b")
            }
        }
    }

    // Derived. Book chapter: "Layout and Identity"
    @Test func wideImageMaxOnly() throws {
        try check(
            width: 400, height: 800,
            frames: ["a": [-800, -110, 2000, 1000], "b": [-800, 890, 240, 20], "f": [-800, -110, 2000, 1000]]
        ) {
            VStack(alignment: .leading, spacing: 0) {
                Color.red.frame(width: 2000, height: 1000).named("a").frame(maxWidth: .infinity).named("f")
                Color.green.frame(width: 240, height: 20).named("b")
            }
        }
    }

    // Derived. Book chapter: "Layout and Identity"
    @Test func wideImageFixedSize() throws {
        try check(
            width: 400, height: 800,
            frames: ["a": [-800, -110, 2000, 1000], "b": [-800, 890, 240, 20], "f": [-800, -110, 2000, 1000]]
        ) {
            VStack(alignment: .leading, spacing: 0) {
                Color.red.frame(width: 2000, height: 1000).named("a").frame(minWidth: 0, maxWidth: .infinity)
                    .fixedSize().named("f")
                Color.green.frame(width: 240, height: 20).named("b")
            }
        }
    }

    // Derived. Book chapter: "Layout and Identity"
    @Test func maxHeightFills() throws {
        try check(width: 400, height: 300, frames: ["a": [44, 0, 92, 300], "b": [144, 0, 212, 300]]) {
            HStack {
                Color.gray.frame(width: 60, height: 20).padding().frame(maxHeight: .infinity).named("a")
                Color.gray.frame(width: 180, height: 60).padding().frame(maxHeight: .infinity).named("b")
            }
        }
    }

    // Derived. Book chapter: "Layout and Identity"
    @Test func equalHeights() throws {
        try check(width: 400, height: 300, frames: ["a": [44, 104, 92, 92], "b": [144, 104, 212, 92]]) {
            HStack {
                Color.gray.frame(width: 60, height: 20).padding().frame(maxHeight: .infinity).named("a")
                Color.gray.frame(width: 180, height: 60).padding().frame(maxHeight: .infinity).named("b")
            }.fixedSize(horizontal: false, vertical: true)
        }
    }

    // Documented. Book chapter: "Layout and Identity"
    @Test func colorFillsRoot() throws {
        try check(width: 400, height: 300, frames: ["a": [0, 0, 400, 300]]) {
            Color.red.named("a")
        }
    }

    // Documented. Book chapter: "Layout and Identity"
    @Test func idealIgnoredWhenProposed() throws {
        try check(width: 401, height: 300, frames: ["a": [153, 140, 95, 20], "b": [153, 140, 95, 20]]) {
            Color.red.frame(minWidth: 0, idealWidth: 95, maxWidth: 95).frame(height: 20).named("a").frame(
                idealWidth: 300, idealHeight: 200
            ).background { Color.green.named("b") }
        }
    }

    // Documented. Book chapter: "Layout and Identity"
    @Test func nilWidthFrame() throws {
        try check(width: 401, height: 300, frames: ["a": [153, 140, 95, 20], "s": [153, 140, 95, 20]]) {
            Color.red.frame(minWidth: 0, idealWidth: 95, maxWidth: 95).frame(height: 20).named("a").frame(width: nil)
                .named("s")
        }
    }

    // Recorded. Book chapter: "Layout and Identity"
    @Test func scrollColorIs10() throws {
        try check(width: 300, height: 600, frames: ["a": [0, 0, 300, 10]]) {
            ScrollView { Color.red.named("a") }
        }
    }

    // Recorded. Book chapter: "Layout and Identity"
    @Test func scrollMaxHeight400() throws {
        try check(width: 300, height: 600, frames: ["a": [0, 0, 300, 10], "f": [0, 0, 300, 10]]) {
            ScrollView { Color.red.named("a").frame(maxHeight: 400).named("f") }
        }
    }

    // Recorded. Book chapter: "Layout and Identity"
    @Test func scrollIdealHeight400() throws {
        try check(width: 300, height: 600, frames: ["a": [0, 0, 300, 400]]) {
            ScrollView { Color.red.named("a").frame(idealHeight: 400, maxHeight: 400) }
        }
    }

    // Documented. Book chapter: "Layout and Identity"
    @Test func twoFrames() throws {
        try check(width: 400, height: 400, frames: ["a": [100, 100, 200, 200], "b": [50, 50, 300, 300]]) {
            Color.gray.frame(width: 96, height: 20).frame(width: 200, height: 200).background { Color.red.named("a") }
                .frame(width: 300, height: 300).background { Color.green.named("b") }
        }
    }

    // Derived. Book chapter: "SwiftUI Stacks and Frames" (SwiftUI Essentials, iOS 15 edition)
    @Test func padding15() throws {
        try check(width: 200, height: 200, frames: ["a": [55, 90, 90, 20], "s": [40, 75, 120, 50]]) {
            Color.red.frame(width: 90, height: 20).named("a").padding(15).named("s")
        }
    }

    // Derived. Book chapter: "SwiftUI Stacks and Frames" (SwiftUI Essentials, iOS 15 edition)
    @Test func paddingTop10() throws {
        try check(width: 200, height: 200, frames: ["a": [55, 95, 90, 20], "s": [55, 85, 90, 30]]) {
            Color.red.frame(width: 90, height: 20).named("a").padding(.top, 10).named("s")
        }
    }

    // Derived. Book chapter: "SwiftUI Stacks and Frames" (SwiftUI Essentials, iOS 15 edition)
    @Test func financialResults() throws {
        try check(
            width: 320, height: 301,
            frames: [
                "a": [60, 88, 200, 30], "b": [10, 138, 70, 20], "c": [130, 138, 70, 60], "d": [255, 143, 50, 60],
            ]
        ) {
            VStack(spacing: 15) {
                Color.red.frame(width: 200, height: 30).named("a")
                HStack(alignment: .top) {
                    Color.green.frame(width: 70, height: 20).named("b")
                    Spacer()
                    Color.blue.frame(width: 70, height: 60).named("c")
                    Spacer()
                    Color.orange.frame(width: 50, height: 60).named("d").padding(5)
                }.padding(5)
            }.padding(5)
        }
    }

    // Derived. Book chapter: "SwiftUI Stacks and Frames" (SwiftUI Essentials, iOS 15 edition)
    @Test func twelveChildrenInGroups() throws {
        try check(width: 200, height: 300, frames: ["a": [60, 30, 80, 20], "b": [60, 250, 80, 20]]) {
            VStack(spacing: 0) {
                Group {
                    Color.red.frame(width: 80, height: 20).named("a")
                    Color.gray.frame(width: 80, height: 20)
                    Color.gray.frame(width: 80, height: 20)
                    Color.gray.frame(width: 80, height: 20)
                    Color.gray.frame(width: 80, height: 20)
                    Color.gray.frame(width: 80, height: 20)
                }
                Group {
                    Color.gray.frame(width: 80, height: 20)
                    Color.gray.frame(width: 80, height: 20)
                    Color.gray.frame(width: 80, height: 20)
                    Color.gray.frame(width: 80, height: 20)
                    Color.gray.frame(width: 80, height: 20)
                    Color.green.frame(width: 80, height: 20).named("b")
                }
            }
        }
    }

    // Derived. Book chapter: "SwiftUI Stacks and Frames" (SwiftUI Essentials, iOS 15 edition)
    @Test func priorityProtectsCity() throws {
        try check(
            width: 260, height: 100, frames: ["a": [0, 30, 40, 40], "b": [48, 30, 84, 40], "c": [140, 30, 120, 40]]
        ) {
            HStack {
                Color.red.frame(width: 40, height: 40).named("a")
                Color.green.frame(minWidth: 0, idealWidth: 180, maxWidth: 180).frame(height: 40).named("b")
                Color.blue.frame(minWidth: 0, idealWidth: 120, maxWidth: 120).frame(height: 40).named("c")
                    .layoutPriority(1)
            }
        }
    }

    // Derived. Book chapter: "SwiftUI Stacks and Frames" (SwiftUI Essentials, iOS 15 edition)
    @Test func frame100() throws {
        try check(width: 300, height: 300, frames: ["a": [100, 130, 100, 40], "s": [100, 100, 100, 100]]) {
            Color.red.frame(minWidth: 0, idealWidth: 180, maxWidth: 180).frame(height: 40).named("a").frame(
                width: 100, height: 100, alignment: .center
            ).named("s")
        }
    }

    // Derived. Book chapter: "SwiftUI Stacks and Frames" (SwiftUI Essentials, iOS 15 edition)
    @Test func min100Max300() throws {
        try check(width: 400, height: 300, frames: ["a": [110, 130, 180, 40], "s": [50, 100, 300, 100]]) {
            Color.red.frame(minWidth: 0, idealWidth: 180, maxWidth: 180).frame(height: 40).named("a").frame(
                minWidth: 100, maxWidth: 300, minHeight: 100, maxHeight: 100, alignment: .center
            ).named("s")
        }
    }

    // Derived. Book chapter: "SwiftUI Stacks and Frames" (SwiftUI Essentials, iOS 15 edition)
    @Test func fillEverything() throws {
        try check(width: 400, height: 300, frames: ["a": [110, 130, 180, 40], "s": [0, 0, 400, 300]]) {
            Color.red.frame(width: 180, height: 40).named("a").frame(
                minWidth: 0, maxWidth: .infinity, minHeight: 0, maxHeight: .infinity
            ).named("s")
        }
    }

    // Derived. Book chapter: "SwiftUI Stacks and Frames" (SwiftUI Essentials, iOS 15 edition)
    @Test func readerFractions() throws {
        try check(width: 360, height: 400, frames: ["a": [0, 0, 180, 300], "b": [30, 308, 120, 100]]) {
            GeometryReader { g in
                VStack {
                    Color.red.frame(width: g.size.width / 2, height: g.size.height / 4 * 3).named("a")
                    Color.green.frame(width: g.size.width / 3, height: g.size.height / 4).named("b")
                }
            }
        }
    }
}
