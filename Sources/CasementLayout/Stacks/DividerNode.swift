/// A line across the enclosing stack, one point thick.
package final class DividerNode: LayoutNode {
    package var color: RGBA = .black {
        didSet { if color != oldValue { setNeedsDisplay() } }
    }

    /// The axis on which the line is thin.
    private var thinAxis: Axis { stackAxis ?? .vertical }

    package override func size(fitting proposal: ProposedViewSize) -> CGSize {
        var size = proposal.replacingUnspecifiedDimensions()
        size[thinAxis] = 1
        return size
    }

    override func limits(along axis: Axis) -> Limits { axis == thinAxis ? .fixed(1) : .greedy }
    override func node(at point: CGPoint, for purpose: HitPurpose) -> LayoutNode? { ifCovering(point) }

    override func draw(in recorder: inout Recorder, at origin: CGPoint) {
        var frame = recorder.pixels(of: presentedFrame(at: origin))
        let thickness = recorder.wholePixels(1)
        if thinAxis == .vertical { frame.maxY = frame.minY + thickness } else { frame.maxX = frame.minX + thickness }
        recorder.addBox(frame, color: color)
    }
}
