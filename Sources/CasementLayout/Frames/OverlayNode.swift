/// Puts a second view in front of its child or behind it, offering it the child's size.
package final class OverlayNode: PassthroughNode {
    package enum Role {
        case overlay, background
        /// The second view is not drawn, but shows the child through its alpha.
        case mask
    }

    package var secondary: LayoutNode? {
        didSet {
            secondary?.parent = self
            setNeedsPlacement()
        }
    }

    package var alignment: Alignment = .center {
        didSet { if alignment != oldValue { setNeedsPlacement() } }
    }

    package var role: Role = .overlay

    deinit { secondary?.parent = nil }

    override func isSized(by child: LayoutNode) -> Bool { child === self.child }

    package override func forEachChild(_ body: (LayoutNode) -> Void) {
        if role == .background, let secondary { body(secondary) }
        body(child)
        if role != .background, let secondary { body(secondary) }
    }

    override func placeChildren() {
        super.placeChildren()
        guard let secondary else { return }
        let meeting = child.point(of: alignment, proposal: proposal, size: size)
        place(secondary, secondary.placement(proposal: ProposedViewSize(size), aligning: alignment, at: meeting))
    }

    override func draw(in recorder: inout Recorder, at origin: CGPoint) {
        guard role == .mask, let secondary else {
            return forEachChild { $0.record(in: &recorder, parentOrigin: origin) }
        }
        let frame = recorder.pixels(of: presentedFrame(at: origin))
        recorder.addMasked(frame: frame) {
            child.record(in: &$0, parentOrigin: origin)
        } mask: {
            secondary.record(in: &$0, parentOrigin: origin)
        }
    }

    override func node(at point: CGPoint, for purpose: HitPurpose) -> LayoutNode? {
        role == .mask ? child.hitTest(point, for: purpose) : super.node(at: point, for: purpose)
    }
}
