import CasementTesting
import Testing

@MainActor struct AlignmentCases {
    // Derived. OpenSwiftUIProject/OpenSwiftUI Sources/OpenSwiftUICore/Layout/Alignment/AlignmentGuide.swift
    @Test func guideNegativeIndents() throws {
        try check(
            width: 200, height: 100,
            frames: ["a": [70, 20, 40, 20], "b": [80, 40, 40, 20], "c": [90, 60, 40, 20], "s": [70, 20, 60, 60]]
        ) {
            VStack(alignment: .leading, spacing: 0) {
                Color.red.frame(width: 40, height: 20).named("a")
                Color.green.frame(width: 40, height: 20).named("b").alignmentGuide(.leading) { _ in -10 }
                Color.blue.frame(width: 40, height: 20).named("c").alignmentGuide(.leading) { _ in -20 }
            }.named("s")
        }
    }

    // Derived. OpenSwiftUIProject/OpenSwiftUI Sources/OpenSwiftUICore/Layout/Alignment/AlignmentGuide.swift
    @Test func guideOtherGuideIsIgnored() throws {
        try check(
            width: 200, height: 100, frames: ["a": [70, 30, 40, 20], "b": [70, 50, 60, 20], "s": [70, 30, 60, 40]]
        ) {
            VStack(alignment: .leading, spacing: 0) {
                Color.red.frame(width: 40, height: 20).named("a")
                Color.green.frame(width: 60, height: 20).named("b").alignmentGuide(.trailing) { _ in 5 }
            }.named("s")
        }
    }

    // Derived. OpenSwiftUIProject/OpenSwiftUI Sources/OpenSwiftUICore/Layout/Modifier/FrameLayout.swift
    @Test func guideMovesChildInFrame() throws {
        try check(width: 200, height: 100, frames: ["a": [35, 40, 40, 20], "s": [50, 20, 100, 60]]) {
            Color.red.frame(width: 40, height: 20).named("a").alignmentGuide(.leading) { _ in 15 }.frame(
                width: 100, height: 60, alignment: .leading
            ).named("s")
        }
    }

    // Derived. OpenSwiftUIProject/OpenSwiftUI Sources/OpenSwiftUICore/Layout/Alignment/AlignmentGuide.swift
    @Test func guideBuiltinStopsAtStack() throws {
        try check(
            width: 200, height: 100,
            frames: ["a": [70, 30, 40, 20], "b": [70, 50, 40, 20], "c": [110, 50, 20, 20], "s": [70, 30, 60, 40]]
        ) {
            VStack(alignment: .leading, spacing: 0) {
                Color.red.frame(width: 40, height: 20).named("a")
                HStack(spacing: 0) {
                    Color.green.frame(width: 40, height: 20).named("b").alignmentGuide(.leading) { _ in 25 }
                    Color.blue.frame(width: 20, height: 20).named("c")
                }
            }.named("s")
        }
    }

    // Derived. OpenSwiftUIProject/OpenSwiftUI Sources/OpenSwiftUICore/Modifier/ViewModifier/OverlayModifier.swift
    @Test func guideOverlayBadge() throws {
        try check(
            width: 200, height: 100, frames: ["a": [60, 30, 80, 40], "b": [140, 10, 20, 20], "s": [60, 30, 80, 40]]
        ) {
            Color.red.frame(width: 80, height: 40).named("a").overlay(alignment: .topTrailing) {
                Color.green.frame(width: 20, height: 20).named("b").alignmentGuide(.top) { $0[.bottom] }.alignmentGuide(
                    .trailing
                ) { $0[.leading] }
            }.named("s")
        }
    }

    // Derived. https://developer.apple.com/documentation/swiftui/alignmentid
    @Test func guideCustomDefaultValue() throws {
        try check(
            width: 200, height: 200, frames: ["a": [80, 75, 20, 30], "b": [100, 55, 20, 90], "s": [80, 55, 40, 90]]
        ) {
            HStack(alignment: .oneThirdDown, spacing: 0) {
                Color.red.frame(width: 20, height: 30).named("a")
                Color.green.frame(width: 20, height: 90).named("b")
            }.named("s")
        }
    }

    // Derived. OpenSwiftUIProject/OpenSwiftUI Sources/OpenSwiftUICore/Layout/Alignment/AlignmentGuide.swift
    @Test func guideCustomValuesAreAveraged() throws {
        try check(
            width: 200, height: 200,
            frames: [
                "a": [70, 80, 20, 20], "b": [90, 50, 40, 40], "c": [90, 90, 40, 40], "d": [90, 130, 40, 20],
                "s": [70, 50, 60, 100],
            ]
        ) {
            HStack(alignment: .averagedMark, spacing: 0) {
                Color.red.frame(width: 20, height: 20).named("a")
                VStack(spacing: 0) {
                    Color.green.frame(width: 40, height: 40).named("b").alignmentGuide(.averagedMark) { _ in 0 }
                    Color.blue.frame(width: 40, height: 40).named("c").alignmentGuide(.averagedMark) { _ in 20 }
                    Color.orange.frame(width: 40, height: 20).named("d")
                }
            }.named("s")
        }
    }

    // Derived. https://developer.apple.com/documentation/swiftui/horizontalalignment
    @Test func guideCustomLinesUpRows() throws {
        try check(
            width: 300, height: 100,
            frames: [
                "a": [120, 20, 30, 20], "b": [150, 20, 80, 20], "c": [80, 50, 70, 20], "d": [150, 50, 20, 20],
                "s": [70, 20, 160, 60],
            ]
        ) {
            VStack(alignment: .columnMark, spacing: 0) {
                HStack(spacing: 0) {
                    Color.red.frame(width: 30, height: 20).named("a").alignmentGuide(.columnMark) { $0[.trailing] }
                    Color.green.frame(width: 80, height: 20).named("b")
                }
                HStack(spacing: 0) {
                    Color.blue.frame(width: 70, height: 20).named("c").alignmentGuide(.columnMark) { $0[.trailing] }
                    Color.orange.frame(width: 20, height: 20).named("d")
                }.padding(10)
            }.named("s")
        }
    }

    // Derived. mburger89/MetalUI docs/probes/swiftui-text-semantics.swift (B1, B2, X3)
    @Test func guideFirstBaselineIsTopmost() throws {
        try check(
            width: 200, height: 100,
            frames: ["a": [80, 34, 20, 10], "b": [100, 20, 20, 30], "c": [100, 50, 20, 30], "s": [80, 20, 40, 60]]
        ) {
            HStack(alignment: .firstTextBaseline, spacing: 0) {
                Color.red.frame(width: 20, height: 10).named("a")
                VStack(spacing: 0) {
                    Color.green.frame(width: 20, height: 30).named("b").alignmentGuide(.firstTextBaseline) { _ in 24 }
                    Color.blue.frame(width: 20, height: 30).named("c").alignmentGuide(.firstTextBaseline) { _ in 24 }
                }
            }.named("s")
        }
    }

    // Derived. mburger89/MetalUI docs/probes/swiftui-text-semantics.swift (B1, B2, X3)
    @Test func guideBaselineNotFromOverlay() throws {
        try check(
            width: 200, height: 100, frames: ["a": [75, 55, 20, 10], "b": [95, 35, 30, 30], "s": [75, 35, 50, 30]]
        ) {
            HStack(alignment: .firstTextBaseline, spacing: 0) {
                Color.red.frame(width: 20, height: 10).named("a")
                Color.green.frame(width: 30, height: 30).named("b").overlay {
                    Color.gray.frame(width: 10, height: 10).alignmentGuide(.firstTextBaseline) { _ in 2 }
                }
            }.named("s")
        }
    }
}
