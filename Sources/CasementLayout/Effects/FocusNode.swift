/// A place that the keyboard's focus can be. It draws the ring that shows it is there.
package final class FocusNode: OutlinedNode {
    package struct Ring: Equatable {
        let color: RGBA
        let width: CGFloat
        /// From the frame to the middle of the line.
        let outset: CGFloat

        package init(color: RGBA, width: CGFloat, outset: CGFloat) {
            (self.color, self.width, self.outset) = (color, width, outset)
        }
    }

    /// What decides how the focus behaves here, for a higher module's use.
    package weak var owner: AnyObject?

    /// It follows `outline`.
    package var ring: Ring? {
        didSet { if ring != oldValue { setNeedsDisplay() } }
    }

    override func inked(_ extent: Bounds) -> Bounds {
        ring.map { extent.outset(by: max(0, $0.outset) + $0.width) } ?? extent
    }

    override func draw(in recorder: inout Recorder, at origin: CGPoint) {
        super.draw(in: &recorder, at: origin)
        guard let ring else { return }
        var (line, frame) = (shape, presentedFrame(at: origin))
        if outline.isCustom {
            frame = frame.outset(by: EdgeInsets(ring.outset))
        } else {
            line.outline.inset -= ring.outset
        }
        let style = StrokeStyle(lineWidth: ring.width)
        line.draw(style: .stroke(style), fill: .color(ring.color), frame: frame, isMirrored: isMirrored, in: &recorder)
    }
}
