internal import CXft
import CasementGraphics

/// Pixels on the server, which are freed with this object.
final class Surface {
    enum Format {
        /// Opaque, and as deep as the screen.
        case screen
        /// Premultiplied ARGB.
        case color
        case alpha
    }

    /// The protocol's limit on a side.
    private static let sideLimits: ClosedRange<Int> = 1...32766

    let server: XServer
    let format: Format
    /// Zero for a solid colour.
    let pixmap: Pixmap
    let picture: XID
    let bounds: PixelRect
    private var clip: PixelRect

    /// Its content is undefined.
    init(_ server: XServer, width: Int, height: Int, format: Format) {
        self.server = server
        self.format = format
        bounds = PixelRect(width: Self.sideLimits.clamp(width), height: Self.sideLimits.clamp(height))
        clip = bounds
        let display = server.display
        let layout: UnsafeMutablePointer<XRenderPictFormat> =
            switch format {
            case .screen: XRenderFindVisualFormat(display, XDefaultVisual(display, server.screen))
            case .color: XRenderFindStandardFormat(display, PictStandardARGB32)
            case .alpha: XRenderFindStandardFormat(display, PictStandardA8)
            }
        pixmap = XCreatePixmap(
            display, server.root, UInt32(bounds.width), UInt32(bounds.height), UInt32(layout.pointee.depth))
        picture = XRenderCreatePicture(display, pixmap, layout, 0, nil)
    }

    /// One premultiplied colour without end, to draw from.
    init(_ server: XServer, solid pixel: UInt32) {
        self.server = server
        (format, pixmap, bounds, clip) = (.color, 0, .everything, .everything)
        var color = XRenderColor(pixel)
        picture = XRenderCreateSolidFill(server.display, &color)
    }

    deinit {
        guard server.isAlive else { return }
        XRenderFreePicture(server.display, picture)
        if !isSolid { XFreePixmap(server.display, pixmap) }
    }

    var isSolid: Bool { pixmap == 0 }
    var byteCount: Int { isSolid ? 0 : bounds.pixelCount * (format == .alpha ? 1 : 4) }

    /// Has the server clip, for what arithmetic cannot: glyphs. The clip stays until an operation needs another.
    func setClip(_ rect: PixelRect) {
        guard rect != clip else { return }
        clip = rect
        var rectangle = XRectangle(
            x: Int16(clamping: rect.minX), y: Int16(clamping: rect.minY),
            width: UInt16(clamping: rect.width), height: UInt16(clamping: rect.height))
        XRenderSetPictureClipRectangles(server.display, picture, 0, 0, &rectangle, 1)
    }

    /// Makes sure that the server's clip is not in the way of reading or writing `rect`.
    func unclip(_ rect: PixelRect) {
        if !clip.contains(rect) { removeClip() }
    }

    /// The server applies a source's clip before its transform or filter, so those need none at all.
    func removeClip() {
        guard clip != bounds else { return }
        clip = bounds
        var attributes = XRenderPictureAttributes()
        XRenderChangePicture(server.display, picture, UInt(CPClipMask), &attributes)
    }
}

extension XRenderColor {
    init(_ pixel: UInt32) {
        func channel(_ shift: UInt32) -> UInt16 { UInt16(pixel >> shift & 255) * 257 }
        self.init(red: channel(16), green: channel(8), blue: channel(0), alpha: channel(24))
    }
}
