import CasementTesting
import Testing

@MainActor struct RightToLeftCases {
    // Recorded. mburger89/MetalUI docs/probes/swiftui-layout-direction.swift (B2)
    @Test func rtlFrameTrailing() throws {
        try check(width: 100, height: 40, frames: ["a": [0, nil, nil, nil]]) {
            Color.red.frame(width: 10, height: 10).named("a").frame(maxWidth: .infinity, alignment: .trailing).frame(
                width: 100, height: 40, alignment: .topLeading
            ).environment(\.layoutDirection, .rightToLeft)
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-layout-direction.swift (C1)
    @Test func rtlZstackLeading() throws {
        try check(width: 100, height: 40, frames: ["a": [70, nil, nil, nil], "b": [90, nil, nil, nil]]) {
            ZStack(alignment: .leading) {
                Color.red.frame(width: 30, height: 10).named("a")
                Color.green.frame(width: 10, height: 10).named("b")
            }.frame(width: 100, height: 40, alignment: .topLeading).environment(\.layoutDirection, .rightToLeft)
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-layout-direction.swift (E1)
    @Test func rtlPaddingLeading() throws {
        try check(width: 100, height: 40, frames: ["a": [80, nil, nil, nil]]) {
            Color.red.frame(width: 10, height: 10).named("a").padding(.leading, 10).frame(
                maxWidth: .infinity, alignment: .leading
            ).frame(width: 100, height: 40, alignment: .topLeading).environment(\.layoutDirection, .rightToLeft)
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-layout-direction.swift (G1)
    @Test func rtlPositionFromRight() throws {
        try check(width: 100, height: 40, frames: ["a": [75, nil, nil, nil]]) {
            Color.red.frame(width: 10, height: 10).named("a").position(x: 20, y: 10).frame(
                width: 100, height: 40, alignment: .topLeading
            ).environment(\.layoutDirection, .rightToLeft)
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-layout-direction.swift (J1)
    @Test func rtlGrid() throws {
        try check(width: 100, height: 40, frames: ["a": [90, nil, nil, nil], "b": [70, nil, nil, nil]]) {
            Grid(horizontalSpacing: 0) {
                GridRow {
                    Color.red.frame(width: 10, height: 10).named("a")
                    Color.green.frame(width: 20, height: 10).named("b")
                }
            }.frame(width: 100, height: 40, alignment: .topLeading).environment(\.layoutDirection, .rightToLeft)
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-layout-direction.swift (L1)
    @Test func rtlScrollStartsAtRight() throws {
        try check(width: 100, height: 40, frames: ["a": [90, nil, nil, nil]]) {
            ScrollView(.horizontal) {
                HStack(spacing: 0) {
                    Color.red.frame(width: 10, height: 10).named("a")
                    Color.gray.frame(width: 290, height: 10)
                }
            }.frame(width: 100, height: 40, alignment: .topLeading).environment(\.layoutDirection, .rightToLeft)
        }
    }

    // Recorded. mburger89/MetalUI docs/probes/swiftui-layout-direction.swift (F2)
    @Test func rtlOffsetOutsideIsNotFlipped() throws {
        try check(width: 100, height: 40, frames: ["a": [100, nil, nil, nil]]) {
            Color.red.frame(width: 10, height: 10).named("a").frame(maxWidth: .infinity, alignment: .leading).frame(
                width: 100, height: 40, alignment: .topLeading
            ).environment(\.layoutDirection, .rightToLeft).offset(x: 10)
        }
    }
}
