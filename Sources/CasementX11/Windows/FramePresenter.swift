internal import CXft
import CasementGraphics

/// Decides when a window's lists are painted, and copies the result to the screen.
final class FramePresenter {
    /// With more receipts due, a slow server would show frames long after the input that made them.
    private static let awaitedReceiptLimit: Int = 2
    /// A receipt wakes the program just as the frame appears, so small frames share one, up to eight of them.
    private static let pixelsPerReceipt: Int = 1 << 17

    /// Whether a window that has been on the screen is now unmapped or wholly covered.
    var isHidden: Bool = false
    private(set) var resizeSync: ResizeSync?
    private let server: XServer
    private let window: Window
    private var buffer: BackBuffer
    /// The latest list, if it could not be painted yet.
    private var waiting: (list: DisplayList, bounds: PixelRect)?
    private var awaitedReceipts: Int = 0
    private var pixelsSinceReceipt: Int = 0
    private var isAttached: Bool = false
    private var exposesServed: Int = 0

    init(painter: Painter, window: Window) {
        server = painter.server
        self.window = window
        buffer = BackBuffer(painter: painter)
    }

    var statistics: PaintStatistics {
        var statistics = buffer.statistics
        statistics.exposesServed = exposesServed
        return statistics
    }

    /// Call it before the window is mapped.
    func attachToScreen() {
        isAttached = true
        startResizeSync()
    }

    private func startResizeSync() {
        if resizeSync == nil { resizeSync = ResizeSync(server: server, window: window) }
    }

    func release() {
        (waiting, resizeSync) = (nil, nil)
        buffer = BackBuffer(painter: buffer.painter, statistics: buffer.statistics)
    }

    func prepare(for bounds: PixelRect) {
        // Its round trips would otherwise wait for all the drawing.
        startResizeSync()
        buffer.prepare(for: bounds)
        server.flush()
    }

    func present(_ list: DisplayList, in bounds: PixelRect) {
        var list = list
        for skipped in waiting?.list.scrolls ?? [] { list.prependScroll(skipped) }
        waiting = (list, bounds)
        catchUp(in: bounds, exposed: DamageRegion())
    }

    func serverDidFinishFrame() { awaitedReceipts -= 1 }

    /// Paints the waiting list if that is now allowed, and restores what the server has lost.
    func catchUp(in bounds: PixelRect, exposed: DamageRegion) {
        // Freeing a long list takes time, which the server can spend drawing.
        let previous = buffer.shown
        defer { withExtendedLifetime(previous) {} }
        let paints = waiting != nil && !isHidden && awaitedReceipts < Self.awaitedReceiptLimit
        if paints { paintWaitingList() }
        let restorable = exposed.rects.map(buffer.bounds.intersection).filter { !$0.isEmpty }
        for rect in restorable { buffer.copy(rect, to: window, wantsReceipt: false) }
        if !restorable.isEmpty { exposesServed += 1 }
        if isHidden || (waiting == nil && buffer.bounds == bounds) { resizeSync?.windowIsPainted() }
        // Waking the server for less may take the core away just when there is input to answer.
        if paints || !restorable.isEmpty { server.flush() }
    }

    func snapshot() -> Bitmap? {
        paintWaitingList()
        return buffer.snapshot()
    }

    private func paintWaitingList() {
        guard let (list, bounds) = waiting.take() else { return }
        let changed = buffer.paint(list, in: bounds)
        guard isAttached, !changed.isEmpty else { return }
        pixelsSinceReceipt += max(changed.reduce(0) { $0 + $1.pixelCount }, Self.pixelsPerReceipt / 8)
        let wantsReceipt = pixelsSinceReceipt >= Self.pixelsPerReceipt
        // The receipt for the last copy is an event, so waiting for it takes no round trip.
        for (index, rect) in changed.enumerated() {
            buffer.copy(rect, to: window, wantsReceipt: wantsReceipt && index == changed.count - 1)
        }
        if wantsReceipt { (awaitedReceipts, pixelsSinceReceipt) = (awaitedReceipts + 1, 0) }
    }
}

extension DisplayList {
    /// Takes over the hint of a previous list that was never painted.
    fileprivate mutating func prependScroll(_ earlier: Scroll) {
        guard let index = scrolls.firstIndex(where: { $0.viewport == earlier.viewport }) else {
            return scrolls.append(earlier)
        }
        scrolls[index].shift.x &+= earlier.shift.x
        scrolls[index].shift.y &+= earlier.shift.y
    }
}
