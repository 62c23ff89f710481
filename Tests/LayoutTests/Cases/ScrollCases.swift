import CasementTesting
import Testing

@MainActor struct ScrollCases {
    // Derived. mburger89/MetalUI docs/probes/swiftui-stack-algorithms.swift (SP6, SC1)
    @Test func scrollSpacerCollapses() throws {
        try check(width: 200, height: 300, frames: ["a": [0, 0, 200, 20], "b": [80, 28, 40, 20]]) {
            ScrollView {
                VStack(spacing: 0) {
                    Color.red.frame(minWidth: 0, maxWidth: .infinity).frame(height: 20).named("a")
                    Spacer()
                    Color.green.frame(width: 40, height: 20).named("b")
                }
            }
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-stack-algorithms.swift (SC2, SCG2)
    @Test func scrollHugsContentWidth() throws {
        try check(width: 100, height: 100, frames: ["a": [25, 0, 50, 30], "s": [25, 0, 50, 100]]) {
            ScrollView { Color.red.frame(width: 50, height: 30).named("a") }.named("s")
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-stack-algorithms.swift (SCG2)
    @Test func scrollBothAxesCentres() throws {
        try check(width: 100, height: 100, frames: ["a": [25, 35, 50, 30], "s": [0, 0, 100, 100]]) {
            ScrollView([.horizontal, .vertical]) { Color.red.frame(width: 50, height: 30).named("a") }.named("s")
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-stack-algorithms.swift (SCG2 control)
    @Test func scrollBothAxesLarge() throws {
        try check(width: 100, height: 100, frames: ["a": [0, 0, 500, 500], "s": [0, 0, 100, 100]]) {
            ScrollView([.horizontal, .vertical]) { Color.red.frame(width: 500, height: 500).named("a") }.named("s")
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-stack-algorithms.swift (SC1)
    @Test func scrollContentGetsIdealHeight() throws {
        try check(width: 100, height: 100, frames: ["a": [0, 0, 100, 300], "s": [0, 0, 100, 100]]) {
            ScrollView {
                Color.red.frame(
                    minWidth: 0, idealWidth: 50, maxWidth: .infinity, minHeight: 0, idealHeight: 300,
                    maxHeight: .infinity
                ).named("a")
            }.named("s")
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-stack-algorithms.swift (SC3)
    @Test func scrollTwoChildren() throws {
        try check(
            width: 200, height: 200, frames: ["a": [75, 0, 50, 30], "b": [85, 38, 30, 20], "s": [75, 0, 50, 200]]
        ) {
            ScrollView {
                Color.red.frame(width: 50, height: 30).named("a")
                Color.green.frame(width: 30, height: 20).named("b")
            }.named("s")
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-stack-algorithms.swift (SC3)
    @Test func scrollHorizontalChildrenStackVertically() throws {
        try check(
            width: 200, height: 200, frames: ["a": [0, 71, 50, 30], "b": [10, 109, 30, 20], "s": [0, 71, 200, 58]]
        ) {
            ScrollView(.horizontal) {
                Color.red.frame(width: 50, height: 30).named("a")
                Color.green.frame(width: 30, height: 20).named("b")
            }.named("s")
        }
    }

    // Derived. OpenSwiftUIProject/OpenSwiftUI Sources/OpenSwiftUICore/Layout/Geometry/GeometryReader.swift
    @Test func readerChildrenTopLeading() throws {
        try check(
            width: 200, height: 100, frames: ["a": [0, 0, 40, 20], "b": [0, 0, 300, 10], "s": [0, 0, 200, 100]]
        ) {
            GeometryReader { g in
                Color.red.frame(width: 40, height: 20).named("a")
                Color.green.frame(width: 300, height: 10).named("b")
            }.named("s")
        }
    }

    // Derived. OpenSwiftUIProject/OpenSwiftUI Sources/OpenSwiftUICore/Layout/Geometry/GeometryReader.swift
    @Test func readerInScrollView() throws {
        try check(
            width: 200, height: 300, frames: ["a": [0, 0, 40, 50], "b": [80, 10, 40, 20], "s": [0, 0, 200, 10]]
        ) {
            ScrollView {
                VStack(spacing: 0) {
                    GeometryReader { g in Color.red.frame(width: 40, height: 50).named("a") }.named("s")
                    Color.green.frame(width: 40, height: 20).named("b")
                }
            }
        }
    }

    // Derived. OpenSwiftUIProject/OpenSwiftUI Sources/OpenSwiftUICore/Layout/Geometry/GeometryReader.swift
    @Test func readerIsGreedyInStack() throws {
        try check(width: 200, height: 100, frames: ["a": [0, 40, 50, 20], "b": [50, 0, 50, 25]]) {
            HStack(spacing: 0) {
                Color.red.frame(width: 50, height: 20).named("a")
                GeometryReader { g in Color.green.frame(width: g.size.width / 3, height: g.size.height / 4).named("b") }
            }
        }
    }

    // Derived. https://developer.apple.com/documentation/swiftui/view/containerrelativeframe(_:count:span:spacing:alignment:)
    @Test func relativeIgnoresPadding() throws {
        try check(width: 300, height: 200, frames: ["a": [0, 0, 40, 20], "s": [0, 0, 300, 200]]) {
            Color.red.frame(width: 40, height: 20).named("a").containerRelativeFrame(
                [.horizontal, .vertical], alignment: .topLeading
            ).named("s").padding(30)
        }
    }

    // Derived. https://developer.apple.com/documentation/swiftui/view/containerrelativeframe(_:count:span:spacing:alignment:)
    @Test func relativeScrollViewMinusSafeArea() throws {
        try check(width: 300, height: 100, frames: ["a": [20, 0, 125, 100], "b": [155, 0, 125, 100]]) {
            ScrollView(.horizontal) {
                HStack(spacing: 10) {
                    Color.red.named("a").containerRelativeFrame(.horizontal, count: 2, spacing: 10)
                    Color.green.named("b").containerRelativeFrame(.horizontal, count: 2, spacing: 10)
                }
            }.safeAreaPadding(.horizontal, 20)
        }
    }

    // Documented. https://developer.apple.com/documentation/swiftui/view/containerrelativeframe(_:count:span:spacing:alignment:)
    @Test func relativeCountAndSpan() throws {
        try check(width: 430, height: 100, frames: ["a": [55, 0, 320, 100]]) {
            Color.red.named("a").containerRelativeFrame(.horizontal, count: 4, span: 3, spacing: 10)
        }
    }

    // Derived. https://developer.apple.com/documentation/swiftui/viewthatfits
    @Test func fitsExactFitCounts() throws {
        try check(width: 100, height: 100, frames: ["a": [0, 40, 100, 20], "s": [0, 40, 100, 20]]) {
            ViewThatFits {
                Color.red.frame(width: 100, height: 20).named("a")
                Color.gray.frame(width: 40, height: 20)
            }.named("s")
        }
    }

    // Derived. https://developer.apple.com/documentation/swiftui/viewthatfits
    @Test func fitsLastWhenNoneFit() throws {
        try check(width: 100, height: 100, frames: ["b": [-30, 40, 160, 20], "s": [-30, 40, 160, 20]]) {
            ViewThatFits {
                Color.gray.frame(width: 120, height: 20)
                Color.green.frame(width: 160, height: 20).named("b")
            }.named("s")
        }
    }

    // Derived. https://developer.apple.com/documentation/swiftui/viewthatfits
    @Test func fitsWinnerGetsRealProposal() throws {
        try check(width: 100, height: 100, frames: ["a": [0, 0, 100, 100], "s": [0, 0, 100, 100]]) {
            ViewThatFits {
                Color.red.named("a")
                Color.gray.frame(width: 40, height: 20)
            }.named("s")
        }
    }

    // Documented. https://developer.apple.com/documentation/swiftui/viewthatfits
    @Test func fitsSkipsTooWide() throws {
        try check(width: 100, height: 100, frames: ["b": [10, 40, 80, 20], "s": [10, 40, 80, 20]]) {
            ViewThatFits {
                Color.gray.frame(width: 120, height: 20)
                Color.green.frame(width: 80, height: 20).named("b")
                Color.gray.frame(width: 40, height: 20)
            }.named("s")
        }
    }

    // Documented. https://developer.apple.com/documentation/swiftui/viewthatfits
    @Test func fitsOnlyNamedAxis() throws {
        try check(width: 100, height: 100, frames: ["a": [10, -20, 80, 140], "s": [10, -20, 80, 140]]) {
            ViewThatFits(in: .horizontal) {
                Color.red.frame(width: 80, height: 140).named("a")
                Color.gray.frame(width: 40, height: 20)
            }.named("s")
        }
    }

    // Recorded. skiptools/skip-ui Tests/SkipUITests/LayoutTests.swift (testViewThatFitsChoosesFirstFittingCandidate)
    @Test func fitsIgnoresEmptyView() throws {
        try check(width: 12, height: 12, frames: ["a": [4, 4, 4, 4]]) {
            ZStack {
                Color.gray.frame(width: 12, height: 12)
                ViewThatFits {
                    EmptyView()
                    Color.red.frame(width: 4, height: 4).named("a")
                }
            }
        }
    }

    // Derived. OpenSwiftUIProject/OpenSwiftUI Sources/OpenSwiftUICore/Layout/Modifier/InsetViewModifier.swift
    @Test func safeInsetDefaultSpacing() throws {
        try check(width: 200, height: 200, frames: ["a": [0, 0, 200, 152], "b": [0, 160, 200, 40]]) {
            Color.red.named("a").safeAreaInset(edge: .bottom) { Color.green.frame(height: 40).named("b") }
        }
    }

    // Derived. OpenSwiftUIProject/OpenSwiftUI Sources/OpenSwiftUICore/Layout/Modifier/InsetViewModifier.swift
    @Test func safeInsetGreedyBarTakesAll() throws {
        try check(width: 200, height: 200, frames: ["a": [0, 150, 200, 50], "b": [0, 0, 200, 150]]) {
            Color.red.frame(minHeight: 50).named("a").safeAreaInset(edge: .top, spacing: 0) { Color.green.named("b") }
        }
    }

    // Derived. OpenSwiftUIProject/OpenSwiftUI Sources/OpenSwiftUICore/Layout/Modifier/InsetViewModifier.swift
    @Test func safeInsetsNest() throws {
        try check(
            width: 200, height: 200,
            frames: ["a": [18, 28, 152, 172], "b": [0, 28, 10, 172], "c": [0, 0, 170, 20], "d": [170, 0, 30, 200]]
        ) {
            Color.red.named("a").safeAreaInset(edge: .leading) { Color.green.frame(width: 10).named("b") }
                .safeAreaInset(edge: .top) { Color.blue.frame(height: 20).named("c") }.safeAreaInset(
                    edge: .trailing, spacing: 0
                ) { Color.orange.frame(width: 30).named("d") }
        }
    }

    // Derived. OpenSwiftUIProject/OpenSwiftUI Sources/OpenSwiftUICore/Layout/SafeAreaIgnoringLayout.swift
    @Test func safeIgnoreExtends() throws {
        try check(width: 200, height: 200, frames: ["a": [0, 0, 200, 200], "s": [20, 20, 160, 160]]) {
            Color.red.named("a").ignoresSafeArea().named("s").safeAreaPadding(20)
        }
    }

    // Derived. OpenSwiftUIProject/OpenSwiftUI Sources/OpenSwiftUICore/Layout/SafeAreaInsets.swift
    @Test func safeIgnoreNeedsContact() throws {
        try check(width: 200, height: 200, frames: ["a": [0, 21, 200, 179]]) {
            Color.red.named("a").ignoresSafeArea().padding(.top, 1).safeAreaPadding(20)
        }
    }

    // Derived. OpenSwiftUIProject/OpenSwiftUI Sources/OpenSwiftUICore/Layout/SafeAreaInsets.swift
    @Test func safeIgnoreOnlyTouchingEdges() throws {
        try check(
            width: 200, height: 200, frames: ["a": [0, 0, 200, 70], "b": [0, 70, 200, 60], "c": [10, 130, 180, 60]]
        ) {
            VStack(spacing: 0) {
                Color.red.named("a").ignoresSafeArea()
                Color.green.named("b").ignoresSafeArea()
                Color.blue.named("c")
            }.safeAreaPadding(10)
        }
    }

    // Derived. OpenSwiftUIProject/OpenSwiftUI Sources/OpenSwiftUICore/Layout/SafeAreaIgnoringLayout.swift
    @Test func safeIgnoreShiftsRigidChild() throws {
        try check(width: 200, height: 200, frames: ["a": [0, 0, 200, 50], "b": [0, 70, 200, 30]]) {
            VStack(spacing: 0) {
                Color.red.frame(height: 50).named("a").ignoresSafeArea()
                Color.green.frame(height: 30).named("b")
                Spacer()
            }.safeAreaPadding(.top, 20)
        }
    }

    // Derived. OpenSwiftUIProject/OpenSwiftUI Sources/OpenSwiftUICore/Layout/SafeAreaIgnoringLayout.swift
    @Test func safeBackgroundViewExtendsOnlyIfAsked() throws {
        try check(
            width: 200, height: 200, frames: ["a": [0, 20, 200, 160], "b": [0, 20, 200, 160], "c": [0, 0, 200, 200]]
        ) {
            Color.red.named("a").background { Color.green.named("b") }.background {
                Color.blue.named("c").ignoresSafeArea()
            }.safeAreaPadding(.vertical, 20)
        }
    }

    // Derived. OpenSwiftUIProject/OpenSwiftUI Sources/OpenSwiftUICore/Layout/Modifier/InsetViewModifier.swift
    @Test func safeScrollContentStartsBelowBar() throws {
        try check(width: 200, height: 200, frames: ["a": [0, 30, 200, 500], "b": [0, 0, 200, 30]]) {
            ScrollView { Color.red.frame(height: 500).named("a") }.safeAreaInset(edge: .top, spacing: 0) {
                Color.green.frame(height: 30).named("b")
            }
        }
    }
}
