/// Takes the room offered, and has a closure draw in it.
package final class CanvasNode: LayoutNode {
    /// Records into the frame, which is in window pixels.
    package var render: (inout Recorder, PixelRect) -> Void = { _, _ in } {
        didSet {
            drawn = nil
            setNeedsDisplay()
        }
    }

    /// What was last rendered, at the window's origin, so that moving or scrolling the canvas does not render again.
    private var drawn: (frame: PixelRect, scale: CGFloat, items: [DrawItem])?

    override func limits(along axis: Axis) -> Limits { .greedy }
    override func node(at point: CGPoint, for purpose: HitPurpose) -> LayoutNode? { ifCovering(point) }

    override func draw(in recorder: inout Recorder, at origin: CGPoint) {
        let frame = recorder.pixels(of: presentedFrame(at: origin))
        let local = PixelRect(width: frame.width, height: frame.height)
        if drawn?.frame != local || drawn?.scale != recorder.scale {
            var inner = Recorder(scale: recorder.scale, clip: local)
            render(&inner, local)
            drawn = (local, recorder.scale, inner.items)
        }
        recorder.replay(drawn?.items ?? [], at: frame.origin)
    }
}
