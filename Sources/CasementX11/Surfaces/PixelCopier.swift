internal import CXft
import CasementGraphics

/// Copies pixels unchanged, which unlike compositing is safe when source and destination overlap.
final class PixelCopier {
    private let server: XServer
    private let silent: GC
    private let confirming: GC

    init(server: XServer) {
        self.server = server
        var values = XGCValues()
        silent = XCreateGC(server.display, server.root, UInt(GCGraphicsExposures), &values)
        confirming = XCreateGC(server.display, server.root, 0, nil)
    }

    /// With `wantsReceipt`, the server sends a `NoExpose` event when it has made the copy.
    func copy(
        _ rect: PixelRect, of source: Surface, to target: Drawable, at point: PixelPoint, wantsReceipt: Bool = false
    ) {
        XCopyArea(
            server.display, source.pixmap, target, wantsReceipt ? confirming : silent, Int32(rect.minX),
            Int32(rect.minY), UInt32(rect.width), UInt32(rect.height), Int32(point.x), Int32(point.y))
    }
}
