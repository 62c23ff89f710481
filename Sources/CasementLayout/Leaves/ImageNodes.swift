/// What pictures and symbols share: a natural size, which they keep unless they are resizable.
package class ImageNode: LayoutNode {
    package final var naturalSize: CGSize = .zero {
        didSet { if naturalSize != oldValue { invalidateLayout() } }
    }

    package final var isResizable: Bool = false {
        didSet { if isResizable != oldValue { invalidateLayout() } }
    }

    /// What the image shows, for tests and assistive tools.
    package final var label: String?

    /// If set, a block of this paint is drawn instead.
    package final var redaction: Fill? {
        didSet { if redaction != oldValue { setNeedsDisplay() } }
    }

    var minimumSize: CGSize { .zero }

    package required override init() {}

    package final override func size(fitting proposal: ProposedViewSize) -> CGSize {
        guard isResizable else { return naturalSize }
        let size = proposal.replacingUnspecifiedDimensions(by: naturalSize)
        return CGSize(width: max(size.width, minimumSize.width), height: max(size.height, minimumSize.height))
    }

    final override func limits(along axis: Axis) -> Limits {
        isResizable ? Limits(least: minimumSize[axis], most: .infinity) : .fixed(naturalSize[axis])
    }

    final override func node(at point: CGPoint, for purpose: HitPurpose) -> LayoutNode? { ifCovering(point) }

    final override func draw(in recorder: inout Recorder, at origin: CGPoint) {
        let frame = recorder.pixels(of: presentedFrame(at: origin))
        if let redaction { recorder.addRedaction(frame, of: redaction) } else { draw(frame: frame, in: &recorder) }
    }

    fileprivate func draw(frame: PixelRect, in recorder: inout Recorder) {}
}

/// A bitmap.
package final class PictureNode: ImageNode {
    package struct Appearance: Equatable {
        package var bitmap: Bitmap
        /// Paints the bitmap's alpha instead of showing its colours.
        package var template: Fill?
        package var isSmooth: Bool = true
        /// The borders that keep their size when the picture is resized.
        package var capInsets: EdgeInsets = EdgeInsets()
        package var tiles: Bool = false

        package init(bitmap: Bitmap) { self.bitmap = bitmap }
    }

    /// Along one side of what shows. Each is an item to draw, so beyond this they are enlarged.
    private static let mostTiles: Int = 1024

    /// A stretch of the frame, and where the whole bitmap lies for the right part of it to show there.
    private typealias Slice = (shown: Range<Int>, whole: Range<Int>)

    package var appearance: Appearance? {
        didSet {
            if appearance?.capInsets != oldValue?.capInsets { invalidateLayout() }
            if appearance != oldValue { setNeedsDisplay() }
        }
    }

    override var minimumSize: CGSize { CGSize.zero.outset(by: appearance?.capInsets ?? EdgeInsets()) }

    fileprivate override func draw(frame: PixelRect, in recorder: inout Recorder) {
        guard let appearance, frame.intersects(recorder.clip) else { return }
        func draw(in recorder: inout Recorder, tint: RGBA?) {
            let image = DrawItem.Content.image(appearance.bitmap, tint: tint, isSmooth: appearance.isSmooth)
            let clip = recorder.clip
            for row in slices(frame.minY..<frame.maxY, .vertical, appearance, clip.minY..<clip.maxY, recorder.scale) {
                for column in slices(
                    frame.minX..<frame.maxX, .horizontal, appearance, clip.minX..<clip.maxX, recorder.scale)
                {
                    recorder.clipped(to: PixelRect(column.shown, row.shown)) {
                        $0.add(image, frame: PixelRect(column.whole, row.whole))
                    }
                }
            }
        }
        guard let fill = appearance.template else { return draw(in: &recorder, tint: nil) }
        recorder.add(fill, frame: frame, ink: PixelRect(width: frame.width, height: frame.height)) {
            draw(in: &$0, tint: $1)
        }
    }

    /// Divides one axis into the two caps and the stretched or repeated middle.
    private func slices(
        _ span: Range<Int>, _ axis: Axis, _ appearance: Appearance, _ visible: Range<Int>, _ scale: CGFloat
    ) -> [Slice] {
        let natural = max(1, PixelRect.nearest(naturalSize[axis] * scale))
        let head = PixelRect.nearest(appearance.capInsets[.start(of: axis)] * scale)
        let tail = PixelRect.nearest(appearance.capInsets[.end(of: axis)] * scale)
        let tile = natural - head - tail
        guard min(head, tail) >= 0, tile > 0, head + tail <= span.count else { return [(span, span)] }
        let middle = span.lowerBound + head..<span.upperBound - tail
        var slices: [Slice] = [
            (span.lowerBound..<middle.lowerBound, span.lowerBound..<span.lowerBound + natural),
            (middle.upperBound..<span.upperBound, span.upperBound - natural..<span.upperBound),
        ]
        if appearance.tiles {
            let shown = middle.clamped(to: visible)
            let zoom = max(0, shown.count / tile - 1) / Self.mostTiles + 1
            let step = tile * zoom
            let first = shown.lowerBound - (shown.lowerBound - middle.lowerBound) % step
            for start in stride(from: first, to: shown.upperBound, by: step) {
                let origin = start - head * zoom
                slices.append(((start..<start + step).clamped(to: middle), origin..<origin + natural * zoom))
            }
        } else {
            let stretched = { PixelRect.nearest(CGFloat($0 as Int) * CGFloat(middle.count) / CGFloat(tile)) }
            slices.append((middle, middle.lowerBound - stretched(head)..<middle.upperBound + stretched(tail)))
        }
        return slices.filter { !$0.shown.isEmpty }
    }
}

/// An icon that sits on a baseline, as a letter does.
package final class SymbolNode: ImageNode {
    package struct Layer: Equatable {
        package var symbol: Symbol
        package var fill: Fill

        package init(_ symbol: Symbol, fill: Fill) {
            self.symbol = symbol
            self.fill = fill
        }

        package static func == (left: Layer, right: Layer) -> Bool {
            left.symbol === right.symbol && left.fill == right.fill
        }
    }

    /// Back to front.
    package var layers: [Layer] = [] {
        didSet { if layers != oldValue { setNeedsDisplay() } }
    }

    package var baseline: CGFloat = 0 {
        didSet { if baseline != oldValue { invalidateLayout() } }
    }

    override var spacing: ViewSpacing { isResizable ? ViewSpacing() : .symbolImage }
    override var guideKinds: Guide.Kinds { isResizable ? [] : .baselines }

    override func explicitValue(of guide: Guide, proposal: ProposedViewSize, size: CGSize) -> CGFloat? {
        guideKinds.contains(guide.kind) ? baseline : nil
    }

    fileprivate override func draw(frame: PixelRect, in recorder: inout Recorder) {
        for layer in layers {
            recorder.add(layer.fill, frame: frame, ink: PixelRect(width: frame.width, height: frame.height)) {
                $0.add(layer.symbol, color: $1, frame: frame)
            }
        }
    }
}

extension PixelRect {
    fileprivate init(_ columns: Range<Int>, _ rows: Range<Int>) {
        self.init(minX: columns.lowerBound, minY: rows.lowerBound, maxX: columns.upperBound, maxY: rows.upperBound)
    }
}
