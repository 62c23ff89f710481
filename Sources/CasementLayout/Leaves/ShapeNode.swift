/// A filled or traced shape. A colour is a filled rectangle.
package final class ShapeNode: LayoutNode {
    @exclusivity(unchecked) private var shape: FittedOutline = FittedOutline()

    package var outline: _Outline {
        get { shape.outline }
        set {
            guard !newValue.matches(outline) else { return }
            if newValue.sizesLike(outline) { setNeedsDisplay() } else { invalidateLayout() }
            shape.outline = newValue
        }
    }

    /// What the outline was made from, for the owner's use.
    package var source: AnyObject?

    @exclusivity(unchecked) package var style: PathDrawing.Style = .fill(FillStyle()) {
        didSet { if style != oldValue { setNeedsDisplay() } }
    }

    @exclusivity(unchecked) package var fill: Fill = .color(.clear) {
        didSet { if fill != oldValue { setNeedsDisplay() } }
    }

    package override func size(fitting proposal: ProposedViewSize) -> CGSize { shape.outline.size(fitting: proposal) }

    override func limits(along axis: Axis) -> Limits {
        if case .box = shape.outline.form { .greedy } else { .unknown }
    }

    override func inked(_ extent: Bounds) -> Bounds {
        var extent = extent
        if shape.outline.mayLeaveFrame {
            let path = shape.path(in: size, isMirrored: isMirrored)
            shape.checkPath(at: self)
            if !path.isEmpty { extent.formUnion(Bounds(path.controlBounds)) }
        }
        return extent.outset(by: style.reach)
    }

    override func node(at point: CGPoint, for purpose: HitPurpose) -> LayoutNode? {
        guard !fill.isInvisible else { return nil }
        switch style {
        case .fill(let style): return shape.contains(point, in: self, eoFill: style.isEOFilled) ? self : nil
        case .stroke(let stroke):
            return shape.path(in: size, isMirrored: isMirrored).passes(within: stroke.lineWidth / 2, of: point)
                ? self : nil
        }
    }

    override func draw(in recorder: inout Recorder, at origin: CGPoint) {
        shape.draw(style: style, fill: fill, frame: presentedFrame(at: origin), isMirrored: isMirrored, in: &recorder)
        shape.checkPath(at: self)
    }
}

/// Paints its child's frame, behind the child or in front, and on over the safe area that the frame touches.
package final class BackdropNode: PassthroughNode {
    @exclusivity(unchecked) package var isBehind: Bool = true

    @exclusivity(unchecked) package var fill: Fill = .color(.clear) {
        didSet { if fill != oldValue { setNeedsDisplay() } }
    }

    @exclusivity(unchecked) package var ignoredEdges: Edge.Set = .all {
        didSet { if ignoredEdges != oldValue { setNeedsDisplay() } }
    }

    override func node(at point: CGPoint, for purpose: HitPurpose) -> LayoutNode? {
        let own = fill.isInvisible ? nil : ifCovering(point)
        return (isBehind ? nil : own) ?? child.hitTest(point, for: purpose) ?? own
    }

    override func draw(in recorder: inout Recorder, at origin: CGPoint) {
        if !isBehind { super.draw(in: &recorder, at: origin) }
        var frame = presentedFrame(at: origin)
        let reach = recorder.safeAreaReach(of: self).mirrored(if: isMirrored).only(ignoredEdges).mirrored(
            if: isMirrored)
        if reach != EdgeInsets() { frame = frame.outset(by: reach) }
        var shape = FittedOutline()
        shape.draw(style: .fill(FillStyle()), fill: fill, frame: frame, isMirrored: false, in: &recorder)
        if isBehind { super.draw(in: &recorder, at: origin) }
    }
}
