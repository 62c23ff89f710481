import CasementTesting
import Testing

@MainActor struct ModifierCases {
    // Derived. mburger89/MetalUI docs/probes/swiftui-stack-algorithms.swift (K5g)
    @Test func overlayTwoViewsTopLeading() throws {
        try check(
            width: 200, height: 200, frames: ["a": [50, 60, 100, 80], "b": [50, 60, 40, 40], "c": [60, 75, 20, 10]]
        ) {
            Color.red.frame(width: 100, height: 80).named("a").overlay(alignment: .topLeading) {
                Color.green.frame(width: 40, height: 40).named("b")
                Color.blue.frame(width: 20, height: 10).named("c")
            }
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-stack-algorithms.swift (A7)
    @Test func overlayTakesPrimarySize() throws {
        try check(width: 300, height: 300, frames: ["o": [120, 130, 60, 40], "s": [120, 130, 60, 40]]) {
            Color.red.frame(width: 60, height: 40).named("a").overlay { Color.black.named("o") }.named("s")
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-stack-algorithms.swift (A9)
    @Test func overlayBackgroundCorner() throws {
        try check(width: 200, height: 200, frames: ["b": [110, 100, 20, 20], "s": [70, 80, 60, 40]]) {
            Color.red.frame(width: 60, height: 40).named("a").background(alignment: .bottomTrailing) {
                Color.green.frame(width: 20, height: 20).named("b")
            }.named("s").fixedSize()
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-stack-algorithms.swift (K5h)
    @Test func overlayImplicitZstackIsCentred() throws {
        try check(
            width: 200, height: 200, scale: 2,
            frames: ["b": [102.5, 105, 15, 10], "o": [100, 100, 20, 20], "s": [70, 80, 60, 40]]
        ) {
            Color.red.frame(width: 60, height: 40).named("a").background(alignment: .bottomTrailing) {
                HalfBoxOverlay { Color.green }.named("b")
                Color.black.frame(width: 20, height: 20).named("o")
            }.named("s").fixedSize()
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-stack-algorithms.swift (K5d)
    @Test func overlayHoldsStack() throws {
        try check(
            width: 200, height: 200, frames: ["b": [80, 95, 20, 10], "o": [100, 90, 20, 20], "s": [70, 80, 60, 40]]
        ) {
            Color.red.frame(width: 60, height: 40).named("a").overlay {
                HStack(spacing: 0) {
                    HalfBoxInStack { Color.green }.named("b")
                    Color.black.frame(width: 20, height: 20).named("o")
                }
            }.named("s").fixedSize()
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-stack-algorithms.swift (AR1)
    @Test func aspectRigidChildKeepsSize() throws {
        try check(width: 500, height: 300, scale: 2, frames: ["s": [166, 102.5, 168, 95]]) {
            Color.red.frame(width: 168, height: 95).named("a").aspectRatio(16.0 / 9.0, contentMode: .fit).named("s")
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-layout-input-validation.swift (P8)
    @Test func aspectFit() throws {
        try check(width: 100, height: 80, frames: ["s": [0, 15, 100, 50]]) {
            Color.red.aspectRatio(2, contentMode: .fit).named("s")
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-layout-input-validation.swift (P8b)
    @Test func aspectFillOverflows() throws {
        try check(width: 100, height: 80, frames: ["s": [-30, 0, 160, 80]]) {
            Color.red.aspectRatio(2, contentMode: .fill).named("s")
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-shapes-and-rendering.swift (A1)
    @Test func aspectColorIsSquare() throws {
        try check(width: 100, height: 60, frames: ["s": [20, 0, 60, 60]]) {
            Color.red.aspectRatio(contentMode: .fit).named("s")
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-shapes-and-rendering.swift (A3)
    @Test func aspectFromIdealSize() throws {
        try check(width: 100, height: 60, frames: ["s": [0, 5, 100, 50]]) {
            Color.red.frame(idealWidth: 40, idealHeight: 20).aspectRatio(contentMode: .fit).named("s")
        }
    }

    // Derived. OpenSwiftUIProject/OpenSwiftUI Sources/OpenSwiftUICore/View/VariadicView/VariadicView.swift
    @Test func rootSeveralViewsFormVstack() throws {
        try check(width: 200, height: 200, frames: ["a": [70, 71, 60, 20], "b": [80, 99, 40, 30]]) {
            Group {
                Color.red.frame(width: 60, height: 20).named("a")
                Color.green.frame(width: 40, height: 30).named("b")
            }
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-stack-algorithms.swift (R3)
    @Test func rootOverlayGetsContentSize() throws {
        try check(width: 100, height: 100, frames: ["a": [21, 40, 58, 20]]) {
            Color.gray.frame(width: 58, height: 20).overlay { Color.red.named("a") }
        }
    }

    // Derived. OpenSwiftUIProject/OpenSwiftUI Sources/OpenSwiftUICore/Layout/Modifier/FrameLayout.swift
    @Test func flexMaxOnlyChildBetween() throws {
        try check(width: 100, height: 100, frames: ["a": [-20, 40, 140, 20], "s": [-20, 40, 140, 20]]) {
            Color.red.frame(width: 140, height: 20).named("a").frame(maxWidth: 180).named("s")
        }
    }

    // Derived. OpenSwiftUIProject/OpenSwiftUI Sources/OpenSwiftUICore/Layout/Modifier/FrameLayout.swift
    @Test func flexNilMinimumReproposed() throws {
        try check(width: 200, height: 100, frames: ["a": [70, 45, 60, 10], "s": [70, 45, 60, 10]]) {
            Color.red.named("a").frame(minWidth: 60, maxHeight: 50).fixedSize().named("s")
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-engine-replacement-stage2.swift (F4)
    @Test func flexMinZeroGoesBelowChild() throws {
        try check(
            width: 300, height: 200,
            frames: [
                "a": [-25, 95, 200, 10], "b": [215, 95, 20, 10], "e": [0, 95, 150, 10], "f": [150, 95, 150, 10],
                "s": [0, 95, 300, 10],
            ]
        ) {
            HStack(spacing: 0) {
                Color.red.frame(width: 200, height: 10).named("a").frame(minWidth: 0, maxWidth: .infinity).named("e")
                Color.green.frame(width: 20, height: 10).named("b").frame(maxWidth: .infinity).named("f")
            }.named("s").fixedSize(horizontal: false, vertical: true)
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-engine-replacement-stage2.swift (Z0)
    @Test func flexMaxOnlyNeverBelowChild() throws {
        try check(
            width: 200, height: 200,
            frames: ["a": [80, 95, 20, 10], "b": [100, 75, 20, 50], "f": [100, 75, 20, 50], "s": [80, 85, 40, 30]]
        ) {
            HStack(spacing: 0) {
                Color.red.frame(width: 20, height: 10).named("a")
                Color.green.frame(width: 20, height: 50).named("b").frame(maxHeight: .infinity).named("f")
            }.frame(height: 30).named("s").fixedSize()
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-frame-semantics.swift (C3)
    @Test func flexIdealBeatsChild() throws {
        try check(width: 200, height: 240, frames: ["a": [0, 40, 200, 160], "s": [60, 40, 80, 160]]) {
            Color.red.frame(width: 200, height: 160).named("a").frame(idealWidth: 80).named("s").fixedSize()
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-frame-semantics.swift (C5)
    @Test func flexMinIdealMaxProposed() throws {
        try check(width: 300, height: 200, frames: ["a": [140, 90, 20, 20], "s": [90, 90, 120, 20]]) {
            Color.red.frame(width: 20, height: 20).named("a").frame(minWidth: 40, idealWidth: 80, maxWidth: 120).named(
                "s")
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-frame-semantics.swift (D1)
    @Test func flexRangeTakesProposal() throws {
        try check(width: 60, height: 60, frames: ["a": [20, 20, 20, 20], "s": [0, 20, 60, 20]]) {
            Color.red.frame(width: 20, height: 20).named("a").frame(minWidth: 40, maxWidth: 80).named("s")
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-frame-semantics.swift (D3)
    @Test func flexRangeNilClampsChild() throws {
        try check(width: 200, height: 200, frames: ["a": [90, 90, 20, 20], "s": [80, 90, 40, 20]]) {
            Color.red.frame(width: 20, height: 20).named("a").frame(minWidth: 40, maxWidth: 80).named("s").fixedSize()
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-frame-semantics.swift (D6)
    @Test func flexMaxNilHugs() throws {
        try check(width: 200, height: 200, frames: ["s": [90, 90, 20, 20]]) {
            Color.red.frame(width: 20, height: 20).named("a").frame(maxWidth: 80).named("s").fixedSize()
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-frame-semantics.swift (D7)
    @Test func flexMinDoesNotGrow() throws {
        try check(width: 100, height: 100, frames: ["a": [40, 40, 20, 20], "s": [30, 40, 40, 20]]) {
            Color.red.frame(width: 20, height: 20).named("a").frame(minWidth: 40).named("s")
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-frame-semantics.swift (D15)
    @Test func flexMinExceedsProposal() throws {
        try check(width: 100, height: 100, frames: ["a": [40, 40, 20, 20], "s": [-150, 40, 400, 20]]) {
            Color.red.frame(width: 20, height: 20).named("a").frame(minWidth: 400).named("s")
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-layout-input-validation.swift (P4)
    @Test func flexMinBeatsMax() throws {
        try check(width: 100, height: 100, frames: ["s": [10, 40, 80, 20]]) {
            Color.red.frame(width: 20, height: 20).named("a").frame(minWidth: 80, maxWidth: 40).named("s")
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-layout-input-validation.swift (P4c)
    @Test func flexIdealBeatsMax() throws {
        try check(width: 200, height: 200, frames: ["s": [50, 90, 100, 20]]) {
            Color.red.frame(width: 20, height: 20).named("a").frame(idealWidth: 100, maxWidth: 80).named("s")
                .fixedSize()
        }
    }

    // Derived. OpenSwiftUIProject/OpenSwiftUI Sources/OpenSwiftUICore/Layout/Modifier/DefaultPadding.swift
    @Test func paddingDefaultHorizontal() throws {
        try check(width: 200, height: 100, frames: ["a": [16, 0, 168, 100]]) {
            Color.red.named("a").padding(.horizontal)
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-engine-replacement-stage2.swift (P4)
    @Test func paddingNegativeInStack() throws {
        try check(
            width: 200, height: 200, frames: ["a": [80, 90, 20, 20], "b": [92, 90, 20, 20], "s": [88, 90, 24, 20]]
        ) {
            HStack(spacing: 0) {
                Color.red.frame(width: 20, height: 20).named("a").padding(-8)
                Color.green.frame(width: 20, height: 20).named("b")
            }.named("s").fixedSize()
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-layout-input-validation.swift (P2b)
    @Test func paddingNegativeClampsAtZero() throws {
        try check(width: 200, height: 200, frames: ["a": [85, 85, 20, 20], "s": [100, 100, 0, 0]]) {
            Color.red.frame(width: 20, height: 20).named("a").padding(-15).named("s").fixedSize()
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-layout-input-validation.swift (P2)
    @Test func paddingExceedsProposal() throws {
        try check(width: 100, height: 100, frames: ["s": [-10, -10, 120, 120]]) {
            Color.red.padding(60).named("s")
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-frame-semantics.swift (A3)
    @Test func frameWidthOnly() throws {
        try check(width: 300, height: 200, frames: ["a": [140, 90, 20, 20], "s": [120, 90, 60, 20]]) {
            Color.red.frame(width: 20, height: 20).named("a").frame(width: 60).named("s")
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-frame-semantics.swift (A5)
    @Test func frameChildOverflows() throws {
        try check(width: 300, height: 200, frames: ["a": [50, 20, 200, 160], "s": [120, 80, 60, 40]]) {
            Color.red.frame(width: 200, height: 160).named("a").frame(width: 60, height: 40).named("s")
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-frame-semantics.swift (B6)
    @Test func frameBottomLeading() throws {
        try check(width: 200, height: 200, frames: ["a": [70, 100, 20, 20], "s": [70, 80, 60, 40]]) {
            Color.red.frame(width: 20, height: 20).named("a").frame(width: 60, height: 40, alignment: .bottomLeading)
                .named("s").fixedSize()
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-frame-semantics.swift (E6)
    @Test func frameNestedAlignment() throws {
        try check(width: 200, height: 200, frames: ["a": [60, 60, 20, 20], "s": [40, 50, 120, 100]]) {
            Color.red.frame(width: 20, height: 20).named("a").frame(width: 60, height: 40).frame(
                width: 120, height: 100, alignment: .topLeading
            ).named("s").fixedSize()
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-layout-input-validation.swift (P3)
    @Test func frameNegativeIsZero() throws {
        try check(width: 200, height: 200, frames: ["s": [100, 90, 0, 20]]) {
            Color.red.frame(width: 20, height: 20).named("a").frame(width: -10).named("s").fixedSize()
        }
    }

    // Derived. OpenSwiftUIProject/OpenSwiftUI Sources/OpenSwiftUI/Layout/Separator/Divider.swift
    @Test func leafDividerInVstack() throws {
        try check(
            width: 200, height: 101, frames: ["a": [80, 22, 40, 20], "b": [80, 59, 40, 20], "d": [0, 50, 200, 1]]
        ) {
            VStack {
                Color.red.frame(width: 40, height: 20).named("a")
                Divider().named("d")
                Color.green.frame(width: 40, height: 20).named("b")
            }
        }
    }

    // Derived. OpenSwiftUIProject/OpenSwiftUI Sources/OpenSwiftUI/Layout/Separator/Divider.swift
    @Test func leafDividerInHstack() throws {
        try check(
            width: 201, height: 100, frames: ["a": [52, 40, 40, 20], "b": [109, 40, 40, 20], "d": [100, 0, 1, 100]]
        ) {
            HStack {
                Color.red.frame(width: 40, height: 20).named("a")
                Divider().named("d")
                Color.green.frame(width: 40, height: 20).named("b")
            }
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-shapes-and-rendering.swift (S1)
    @Test func leafCircleIsSquare() throws {
        try check(width: 100, height: 60, frames: ["s": [20, 0, 60, 60]]) {
            Circle().named("s")
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-shapes-and-rendering.swift (S1)
    @Test func leafCircleIdeal() throws {
        try check(width: 200, height: 200, frames: ["s": [95, 95, 10, 10]]) {
            Circle().named("s").fixedSize()
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-shapes-and-rendering.swift (S1)
    @Test func leafCapsuleOneNilAxis() throws {
        try check(width: 100, height: 200, frames: ["s": [0, 95, 100, 10]]) {
            Capsule().named("s").fixedSize(horizontal: false, vertical: true)
        }
    }

    // Derived. OpenSwiftUIProject/OpenSwiftUI Sources/OpenSwiftUI/Layout/Modifier/PositionLayout.swift
    @Test func positionTakesWholeProposal() throws {
        try check(width: 200, height: 100, frames: ["a": [20, 35, 20, 10], "s": [0, 0, 200, 100]]) {
            Color.red.frame(width: 20, height: 10).named("a").position(x: 30, y: 40).named("s")
        }
    }

    // Derived. OpenSwiftUIProject/OpenSwiftUI Sources/OpenSwiftUI/Layout/Modifier/PositionLayout.swift
    @Test func positionNilUsesChildSize() throws {
        try check(width: 200, height: 100, frames: ["a": [60, 30, 40, 20], "s": [80, 40, 40, 20]]) {
            Color.red.frame(width: 40, height: 20).named("a").position(x: 0, y: 0).fixedSize().named("s")
        }
    }

    // Derived. OpenSwiftUIProject/OpenSwiftUI Sources/OpenSwiftUI/Layout/Modifier/PositionLayout.swift
    @Test func positionIsGreedyInStack() throws {
        try check(width: 200, height: 100, frames: ["a": [0, 40, 40, 20], "b": [40, 0, 20, 20]]) {
            HStack(spacing: 0) {
                Color.red.frame(width: 40, height: 20).named("a")
                Color.green.frame(width: 20, height: 20).named("b").position(x: 10, y: 10)
            }
        }
    }

    // Derived. https://developer.apple.com/documentation/swiftui/view/offset(x:y:)
    @Test func positionOffsetLeavesLaterBackground() throws {
        try check(width: 200, height: 100, frames: ["a": [110, 50, 40, 20], "b": [80, 40, 40, 20]]) {
            Color.red.frame(width: 40, height: 20).named("a").offset(x: 30, y: 10).background { Color.green.named("b") }
        }
    }

    // Derived. OpenSwiftUIProject/OpenSwiftUI Sources/OpenSwiftUICore/Util/Extension/Round+Extension.swift
    @Test func roundThirds() throws {
        try check(width: 100, height: 30, frames: ["a": [0, 0, 33, 30], "b": [33, 0, 34, 30], "c": [67, 0, 33, 30]]) {
            HStack(spacing: 0) {
                Color.red.named("a")
                Color.green.named("b")
                Color.blue.named("c")
            }
        }
    }

    // Derived. OpenSwiftUIProject/OpenSwiftUI Sources/OpenSwiftUICore/Util/Extension/Round+Extension.swift
    @Test func roundThirdsAtScale2() throws {
        try check(
            width: 100, height: 30, scale: 2,
            frames: ["a": [0, 0, 33.5, 30], "b": [33.5, 0, 33, 30], "c": [66.5, 0, 33.5, 30]]
        ) {
            HStack(spacing: 0) {
                Color.red.named("a")
                Color.green.named("b")
                Color.blue.named("c")
            }
        }
    }

    // Derived. OpenSwiftUIProject/OpenSwiftUI Sources/OpenSwiftUICore/Util/Extension/Round+Extension.swift
    @Test func roundNegativeHalfGoesUp() throws {
        try check(width: 100, height: 100, frames: ["a": [-10, -1, 121, 103]]) {
            Color.red.frame(width: 121, height: 103).named("a")
        }
    }

    // Derived. OpenSwiftUIProject/OpenSwiftUI Sources/OpenSwiftUICore/Util/Extension/Round+Extension.swift
    @Test func roundOnceInWindowSpace() throws {
        try check(width: 100, height: 100, frames: ["a": [1, 1, 98, 98]]) {
            Color.red.named("a").padding(0.4).padding(0.4).padding(0.4)
        }
    }

    // Derived. OpenSwiftUIProject/OpenSwiftUI Sources/OpenSwiftUICore/Util/Extension/Round+Extension.swift
    @Test func roundHairlineCanVanish() throws {
        try check(width: 100, height: 20, frames: ["a": [10, 0, 0, 20], "b": [10, 0, 1, 20]]) {
            HStack(spacing: 0) {
                Color.gray.frame(width: 10, height: 20)
                Color.red.frame(width: 0.3, height: 20).named("a")
                Color.green.frame(width: 0.3, height: 20).named("b")
                Spacer()
            }
        }
    }

    // Derived. OpenSwiftUIProject/OpenSwiftUI Sources/OpenSwiftUICore/Util/Extension/Round+Extension.swift
    @Test func roundHalfPixelAtScale2() throws {
        try check(width: 100, height: 100, scale: 2, frames: ["a": [39.5, 35, 21, 30.5]]) {
            Color.red.frame(width: 21, height: 30.5).named("a")
        }
    }
}
