import CasementTesting
import Testing

@MainActor struct GridCases {
    // Recorded. mburger89/MetalUI docs/probes/swiftui-grid.swift (GP1)
    @Test func gridBasic() throws {
        try check(
            width: 200, height: 200,
            frames: [
                "a": [61, 76, 30, 10], "b": [109, 71, 20, 20], "c": [71, 99, 10, 30], "d": [99, 109, 40, 10],
                "s": [61, 71, 78, 58],
            ]
        ) {
            Grid {
                GridRow {
                    Color.red.frame(width: 30, height: 10).named("a")
                    Color.green.frame(width: 20, height: 20).named("b")
                }
                GridRow {
                    Color.blue.frame(width: 10, height: 30).named("c")
                    Color.orange.frame(width: 40, height: 10).named("d")
                }
            }.named("s")
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-grid.swift (GP2)
    @Test func gridGreedyCell() throws {
        try check(
            width: 200, height: 100,
            frames: [
                "a": [0, 0, 152, 62], "b": [170, 21, 20, 20], "c": [71, 70, 10, 30], "d": [160, 80, 40, 10],
                "s": [0, 0, 200, 100],
            ]
        ) {
            Grid {
                GridRow {
                    Color.red.named("a")
                    Color.green.frame(width: 20, height: 20).named("b")
                }
                GridRow {
                    Color.blue.frame(width: 10, height: 30).named("c")
                    Color.orange.frame(width: 40, height: 10).named("d")
                }
            }.named("s")
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-grid.swift (GP3)
    @Test func gridGreedyCellNil() throws {
        try check(
            width: 200, height: 200,
            frames: [
                "a": [71, 71, 10, 20], "b": [99, 71, 20, 20], "c": [71, 99, 10, 30], "d": [89, 109, 40, 10],
                "s": [71, 71, 58, 58],
            ]
        ) {
            Grid {
                GridRow {
                    Color.red.named("a")
                    Color.green.frame(width: 20, height: 20).named("b")
                }
                GridRow {
                    Color.blue.frame(width: 10, height: 30).named("c")
                    Color.orange.frame(width: 40, height: 10).named("d")
                }
            }.named("s").fixedSize()
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-grid.swift (GF5)
    @Test func gridBoundedCell() throws {
        try check(
            width: 200, height: 100,
            frames: [
                "a": [51, 6, 50, 50], "b": [119, 21, 20, 20], "c": [71, 64, 10, 30], "d": [109, 74, 40, 10],
                "s": [51, 6, 98, 88],
            ]
        ) {
            Grid {
                GridRow {
                    Color.red.frame(minWidth: 0, maxWidth: 50, minHeight: 0, maxHeight: 50).named("a")
                    Color.green.frame(width: 20, height: 20).named("b")
                }
                GridRow {
                    Color.blue.frame(width: 10, height: 30).named("c")
                    Color.orange.frame(width: 40, height: 10).named("d")
                }
            }.named("s")
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-grid.swift (GF7)
    @Test func gridOverflow() throws {
        try check(
            width: 100, height: 100,
            frames: [
                "a": [-19, 0, 10, 62], "b": [-1, 21, 120, 20], "c": [-19, 70, 10, 30], "d": [39, 80, 40, 10],
                "s": [-19, 0, 138, 100],
            ]
        ) {
            Grid {
                GridRow {
                    Color.red.named("a")
                    Color.green.frame(width: 120, height: 20).named("b")
                }
                GridRow {
                    Color.blue.frame(width: 10, height: 30).named("c")
                    Color.orange.frame(width: 40, height: 10).named("d")
                }
            }.named("s")
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-grid.swift (GF8)
    @Test func gridOneRigidTwoGreedy() throws {
        try check(
            width: 200, height: 100,
            frames: ["a": [0, 40, 20, 20], "b": [28, 0, 82, 100], "c": [118, 0, 82, 100], "s": [0, 0, 200, 100]]
        ) {
            Grid {
                GridRow {
                    Color.red.frame(width: 20, height: 20).named("a")
                    Color.green.named("b")
                    Color.blue.named("c")
                }
            }.named("s")
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-grid.swift (GS1)
    @Test func gridSpacerCell() throws {
        try check(
            width: 200, height: 100,
            frames: [
                "a": [5, 10, 142, 42], "b": [165, 21, 20, 20], "c": [71, 60, 10, 30], "d": [155, 70, 40, 10],
                "s": [5, 10, 190, 80],
            ]
        ) {
            Grid {
                GridRow {
                    Spacer().named("a")
                    Color.green.frame(width: 20, height: 20).named("b")
                }
                GridRow {
                    Color.blue.frame(width: 10, height: 30).named("c")
                    Color.orange.frame(width: 40, height: 10).named("d")
                }
            }.named("s")
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-grid.swift (GX2)
    @Test func gridNarrowSpanIsCentred() throws {
        try check(
            width: 200, height: 200,
            frames: ["a": [71, 86, 30, 10], "b": [109, 81, 20, 20], "c": [95, 109, 10, 10], "s": [71, 81, 58, 38]]
        ) {
            Grid {
                GridRow {
                    Color.red.frame(width: 30, height: 10).named("a")
                    Color.green.frame(width: 20, height: 20).named("b")
                }
                GridRow { Color.blue.frame(width: 10, height: 10).named("c").gridCellColumns(2) }
            }.named("s").fixedSize()
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-grid.swift (GX9)
    @Test func gridSpanBesideGreedy() throws {
        try check(
            width: 300, height: 100,
            frames: ["a": [0, 36, 30, 10], "b": [38, 0, 262, 82], "s": [0, 0, 300, 100], "x": [100, 90, 100, 10]]
        ) {
            Grid {
                GridRow {
                    Color.red.frame(width: 30, height: 10).named("a")
                    Color.green.named("b")
                }
                GridRow { Color.gray.frame(width: 100, height: 10).named("x").gridCellColumns(2) }
            }.named("s")
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-grid.swift (GA9)
    @Test func gridOnlyNonRowChildren() throws {
        try check(
            width: 200, height: 100, frames: ["b": [0, 18, 200, 82], "s": [0, 0, 200, 100], "x": [85, 0, 30, 10]]
        ) {
            Grid {
                Color.gray.frame(width: 30, height: 10).named("x")
                Color.green.named("b")
            }.named("s")
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-grid.swift (GQ4)
    @Test func gridPriorityOverflows() throws {
        try check(
            width: 200, height: 100,
            frames: [
                "a": [-5, -10, 10, 20], "b": [99, -10, 20, 20], "c": [-5, 49, 10, 30], "d": [13, 18, 192, 92],
                "s": [-5, -10, 210, 120],
            ]
        ) {
            Grid {
                GridRow {
                    Color.red.named("a")
                    Color.green.frame(width: 20, height: 20).named("b")
                }
                GridRow {
                    Color.blue.frame(width: 10, height: 30).named("c")
                    Color.orange.named("d").layoutPriority(1)
                }
            }.named("s")
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-grid.swift (GL2)
    @Test func gridBottomTrailing() throws {
        try check(
            width: 200, height: 200,
            frames: [
                "a": [61, 81, 30, 10], "b": [119, 71, 20, 20], "c": [81, 99, 10, 30], "d": [99, 119, 40, 10],
                "s": [61, 71, 78, 58],
            ]
        ) {
            Grid(alignment: .bottomTrailing) {
                GridRow {
                    Color.red.frame(width: 30, height: 10).named("a")
                    Color.green.frame(width: 20, height: 20).named("b")
                }
                GridRow {
                    Color.blue.frame(width: 10, height: 30).named("c")
                    Color.orange.frame(width: 40, height: 10).named("d")
                }
            }.named("s").fixedSize()
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-grid.swift (GL7)
    @Test func gridFirstColumnAlignmentWins() throws {
        try check(
            width: 200, height: 200,
            frames: ["a": [105, 77, 10, 10], "b": [105, 95, 10, 10], "c": [85, 113, 30, 10], "s": [85, 77, 30, 46]]
        ) {
            Grid {
                GridRow { Color.red.frame(width: 10, height: 10).named("a").gridColumnAlignment(.trailing) }
                GridRow { Color.green.frame(width: 10, height: 10).named("b") }
                GridRow { Color.blue.frame(width: 30, height: 10).named("c").gridColumnAlignment(.leading) }
            }.named("s").fixedSize()
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-grid.swift (GL14)
    @Test func gridUnitPointAnchor() throws {
        try check(
            width: 200, height: 200,
            frames: ["a": [76, 96, 10, 10], "b": [124, 76, 10, 30], "c": [66, 114, 50, 10], "s": [66, 76, 68, 48]]
        ) {
            Grid {
                GridRow {
                    Color.red.frame(width: 10, height: 10).named("a").gridCellAnchor(UnitPoint(x: 0.25, y: 1))
                    Color.green.frame(width: 10, height: 30).named("b")
                }
                GridRow { Color.blue.frame(width: 50, height: 10).named("c") }
            }.named("s").fixedSize()
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-grid.swift (GU1)
    @Test func gridUnsizedHorizontal() throws {
        try check(
            width: 200, height: 200,
            frames: [
                "a": [61, 5, 30, 10], "b": [109, 0, 20, 20], "c": [61, 28, 30, 172], "d": [99, 109, 40, 10],
                "s": [61, 0, 78, 200],
            ]
        ) {
            Grid {
                GridRow {
                    Color.red.frame(width: 30, height: 10).named("a")
                    Color.green.frame(width: 20, height: 20).named("b")
                }
                GridRow {
                    Color.blue.named("c").gridCellUnsizedAxes(.horizontal)
                    Color.orange.frame(width: 40, height: 10).named("d")
                }
            }.named("s")
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-grid.swift (GU7)
    @Test func gridUnsizedLeavesSlack() throws {
        try check(
            width: 200, height: 100,
            frames: [
                "a": [33, 0, 30, 62], "b": [71, 0, 96, 62], "c": [33, 70, 30, 30], "d": [99, 80, 40, 10],
                "s": [33, 0, 134, 100],
            ]
        ) {
            Grid {
                GridRow {
                    Color.red.named("a").gridCellUnsizedAxes(.horizontal)
                    Color.green.named("b")
                }
                GridRow {
                    Color.blue.frame(width: 30, height: 30).named("c")
                    Color.orange.frame(width: 40, height: 10).named("d")
                }
            }.named("s")
        }
    }
}
