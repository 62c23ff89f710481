/// Fades its child as one group.
package final class OpacityNode: PassthroughNode {
    @exclusivity(unchecked) package var opacity: Double = 1 {
        didSet { if opacity != oldValue { setNeedsDisplay() } }
    }

    override func node(at point: CGPoint, for purpose: HitPurpose) -> LayoutNode? {
        opacity > 0 ? child.hitTest(point, for: purpose) : nil
    }

    override func draw(in recorder: inout Recorder, at origin: CGPoint) {
        let frame = recorder.pixels(of: presentedFrame(at: origin))
        recorder.addFaded(opacity: opacity, frame: frame) { child.record(in: &$0, parentOrigin: origin) }
    }
}

/// Draws its child as one group and then changes the pixels.
package final class FilterNode: PassthroughNode {
    package var filter: Filter? {
        didSet { if filter != oldValue { setNeedsDisplay() } }
    }

    /// The colour that the filter was made from, for the owner's use.
    package var color: RGBA = .clear

    override func inked(_ extent: Bounds) -> Bounds { extent.outset(by: filter?.reach ?? 0) }

    override func draw(in recorder: inout Recorder, at origin: CGPoint) {
        guard let filter else { return super.draw(in: &recorder, at: origin) }
        let frame = recorder.pixels(of: presentedFrame(at: origin))
        recorder.addFiltered(filter, frame: frame) { child.record(in: &$0, parentOrigin: origin) }
    }
}

/// Scales, rotates or projects what its child draws. Layout does not see it, but hit-testing does.
package final class TransformNode: PassthroughNode {
    /// The transform for a frame of a given size, as if the layout ran left to right.
    package var projection: (CGSize) -> ProjectionTransform = { _ in ProjectionTransform() } {
        didSet { setNeedsDisplay() }
    }

    override var transform: ProjectionTransform? { transform(for: size) }

    private func transform(for size: CGSize) -> ProjectionTransform {
        let plain = projection(size)
        guard isMirrored, !plain.isIdentity else { return plain }
        let flip = ProjectionTransform(CGAffineTransform(a: -1, b: 0, c: 0, d: 1, tx: size.width, ty: 0))
        return flip.concatenating(plain).concatenating(flip)
    }

    override func inked(_ extent: Bounds) -> Bounds {
        extent.isFinite ? Bounds(extent.rect.applying(transform(for: size))).outset(by: 1) : .everything
    }

    override func node(at point: CGPoint, for purpose: HitPurpose) -> LayoutNode? {
        var inverse = transform(for: size)
        return inverse.invert() ? child.hitTest(point.applying(inverse), for: purpose) : nil
    }

    override func draw(in recorder: inout Recorder, at origin: CGPoint) {
        let frame = recorder.pixels(of: presentedFrame(at: origin))
        recorder.addTransformed(transform(for: frame.points(scale: recorder.scale).size), frame: frame) {
            child.record(in: &$0, parentOrigin: origin)
        }
    }
}

/// A node that holds an outline over its child's frame.
package class OutlinedNode: PassthroughNode {
    final var shape: FittedOutline = FittedOutline()

    package final var outline: _Outline {
        get { shape.outline }
        set {
            guard !newValue.matches(outline) else { return }
            shape.outline = newValue
            setNeedsDisplay()
        }
    }

    package final var style: FillStyle = FillStyle() {
        didSet { if style != oldValue { setNeedsDisplay() } }
    }
}

/// Shows only the part of its child that is inside an outline.
package final class ClipNode: OutlinedNode {
    override func inked(_ extent: Bounds) -> Bounds {
        outline.mayLeaveFrame ? extent : Bounds(size: size)
    }

    override func node(at point: CGPoint, for purpose: HitPurpose) -> LayoutNode? {
        shape.contains(point, in: self, eoFill: style.isEOFilled) ? child.hitTest(point, for: purpose) : nil
    }

    override func draw(in recorder: inout Recorder, at origin: CGPoint) {
        let frame = presentedFrame(at: origin)
        func content(_ recorder: inout Recorder) { child.record(in: &recorder, parentOrigin: origin) }
        guard
            let (rect, cornerRadius) = outline.resolved(in: frame, by: recorder).box(in: frame, isMirrored: isMirrored)
        else {
            return recorder.addMasked(frame: recorder.pixels(of: frame), content) {
                shape.draw(style: .fill(style), fill: .color(.black), frame: frame, isMirrored: isMirrored, in: &$0)
                shape.checkPath(at: self)
            }
        }
        let pixels = recorder.pixels(of: rect)
        let radius = Float(pixels.fitting(cornerRadius: cornerRadius * recorder.scale))
        recorder.clipped(to: pixels) {
            if radius > 0 {
                $0.addLayer(.roundedClip(cornerRadius: radius), frame: pixels, content)
            } else {
                content(&$0)
            }
        }
    }
}

/// Gives the shapes inside that follow their container an outline to follow.
package final class ContainerShapeNode: OutlinedNode {
    override func draw(in recorder: inout Recorder, at origin: CGPoint) {
        let (outer, frame) = (recorder.container, presentedFrame(at: origin))
        recorder.container = Boxed((outline.resolved(in: frame, by: recorder), frame))
        super.draw(in: &recorder, at: origin)
        recorder.container = outer
    }
}

/// Makes all of an outline count as its child for hit-testing.
package final class HitShapeNode: OutlinedNode {
    override func node(at point: CGPoint, for purpose: HitPurpose) -> LayoutNode? {
        shape.contains(point, in: self, eoFill: style.isEOFilled) ? child.hitTest(point, for: purpose) ?? self : nil
    }
}

/// Keeps its child's place in the layout while hiding it from the eye, the pointer or both.
package final class VisibilityNode: PassthroughNode {
    package var isHidden: Bool = false {
        didSet { if isHidden != oldValue { setNeedsDisplay() } }
    }

    package var allowsHitTesting: Bool = true

    override func node(at point: CGPoint, for purpose: HitPurpose) -> LayoutNode? {
        allowsHitTesting && !isHidden ? child.hitTest(point, for: purpose) : nil
    }

    override func draw(in recorder: inout Recorder, at origin: CGPoint) {
        if !isHidden { super.draw(in: &recorder, at: origin) }
    }
}
