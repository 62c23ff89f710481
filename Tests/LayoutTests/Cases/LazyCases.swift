import CasementTesting
import Testing

@MainActor struct LazyCases {
    // Derived. mburger89/MetalUI docs/probes/swiftui-lazy-containers.swift (A1, R3)
    @Test func lazyVstackColorGetsIdealHeight() throws {
        try check(width: 200, height: 200, frames: ["a": [0, 0, 200, 10], "b": [0, 15, 200, 10]]) {
            ScrollView {
                LazyVStack(spacing: 5) {
                    Color.red.named("a")
                    Color.green.named("b")
                }
            }
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-lazy-containers.swift (A3)
    @Test func lazyVstackNilWidthIsFirstChild() throws {
        try check(
            width: 200, height: 200,
            frames: ["a": [85, 80, 30, 10], "b": [50, 90, 100, 20], "c": [75, 110, 50, 10], "s": [85, 80, 30, 40]]
        ) {
            LazyVStack(spacing: 0) {
                Color.red.frame(width: 30, height: 10).named("a")
                Color.green.frame(width: 100, height: 20).named("b")
                Color.blue.frame(width: 50, height: 10).named("c")
            }.named("s").fixedSize()
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-lazy-containers.swift (A5)
    @Test func lazyVstackNarrowerThanChild() throws {
        try check(
            width: 80, height: 200,
            frames: ["a": [25, 76, 30, 10], "b": [-10, 90, 100, 20], "c": [15, 114, 50, 10], "s": [0, 76, 80, 48]]
        ) {
            LazyVStack(spacing: 4) {
                Color.red.frame(width: 30, height: 10).named("a")
                Color.green.frame(width: 100, height: 20).named("b")
                Color.blue.frame(width: 50, height: 10).named("c")
            }.named("s").fixedSize(horizontal: false, vertical: true)
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-lazy-containers.swift (A6)
    @Test func lazyHstackNilHeightIsFirstChild() throws {
        try check(
            width: 260, height: 200,
            frames: ["a": [40, 95, 30, 10], "b": [70, 90, 100, 20], "c": [170, 95, 50, 10], "s": [40, 95, 180, 10]]
        ) {
            LazyHStack(spacing: 0) {
                Color.red.frame(width: 30, height: 10).named("a")
                Color.green.frame(width: 100, height: 20).named("b")
                Color.blue.frame(width: 50, height: 10).named("c")
            }.named("s").fixedSize()
        }
    }

    // Derived. https://www.objc.io/blog/2020/11/23/grid-layout/
    @Test func lazygridColumnsSolvedTwice() throws {
        try check(width: 300, height: 100, frames: ["c0": [nil, nil, 108, nil], "c1": [nil, nil, 120, nil]]) {
            LazyVGrid(columns: [GridItem(.flexible(minimum: 50)), GridItem(.flexible(minimum: 120))]) {
                ForEach(0..<2, id: \.self) { i in Color.red.frame(height: 20).named("c\(i)") }
            }.frame(width: 200)
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-lazy-containers.swift (C3)
    @Test func lazygridAdaptiveItemSpacing() throws {
        try check(
            width: 200, height: 200,
            frames: [
                "c0": [22, 86, 10, 10], "c1": [95, 86, 10, 10], "c2": [168, 86, 10, 10], "c3": [22, 104, 10, 10],
                "c4": [95, 104, 10, 10], "c5": [168, 104, 10, 10], "s": [0, 86, 200, 28],
            ]
        ) {
            LazyVGrid(columns: [GridItem(.adaptive(minimum: 45), spacing: 20)]) {
                ForEach(0..<6, id: \.self) { i in Color.red.frame(width: 10, height: 10).named("c\(i)") }
            }.named("s")
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-lazy-containers.swift (C6)
    @Test func lazygridExcessNotReturned() throws {
        try check(
            width: 200, height: 200,
            frames: [
                "c0": [76, 86, 10, 10], "c1": [147, 86, 10, 10], "c2": [76, 104, 10, 10], "c3": [147, 104, 10, 10],
                "s": [0, 86, 200, 28],
            ]
        ) {
            LazyVGrid(columns: [GridItem(.flexible()), GridItem(.flexible(maximum: 30))]) {
                ForEach(0..<4, id: \.self) { i in Color.red.frame(width: 10, height: 10).named("c\(i)") }
            }.named("s")
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-lazy-containers.swift (C5)
    @Test func lazygridMinimumsOverflow() throws {
        try check(
            width: 200, height: 200,
            frames: [
                "c0": [31, 86, 10, 10], "c1": [159, 86, 10, 10], "c2": [31, 104, 10, 10], "c3": [159, 104, 10, 10],
                "s": [-24, 86, 248, 28],
            ]
        ) {
            LazyVGrid(columns: [GridItem(.flexible(minimum: 120)), GridItem(.flexible(minimum: 120))]) {
                ForEach(0..<4, id: \.self) { i in Color.red.frame(width: 10, height: 10).named("c\(i)") }
            }.named("s")
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-lazy-containers.swift (C7)
    @Test func lazygridItemAndRowSpacing() throws {
        try check(
            width: 200, height: 200,
            frames: [
                "c0": [70, 88, 10, 10], "c1": [120, 88, 10, 10], "c2": [70, 102, 10, 10], "c3": [120, 102, 10, 10],
                "s": [0, 88, 200, 24],
            ]
        ) {
            LazyVGrid(columns: [GridItem(.fixed(30), spacing: 20), GridItem(.fixed(30), spacing: 0)], spacing: 4) {
                ForEach(0..<4, id: \.self) { i in Color.red.frame(width: 10, height: 10).named("c\(i)") }
            }.named("s")
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-lazy-containers.swift (C8c)
    @Test func lazygridDefaultCentresTracks() throws {
        try check(
            width: 200, height: 200,
            frames: [
                "c0": [76, 86, 10, 10], "c1": [114, 86, 10, 10], "c2": [76, 104, 10, 10], "c3": [114, 104, 10, 10],
                "s": [0, 86, 200, 28],
            ]
        ) {
            LazyVGrid(columns: [GridItem(.fixed(30)), GridItem(.fixed(30))]) {
                ForEach(0..<4, id: \.self) { i in Color.red.frame(width: 10, height: 10).named("c\(i)") }
            }.named("s")
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-lazy-containers.swift (C10)
    @Test func lazygridRowAsTallAsTallest() throws {
        try check(
            width: 100, height: 200,
            frames: [
                "a": [18, 76, 10, 10], "b": [72, 76, 10, 10], "c": [18, 94, 10, 30], "d": [72, 104, 10, 10],
                "s": [0, 76, 100, 48],
            ]
        ) {
            LazyVGrid(columns: [GridItem(.flexible()), GridItem(.flexible())]) {
                Color.red.frame(width: 10, height: 10).named("a")
                Color.green.frame(width: 10, height: 10).named("b")
                Color.blue.frame(width: 10, height: 30).named("c")
                Color.orange.frame(width: 10, height: 10).named("d")
            }.named("s").fixedSize(horizontal: false, vertical: true)
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-lazy-containers.swift (C11)
    @Test func lazygridHorizontal() throws {
        try check(
            width: 200, height: 100,
            frames: [
                "a": [76, 18, 10, 10], "b": [76, 72, 10, 10], "c": [94, 18, 30, 10], "d": [104, 72, 10, 10],
                "s": [76, 0, 48, 100],
            ]
        ) {
            LazyHGrid(rows: [GridItem(.flexible()), GridItem(.flexible())]) {
                Color.red.frame(width: 10, height: 10).named("a")
                Color.green.frame(width: 10, height: 10).named("b")
                Color.blue.frame(width: 30, height: 10).named("c")
                Color.orange.frame(width: 10, height: 10).named("d")
            }.named("s")
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-lazy-containers.swift (C17)
    @Test func lazygridFixedBesideAdaptive() throws {
        try check(
            width: 200, height: 200,
            frames: [
                "c0": [15, 86, 10, 10], "c1": [59, 86, 10, 10], "c2": [99, 86, 10, 10], "c3": [139, 86, 10, 10],
                "c4": [179, 86, 10, 10], "c5": [15, 104, 10, 10], "s": [0, 86, 200, 28],
            ]
        ) {
            LazyVGrid(columns: [GridItem(.fixed(40)), GridItem(.adaptive(minimum: 30))]) {
                ForEach(0..<6, id: \.self) { i in Color.red.frame(width: 10, height: 10).named("c\(i)") }
            }.named("s")
        }
    }
}
