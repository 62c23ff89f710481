/// One playing of an animation, shared by everything that it moves. Whoever owns the clock advances it.
package final class AnimationRun {
    /// From 0 at the old value to 1 at the new one; a spring overshoots.
    @exclusivity(unchecked) package var progress: Double = 0
    @exclusivity(unchecked) package var isFinished: Bool = false
    package let repeatsForever: Bool

    package init(repeatsForever: Bool) { self.repeatsForever = repeatsForever }
}

/// What is left of the changes to a value that are still playing out.
///
/// The value itself jumps to its target, and each change leaves a difference that fades. Differences add up, so an
/// interrupted animation goes on from where it is.
package struct Lag<Value: VectorArithmetic> {
    private var parts: [(run: AnimationRun, difference: Value)] = []

    package init() {}

    // A key path here would be built again at every call, because the type is generic.
    package var isOver: Bool { parts.allSatisfy { $0.run.isFinished } }

    /// What to add to the target to get the value to show.
    package var current: Value {
        parts.reduce(.zero) { $1.run.isFinished ? $0 : $0 + $1.difference.scaled(by: 1 - $1.run.progress) }
    }

    /// Notes that the target has changed; `difference` is the old one less the new. Without a run, it jumps.
    package mutating func add(_ difference: Value, run: AnimationRun?) {
        guard let run else { return parts.removeAll() }
        // A repetition would never end by itself, so the next change takes over from where it is.
        let shown = current
        parts.removeAll { $0.run.isFinished || $0.run.repeatsForever }
        parts.append((run, difference + shown - current))
    }
}

/// How a node's appearance differs from its layout while it animates.
final class Motion {
    /// The presented frame less the laid-out one.
    @exclusivity(unchecked) var lag: Lag<CGRect.AnimatableData> = Lag()
    @exclusivity(unchecked) var passage: Passage?

    var isOver: Bool { lag.isOver && passage?.run.isFinished != false }
}

/// How a view looks at the moment it starts to come in, or has finished going out.
package struct AbsentLook: Equatable, Sendable {
    package var opacity: Double = 1
    package var scale: CGFloat = 1
    package var anchor: UnitPoint = .center
    package var offset: CGSize = .zero
    /// A further offset in multiples of the view's own size.
    package var relativeOffset: CGSize = .zero

    package init() {}

    package func combined(with other: AbsentLook) -> AbsentLook {
        var both = self
        both.opacity *= other.opacity
        both.scale *= other.scale
        if other.scale != 1 { both.anchor = other.anchor }
        both.offset.animatableData += other.offset.animatableData
        both.relativeOffset.animatableData += other.relativeOffset.animatableData
        return both
    }
}

/// A node's way into its container or out of it.
struct Passage {
    let run: AnimationRun
    let look: AbsentLook
    let isLeaving: Bool
    /// How absent the node was when it turned round in mid-passage.
    var initialAbsence: Double = 0
    /// What the node showed before, on its own way out.
    var predecessor: StillNode?
    var stage: (any PassageStage)?

    var absence: Double {
        let progress = run.isFinished ? 1 : run.progress
        return isLeaving ? initialAbsence + (1 - initialAbsence) * progress : 1 - progress
    }

    func record(_ node: LayoutNode, in recorder: inout Recorder, at origin: CGPoint) {
        if let predecessor, !run.isFinished {
            predecessor.motion?.passage?.record(predecessor, in: &recorder, at: node.presentedFrame(at: origin).origin)
        }
        let (absence, size) = (absence, node.size)
        let dx =
            (look.offset.width + look.relativeOffset.width * size.width) * (node.parent?.isMirrored == true ? -1 : 1)
        let dy = look.offset.height + look.relativeOffset.height * size.height
        let moved = CGPoint(x: origin.x + dx * absence, y: origin.y + dy * absence)
        let frame = recorder.pixels(of: node.presentedFrame(at: moved))
        let (factor, anchor) = (1 + (look.scale - 1) * absence, look.anchor.point(in: size))
        let zoom = CGAffineTransform(
            a: factor, b: 0, c: 0, d: factor, tx: anchor.x * (1 - factor), ty: anchor.y * (1 - factor))
        recorder.addFaded(opacity: 1 + (look.opacity - 1) * absence, frame: frame) {
            $0.addTransformed(ProjectionTransform(zoom), frame: frame) {
                let staged = stage?.root(decorating: node, at: isLeaving ? absence : 1 - absence)
                (staged ?? node).draw(in: &$0, at: moved)
            }
        }
    }
}

extension LayoutNode {
    /// The frame as it is shown now, for a node whose layout puts its top left at `origin`.
    package final func presentedFrame(at origin: CGPoint) -> CGRect {
        var frame = CGRect(origin: origin, size: size)
        guard let motion else { return frame }
        frame.animatableData += motion.lag.current
        frame.size = CGSize(width: max(0, frame.size.width), height: max(0, frame.size.height))
        return frame
    }
}
