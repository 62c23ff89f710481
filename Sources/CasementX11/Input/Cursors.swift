internal import CXCursor
import CasementGraphics

/// The pointer's pictures, from the user's theme or else from the server's own font. Each is loaded on first use.
struct Cursors {
    private let display: OpaquePointer
    private var theme: CursorTheme
    private var loaded: [PointerShape: Cursor] = [:]

    init(display: OpaquePointer, theme: CursorTheme) { (self.display, self.theme) = (display, theme) }

    /// A window goes on showing a cursor that has been freed, until it is given another.
    mutating func change(to theme: CursorTheme) {
        for cursor in loaded.values { XFreeCursor(display, cursor) }
        (self.theme, loaded) = (theme, [:])
    }

    /// The arrow is none at all, which is the desktop's own.
    mutating func cursor(for shape: PointerShape) -> Cursor {
        guard shape != .arrow else { return 0 }
        let cursor = loaded[shape] ?? loadFromTheme(shape) ?? XCreateFontCursor(display, UInt32(Self.glyph(for: shape)))
        loaded[shape] = cursor
        return cursor
    }

    private func loadFromTheme(_ shape: PointerShape) -> Cursor? {
        let name = theme.name ?? XcursorGetTheme(display).map { String(cString: $0) } ?? "default"
        let size = theme.size.map(Int32.init) ?? XcursorGetDefaultSize(display)
        guard let images = XcursorLibraryLoadImages(shape.rawValue, name, size) else { return nil }
        defer { XcursorImagesDestroy(images) }
        let cursor = XcursorImagesLoadCursor(display, images)
        return cursor == 0 ? nil : cursor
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
