import CasementTesting
import Testing

@MainActor struct StackCases {
    // Derived. OpenSwiftUIProject/OpenSwiftUI Sources/OpenSwiftUICore/Layout/Stack/StackLayout.swift
    @Test func stackEqualRangeSourceOrder() throws {
        try check(
            width: 100, height: 60, frames: ["a": [-10, 20, 50, 20], "b": [40, 20, 70, 20], "s": [-10, 20, 120, 20]]
        ) {
            HStack(spacing: 0) {
                Color.red.frame(minWidth: 0, maxWidth: 60).frame(height: 20).named("a")
                Color.green.frame(minWidth: 70, maxWidth: 130).frame(height: 20).named("b")
            }.named("s")
        }
    }

    // Derived. OpenSwiftUIProject/OpenSwiftUI Sources/OpenSwiftUICore/Layout/Stack/StackLayout.swift
    @Test func stackNestedSharesPerLevel() throws {
        try check(
            width: 240, height: 60,
            frames: ["a": [0, 0, 120, 60], "b": [120, 0, 40, 60], "c": [160, 0, 40, 60], "d": [200, 0, 40, 60]]
        ) {
            HStack(spacing: 0) {
                Color.red.named("a")
                HStack(spacing: 0) {
                    Color.green.named("b")
                    Color.blue.named("c")
                    Color.orange.named("d")
                }
            }
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-stack-algorithms.swift (X1)
    @Test func stackRigidServedFirst() throws {
        try check(
            width: 100, height: 50, frames: ["a": [0, 15, 20, 20], "b": [20, 15, 80, 20], "s": [0, 15, 100, 20]]
        ) {
            HStack(spacing: 0) {
                Color.red.frame(minWidth: 0, maxWidth: 80).frame(height: 20).named("a")
                Color.green.frame(width: 80, height: 20).named("b")
            }.named("s")
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-stack-algorithms.swift (X3)
    @Test func stackTwoRigidOneFlexible() throws {
        try check(
            width: 100, height: 50,
            frames: ["a": [0, 15, 40, 20], "b": [40, 15, 30, 20], "c": [70, 15, 30, 20], "s": [0, 15, 100, 20]]
        ) {
            HStack(spacing: 0) {
                Color.red.frame(minWidth: 0, maxWidth: 80).frame(height: 20).named("a")
                Color.green.frame(width: 30, height: 20).named("b")
                Color.blue.frame(width: 30, height: 20).named("c")
            }.named("s")
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-stack-algorithms.swift (G9)
    @Test func stackOverflowsProposal() throws {
        try check(
            width: 100, height: 50, frames: ["a": [-30, 15, 80, 20], "b": [50, 15, 80, 20], "s": [-30, 15, 160, 20]]
        ) {
            HStack(spacing: 0) {
                Color.red.frame(width: 80, height: 20).named("a")
                Color.green.frame(width: 80, height: 20).named("b")
            }.named("s")
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-stack-algorithms.swift (G12)
    @Test func stackSpacingOffFirst() throws {
        try check(
            width: 100, height: 50,
            frames: ["a": [0, 15, 27, 20], "b": [37, 15, 26, 20], "c": [73, 15, 27, 20], "s": [0, 15, 100, 20]]
        ) {
            HStack(spacing: 10) {
                Color.red.frame(minWidth: 0, maxWidth: 80).frame(height: 20).named("a")
                Color.green.frame(minWidth: 0, maxWidth: 80).frame(height: 20).named("b")
                Color.blue.frame(minWidth: 0, maxWidth: 80).frame(height: 20).named("c")
            }.named("s")
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-stack-algorithms.swift (G13)
    @Test func stackOfferFloorsAtZero() throws {
        try check(
            width: 60, height: 50, scale: 2,
            frames: [
                "a": [-7.5, 15, 30, 20], "b": [22.5, 15, 0, 20], "c": [22.5, 15, 45, 20], "s": [-7.5, 15, 75, 20],
            ]
        ) {
            HStack(spacing: 0) {
                Color.red.frame(minWidth: 30, maxWidth: 40).frame(height: 20).named("a")
                Color.green.frame(minWidth: 0, maxWidth: 100).frame(height: 20).named("b")
                Color.blue.frame(width: 45, height: 20).named("c")
            }.named("s")
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-stack-algorithms.swift (G15)
    @Test func stackVerticalShare() throws {
        try check(
            width: 50, height: 100, frames: ["a": [15, 0, 20, 50], "b": [15, 50, 20, 50], "s": [15, 0, 20, 100]]
        ) {
            VStack(spacing: 0) {
                Color.red.frame(minHeight: 0, maxHeight: 80).frame(width: 20).named("a")
                Color.green.frame(minHeight: 20, maxHeight: 80).frame(width: 20).named("b")
            }.named("s")
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-stack-algorithms.swift (G17)
    @Test func stackNilCrossReproposed() throws {
        try check(
            width: 200, height: 200, frames: ["a": [85, 80, 30, 20], "b": [85, 100, 30, 20], "s": [85, 80, 30, 40]]
        ) {
            VStack(spacing: 0) {
                Color.red.frame(minWidth: 0, idealWidth: 10, maxWidth: .infinity).frame(height: 20).named("a")
                Color.green.frame(width: 30, height: 20).named("b")
            }.named("s").fixedSize()
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-stack-algorithms.swift (G21)
    @Test func stackNilHeightReproposed() throws {
        try check(
            width: 100, height: 200, frames: ["a": [30, 85, 20, 30], "b": [50, 85, 20, 30], "s": [30, 85, 40, 30]]
        ) {
            HStack(spacing: 0) {
                Color.red.frame(minHeight: 0, maxHeight: .infinity).frame(width: 20).named("a")
                Color.green.frame(width: 20, height: 30).named("b")
            }.named("s").fixedSize(horizontal: false, vertical: true)
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-stack-algorithms.swift (A1)
    @Test func stackBottomAlignment() throws {
        try check(
            width: 200, height: 200, frames: ["a": [80, 105, 20, 10], "b": [100, 85, 20, 30], "s": [80, 85, 40, 30]]
        ) {
            HStack(alignment: .bottom, spacing: 0) {
                Color.red.frame(width: 20, height: 10).named("a")
                Color.green.frame(width: 20, height: 30).named("b")
            }.named("s").fixedSize()
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-grid-stack-ties.swift (T7)
    @Test func stackInfiniteTieLargerMinimumFirst() throws {
        try check(
            width: 200, height: 100, frames: ["a": [0, 0, 200, 34], "b": [0, 42, 200, 58], "s": [0, 0, 200, 100]]
        ) {
            VStack {
                Color.red.named("a")
                Color.green.frame(minHeight: 58).named("b")
            }.named("s")
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-grid-stack-ties.swift (T0)
    @Test func stackBoundedBeatsEarlierGreedy() throws {
        try check(
            width: 100, height: 100, frames: ["a": [0, 0, 52, 100], "b": [60, 45, 40, 10], "s": [0, 0, 100, 100]]
        ) {
            HStack {
                Color.red.named("a")
                Color.green.frame(minWidth: 0, maxWidth: 40).frame(height: 10).named("b")
            }.named("s")
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-engine-replacement-stage2.swift (F2)
    @Test func stackGreedyFramesShareEqually() throws {
        try check(
            width: 300, height: 200,
            frames: [
                "a": [25, 95, 100, 10], "b": [215, 95, 20, 10], "e": [0, 95, 150, 10], "f": [150, 95, 150, 10],
                "s": [0, 95, 300, 10],
            ]
        ) {
            HStack(spacing: 0) {
                Color.red.frame(width: 100, height: 10).named("a").frame(maxWidth: .infinity).named("e")
                Color.green.frame(width: 20, height: 10).named("b").frame(maxWidth: .infinity).named("f")
            }.named("s").fixedSize(horizontal: false, vertical: true)
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-engine-replacement-stage2.swift (F3)
    @Test func stackGreedyFrameKeepsChildWidth() throws {
        try check(
            width: 300, height: 200,
            frames: [
                "a": [0, 95, 200, 10], "b": [240, 95, 20, 10], "e": [0, 95, 200, 10], "f": [200, 95, 100, 10],
                "s": [0, 95, 300, 10],
            ]
        ) {
            HStack(spacing: 0) {
                Color.red.frame(width: 200, height: 10).named("a").frame(maxWidth: .infinity).named("e")
                Color.green.frame(width: 20, height: 10).named("b").frame(maxWidth: .infinity).named("f")
            }.named("s").fixedSize(horizontal: false, vertical: true)
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-engine-replacement-stage2.swift (X14)
    @Test func stackPerChildAlignment() throws {
        try check(
            width: 300, height: 200,
            frames: [
                "a": [100, 82, 100, 10], "b": [272, 100, 20, 10], "f": [0, 92, 300, 26], "s": [0, 82, 300, 36],
            ]
        ) {
            VStack(spacing: 0) {
                Color.red.frame(width: 100, height: 10).named("a")
                Color.green.frame(width: 20, height: 10).named("b").frame(maxWidth: .infinity, alignment: .trailing)
                    .padding(8).named("f")
            }.named("s").fixedSize(horizontal: false, vertical: true)
        }
    }

    // Derived. mburger89/MetalUI docs/probes/swiftui-layout-protocol-contract.swift (L2)
    @Test func priorityHiddenByPadding() throws {
        try check(width: 200, height: 50, frames: ["a": [5, 5, 90, 40], "b": [100, 0, 100, 50]]) {
            HStack(spacing: 0) {
                Color.red.named("a").layoutPriority(1).padding(5)
                Color.green.named("b")
            }
        }
    }

    // Derived. mburger89/MetalUI docs/probes/swiftui-layout-protocol-contract.swift (L2)
    @Test func prioritySurvivesOverlayAndOffset() throws {
        try check(width: 200, height: 50, frames: ["a": [0, 3, 170, 50], "b": [170, 15, 30, 20]]) {
            HStack(spacing: 0) {
                Color.red.named("a").layoutPriority(1).overlay { Color.blue }.offset(y: 3)
                Color.green.frame(minWidth: 30, maxWidth: .infinity).frame(height: 20).named("b")
            }
        }
    }

    // Derived. OpenSwiftUIProject/OpenSwiftUI Sources/OpenSwiftUICore/Layout/LayoutPriority.swift
    @Test func priorityOutermostWins() throws {
        try check(width: 200, height: 50, frames: ["a": [0, 0, 50, 50], "b": [50, 15, 150, 20]]) {
            HStack(spacing: 0) {
                Color.red.named("a").layoutPriority(2).layoutPriority(-1)
                Color.green.frame(minWidth: 0, maxWidth: 150).frame(height: 20).named("b")
            }
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-stack-algorithms.swift (G2)
    @Test func priorityReservesLowerMinimum() throws {
        try check(
            width: 100, height: 50, frames: ["a": [0, 15, 70, 20], "b": [70, 15, 30, 20], "s": [0, 15, 100, 20]]
        ) {
            HStack(spacing: 0) {
                Color.red.frame(minWidth: 0, maxWidth: 80).frame(height: 20).named("a").layoutPriority(1)
                Color.green.frame(minWidth: 30, maxWidth: 80).frame(height: 20).named("b")
            }.named("s")
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-stack-algorithms.swift (G14)
    @Test func priorityThreeGroups() throws {
        try check(
            width: 100, height: 50,
            frames: ["a": [0, 15, 0, 20], "b": [0, 15, 20, 20], "c": [20, 15, 80, 20], "s": [0, 15, 100, 20]]
        ) {
            HStack(spacing: 0) {
                Color.red.frame(minWidth: 0, maxWidth: 80).frame(height: 20).named("a").layoutPriority(-1)
                Color.green.frame(minWidth: 0, maxWidth: 80).frame(height: 20).named("b")
                Color.blue.frame(minWidth: 0, maxWidth: 80).frame(height: 20).named("c").layoutPriority(1)
            }.named("s")
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-stack-algorithms.swift (G11)
    @Test func priorityThroughOneChildStack() throws {
        try check(
            width: 100, height: 50, frames: ["a": [0, 15, 80, 20], "b": [80, 15, 20, 20], "s": [0, 15, 100, 20]]
        ) {
            HStack(spacing: 0) {
                HStack { Color.red.frame(minWidth: 0, maxWidth: 80).frame(height: 20).named("a").layoutPriority(1) }
                Color.green.frame(minWidth: 0, maxWidth: 80).frame(height: 20).named("b")
            }.named("s")
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-stack-algorithms.swift (X5)
    @Test func priorityAboveSpacerAndSibling() throws {
        try check(
            width: 100, height: 50, frames: ["a": [0, 15, 80, 20], "b": [88, 15, 12, 20], "s": [0, 15, 100, 20]]
        ) {
            HStack(spacing: 0) {
                Color.red.frame(minWidth: 0, maxWidth: 80).frame(height: 20).named("a").layoutPriority(1)
                Spacer()
                Color.green.frame(minWidth: 0, maxWidth: 80).frame(height: 20).named("b")
            }.named("s")
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-stack-algorithms.swift (SP2)
    @Test func spacerDefaultMinimum() throws {
        try check(
            width: 200, height: 200, frames: ["a": [76, 90, 20, 20], "b": [104, 90, 20, 20], "s": [76, 90, 48, 20]]
        ) {
            HStack {
                Color.red.frame(width: 20, height: 20).named("a")
                Spacer()
                Color.green.frame(width: 20, height: 20).named("b")
            }.named("s").fixedSize()
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-stack-algorithms.swift (SP4)
    @Test func spacerExplicitSpacingBothSides() throws {
        try check(width: 200, height: 200, frames: ["b": [120, 90, 20, 20], "s": [60, 90, 80, 20]]) {
            HStack(spacing: 20) {
                Color.red.frame(width: 20, height: 20).named("a")
                Spacer(minLength: 0)
                Color.green.frame(width: 20, height: 20).named("b")
            }.named("s").fixedSize()
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-stack-algorithms.swift (SP10)
    @Test func spacerMinimumIsNotABase() throws {
        try check(width: 200, height: 50, frames: ["a": [90, 15, 20, 20], "s": [0, 15, 200, 20]]) {
            HStack(spacing: 0) {
                Spacer(minLength: 50)
                Color.red.frame(width: 20, height: 20).named("a")
                Spacer()
            }.named("s")
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-stack-algorithms.swift (G5)
    @Test func spacerLosesToGreedy() throws {
        try check(width: 200, height: 50, frames: ["b": [28, 15, 172, 20], "s": [0, 15, 200, 20]]) {
            HStack(spacing: 0) {
                Color.red.frame(width: 20, height: 20).named("a")
                Spacer()
                Color.green.frame(minWidth: 0, maxWidth: .infinity).frame(height: 20).named("b")
            }.named("s")
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-stack-algorithms.swift (G25)
    @Test func spacerBetweenTwoGreedy() throws {
        try check(
            width: 200, height: 50, frames: ["a": [0, 15, 96, 20], "b": [104, 15, 96, 20], "s": [0, 15, 200, 20]]
        ) {
            HStack(spacing: 0) {
                Color.red.frame(minWidth: 0, maxWidth: .infinity).frame(height: 20).named("a")
                Spacer()
                Color.green.frame(minWidth: 0, maxWidth: .infinity).frame(height: 20).named("b")
            }.named("s")
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-stack-algorithms.swift (SP18)
    @Test func spacerInCrossStack() throws {
        try check(width: 100, height: 50, frames: ["a": [40, 15, 20, 20], "s": [40, 0, 20, 50]]) {
            HStack(spacing: 0) {
                VStack { Spacer() }
                Color.red.frame(width: 20, height: 20).named("a")
            }.named("s")
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-stack-algorithms.swift (K2a)
    @Test func spacerInZstackGrowsBothWays() throws {
        try check(
            width: 200, height: 50, frames: ["a": [0, 15, 20, 20], "b": [180, 15, 20, 20], "s": [0, 0, 200, 50]]
        ) {
            HStack(spacing: 0) {
                Color.red.frame(width: 20, height: 20).named("a")
                ZStack { Spacer() }
                Color.green.frame(width: 20, height: 20).named("b")
            }.named("s")
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-stack-algorithms.swift (K2b)
    @Test func spacerAspectRatio() throws {
        try check(width: 200, height: 50, frames: ["b": [125, 15, 20, 20], "s": [55, 15, 90, 20]]) {
            HStack(spacing: 0) {
                Color.red.frame(width: 20, height: 20).named("a")
                Spacer().aspectRatio(1, contentMode: .fit)
                Color.green.frame(width: 20, height: 20).named("b")
            }.named("s")
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-stack-algorithms.swift (SPB3)
    @Test func spacerOutsideStack() throws {
        try check(width: 100, height: 50, frames: ["b": [0, 0, 100, 50], "s": [0, 0, 100, 50]]) {
            Spacer().background { Color.green.named("b") }.named("s")
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-engine-replacement-stage2.swift (J3)
    @Test func spacerOverflowKeepsMinimums() throws {
        try check(
            width: 50, height: 200,
            frames: ["a": [-15, 95, 20, 10], "b": [15, 95, 20, 10], "c": [45, 95, 20, 10], "s": [-15, 95, 80, 10]]
        ) {
            HStack(spacing: 0) {
                Color.red.frame(width: 20, height: 10).named("a")
                Spacer(minLength: 10)
                Color.green.frame(width: 20, height: 10).named("b")
                Spacer(minLength: 10)
                Color.blue.frame(width: 20, height: 10).named("c")
            }.named("s").fixedSize(horizontal: false, vertical: true)
        }
    }

    // Recorded. skiptools/skip-ui Tests/SkipUITests/LayoutTests.swift (testHStackAlignment)
    @Test func spacerMinimumsOverflowFrame() throws {
        try check(width: 12, height: 12, frames: ["a": [0, 0, 2, 12], "b": [10, 0, 2, 12]]) {
            HStack {
                Spacer()
                Color.black.frame(width: 2).named("a")
                Spacer()
                Color.black.frame(width: 2).named("b")
                Spacer()
            }.frame(width: 12, height: 12)
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-stack-algorithms.swift (K3 control)
    @Test func spacingDefault8() throws {
        try check(width: 200, height: 200, frames: ["b": [104, 90, 20, 20], "s": [76, 90, 48, 20]]) {
            HStack {
                Color.red.frame(width: 20, height: 20).named("a")
                Color.green.frame(width: 20, height: 20).named("b")
            }.named("s").fixedSize()
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-stack-algorithms.swift (K3q)
    @Test func spacingFramedSpacer() throws {
        try check(width: 200, height: 200, frames: ["b": [105, 90, 20, 20], "s": [75, 90, 50, 20]]) {
            HStack {
                Color.red.frame(width: 20, height: 20).named("a")
                Spacer(minLength: 0).frame(width: 10).padding(0)
                Color.green.frame(width: 20, height: 20).named("b")
            }.named("s").fixedSize()
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-stack-algorithms.swift (K3n)
    @Test func spacingSpacerPaddedOnOneEdge() throws {
        try check(width: 200, height: 200, frames: ["b": [106, 90, 20, 20], "s": [74, 90, 52, 20]]) {
            HStack {
                Color.red.frame(width: 20, height: 20).named("a")
                Spacer(minLength: 0).padding(.leading, 4)
                Color.green.frame(width: 20, height: 20).named("b")
            }.named("s").fixedSize()
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-stack-algorithms.swift (K3j)
    @Test func spacingZstackIgnoresLowPriority() throws {
        try check(width: 200, height: 200, frames: ["b": [108, 90, 20, 20], "s": [72, 90, 56, 20]]) {
            HStack {
                Color.red.frame(width: 20, height: 20).named("a")
                ZStack {
                    Spacer(minLength: 0)
                    Color.gray.frame(width: 0, height: 0)
                }
                Color.green.frame(width: 20, height: 20).named("b")
            }.named("s").fixedSize()
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-stack-algorithms.swift (K3l)
    @Test func spacingZstackOfSpacers() throws {
        try check(width: 200, height: 200, frames: ["b": [100, 90, 20, 20], "s": [80, 90, 40, 20]]) {
            HStack {
                Color.red.frame(width: 20, height: 20).named("a")
                ZStack {
                    Spacer(minLength: 0)
                    Spacer(minLength: 0)
                }
                Color.green.frame(width: 20, height: 20).named("b")
            }.named("s").fixedSize()
        }
    }

    // Derived. OpenSwiftUIProject/OpenSwiftUI Sources/OpenSwiftUICore/Layout/Stack/ZStack.swift
    @Test func zstackSizedByTopPriority() throws {
        try check(
            width: 200, height: 200,
            frames: ["a": [80, 50, 100, 100], "b": [80, 70, 60, 60], "c": [80, 80, 40, 40], "s": [80, 80, 40, 40]]
        ) {
            ZStack(alignment: .leading) {
                Color.red.frame(width: 100, height: 100).named("a").layoutPriority(-1)
                Color.green.frame(width: 60, height: 60).named("b")
                Color.blue.frame(width: 40, height: 40).named("c").layoutPriority(1)
            }.named("s")
        }
    }

    // Derived. OpenSwiftUIProject/OpenSwiftUI Sources/OpenSwiftUICore/Layout/Stack/ZStack.swift
    @Test func zstackLowPriorityColorFits() throws {
        try check(
            width: 200, height: 200, frames: ["a": [70, 80, 60, 40], "b": [70, 80, 60, 40], "s": [70, 80, 60, 40]]
        ) {
            ZStack {
                Color.red.named("a").layoutPriority(-1)
                Color.green.frame(width: 60, height: 40).named("b")
            }.named("s")
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-stack-algorithms.swift (A4)
    @Test func zstackUnion() throws {
        try check(
            width: 200, height: 200, frames: ["a": [70, 80, 60, 20], "b": [70, 80, 20, 40], "s": [70, 80, 60, 40]]
        ) {
            ZStack(alignment: .topLeading) {
                Color.red.frame(width: 60, height: 20).named("a")
                Color.green.frame(width: 20, height: 40).named("b")
            }.named("s").fixedSize()
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-stack-algorithms.swift (A5n)
    @Test func zstackReproposesOwnSize() throws {
        try check(
            width: 200, height: 200, frames: ["a": [90, 90, 20, 20], "b": [90, 90, 20, 20], "s": [90, 90, 20, 20]]
        ) {
            ZStack {
                Color.red.named("a")
                Color.green.frame(width: 20, height: 20).named("b")
            }.named("s").fixedSize()
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-stack-algorithms.swift (X12)
    @Test func zstackOneNilAxis() throws {
        try check(
            width: 100, height: 200, frames: ["a": [0, 90, 100, 20], "b": [40, 90, 20, 20], "s": [0, 90, 100, 20]]
        ) {
            ZStack {
                Color.red.named("a")
                Color.green.frame(width: 20, height: 20).named("b")
            }.named("s").fixedSize(horizontal: false, vertical: true)
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-stack-algorithms.swift (Z4)
    @Test func zstackPlacesAtOwnSize() throws {
        try check(
            width: 100, height: 100, frames: ["a": [35, 45, 30, 10], "o": [20, 30, 60, 40], "s": [20, 30, 60, 40]]
        ) {
            ZStack {
                HalfBoxZ4 { Color.red }.named("a")
                Color.black.frame(width: 60, height: 40).named("o")
            }.named("s")
        }
    }

    // Derived. OpenSwiftUIProject/OpenSwiftUI Sources/OpenSwiftUICore/View/EmptyView.swift
    @Test func groupEmptyViewWithFrameVanishes() throws {
        try check(
            width: 200, height: 100, frames: ["a": [75, 40, 20, 20], "b": [105, 40, 20, 20], "s": [75, 40, 50, 20]]
        ) {
            HStack(spacing: 10) {
                Color.red.frame(width: 20, height: 20).named("a")
                EmptyView().frame(width: 50, height: 50).padding(5)
                Color.green.frame(width: 20, height: 20).named("b")
            }.named("s")
        }
    }

    // Derived. OpenSwiftUIProject/OpenSwiftUI Sources/OpenSwiftUICore/Layout/Stack/StackLayout.swift
    @Test func groupEmptyStackIsAChild() throws {
        try check(
            width: 200, height: 100, frames: ["a": [70, 40, 20, 20], "b": [110, 40, 20, 20], "s": [70, 40, 60, 20]]
        ) {
            HStack(spacing: 10) {
                Color.red.frame(width: 20, height: 20).named("a")
                VStack {}
                Color.green.frame(width: 20, height: 20).named("b")
            }.named("s")
        }
    }

    // Derived. https://developer.apple.com/documentation/swiftui/anyview
    @Test func groupAnyviewIsTransparent() throws {
        try check(
            width: 200, height: 100, frames: ["a": [40, 45, 30, 10], "b": [80, 45, 50, 10], "c": [140, 45, 20, 10]]
        ) {
            HStack(spacing: 10) {
                AnyView(
                    Group {
                        Color.red.frame(width: 30, height: 10).named("a")
                        Color.green.frame(width: 50, height: 10).named("b")
                    })
                Color.blue.frame(width: 20, height: 10).named("c")
            }
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-engine-replacement-stage1.swift (H1)
    @Test func groupHiddenKeepsSpace() throws {
        try check(width: 200, height: 200, frames: ["c": [90, 110, 20, 20], "s": [90, 70, 20, 60]]) {
            VStack(spacing: 0) {
                Color.red.frame(width: 20, height: 20).named("a")
                Color.gray.frame(width: 20, height: 20).hidden()
                Color.blue.frame(width: 20, height: 20).named("c")
            }.named("s").fixedSize()
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-component-distribution.swift (G7)
    @Test func groupCustomViewFramePerMember() throws {
        try check(
            width: 228, height: 200, frames: ["a": [60, 95, 30, 10], "b": [128, 95, 50, 10], "s": [40, 95, 148, 10]]
        ) {
            HStack { TwoBoxesFramed().frame(width: 70) }.named("s").fixedSize()
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-component-distribution.swift (G1)
    @Test func groupCustomViewIsTransparent() throws {
        try check(
            width: 200, height: 200, frames: ["a": [56, 95, 30, 10], "b": [94, 95, 50, 10], "s": [56, 95, 88, 10]]
        ) {
            HStack { TwoBoxesPlain() }.named("s").fixedSize()
        }
    }
}
