/// Takes what is left along the enclosing stack's axis, or along both if there is none.
package final class SpacerNode: LayoutNode {
    package var minLength: CGFloat = ViewSpacing.standard {
        didSet { if minLength != oldValue { invalidateLayout() } }
    }

    override var priority: Double { -.infinity }
    override var spacing: ViewSpacing { ViewSpacing(flush: stackAxis.map { Edge.Set(along: $0) } ?? .all) }

    package override func size(fitting proposal: ProposedViewSize) -> CGSize {
        let axis = stackAxis
        return CGSize(
            width: axis == .vertical ? 0 : max(proposal.width ?? 0, minLength),
            height: axis == .horizontal ? 0 : max(proposal.height ?? 0, minLength))
    }

    override func limits(along axis: Axis) -> Limits {
        stackAxis == axis.cross ? .fixed(0) : Limits(least: max(0, minLength), most: .infinity)
    }
}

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
