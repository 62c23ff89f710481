import CasementTesting
import Testing

@MainActor struct CustomLayoutCases {
    // Derived. https://developer.apple.com/documentation/swiftui/layout
    @Test func customWrappingRows() throws {
        try check(
            width: 120, height: 100,
            frames: ["a": [10, 10, 50, 20], "b": [60, 10, 40, 30], "c": [10, 40, 30, 10], "d": [40, 40, 10, 10]]
        ) {
            WrapRows {
                Color.red.frame(width: 50, height: 20).named("a")
                Color.green.frame(width: 40, height: 30).named("b")
                Color.blue.frame(width: 30, height: 10).named("c")
                Color.orange.named("d")
            }.padding(10)
        }
    }

    // Derived. https://developer.apple.com/documentation/swiftui/layoutvaluekey
    @Test func customLayoutValues() throws {
        try check(
            width: 240, height: 60, frames: ["a": [0, 0, 40, 60], "b": [45, 5, 110, 50], "c": [160, 0, 80, 60]]
        ) {
            WeightedRow {
                Color.red.named("a")
                Color.green.named("b").layoutValue(key: RowWeight.self, value: 3).padding(5)
                Color.blue.named("c").layoutValue(key: RowWeight.self, value: 2)
            }
        }
    }

    // Derived. mburger89/MetalUI docs/probes/swiftui-layout-protocol-contract.swift (L3)
    @Test func customOneChildHidesPriority() throws {
        try check(width: 200, height: 60, frames: ["a": [0, 0, 100, 60], "b": [100, 0, 100, 60]]) {
            HStack(spacing: 0) {
                PlainWrapper { Color.red.named("a").layoutPriority(2) }
                Color.green.named("b")
            }
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-layout-protocol-contract.swift (I)
    @Test func customUnplacedChildGetsParentProposal() throws {
        try check(width: 200, height: 200, frames: ["a": [0, 0, 200, 200], "s": [50, 50, 100, 100]]) {
            PlacesNothingEither { Color.red.named("a") }.named("s")
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-layout-protocol-contract.swift (J)
    @Test func customLastPlacementWins() throws {
        try check(width: 200, height: 200, frames: ["a": [100, 100, 40, 40], "s": [50, 50, 100, 100]]) {
            PlacesTwice { Color.red.named("a") }.named("s")
        }
    }
}
