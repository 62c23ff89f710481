internal import CXCursor
import CasementGraphics

/// The pointer's pictures, from the user's theme or else from the server's own font. Each is loaded on first use.
struct Cursors {
    private let display: OpaquePointer
    private var loaded: [PointerShape: Cursor] = [:]

    init(display: OpaquePointer) { self.display = display }

    /// The arrow is none at all, which is the desktop's own.
    mutating func cursor(for shape: PointerShape) -> Cursor {
        guard shape != .arrow else { return 0 }
        if let known = loaded[shape] { return known }
        let themed = XcursorLibraryLoadCursor(display, shape.rawValue)
        let cursor = themed != 0 ? themed : XCreateFontCursor(display, UInt32(Self.glyph(for: shape)))
        loaded[shape] = cursor
        return cursor
    }

    private static func glyph(for shape: PointerShape) -> Int32 {
        switch shape {
        case .arrow: XC_left_ptr
        case .text, .verticalText: XC_xterm
        case .crosshair, .zoomIn, .zoomOut: XC_crosshair
        case .openHand: XC_hand1
        case .closedHand: XC_fleur
        case .pointingHand: XC_hand2
        case .dropCopy: XC_plus
        case .columnResize: XC_sb_h_double_arrow
        case .rowResize: XC_sb_v_double_arrow
        case .north: XC_top_side
        case .northEast: XC_top_right_corner
        case .east: XC_right_side
        case .southEast: XC_bottom_right_corner
        case .south: XC_bottom_side
        case .southWest: XC_bottom_left_corner
        case .west: XC_left_side
        case .northWest: XC_top_left_corner
        }
    }
}
