/// Chooses the animation for the frames inside it, in the one update where it has one.
package final class AnimationScopeNode: PassthroughNode {
    /// `.some(nil)` makes the frames jump even if the update is animated.
    package var pendingRun: AnimationRun??
}

/// The frames of a whole window before an animated change, from which they glide to where layout puts them.
///
/// Each node moves by itself, in window coordinates, so it does not matter which of its ancestors made it move.
package struct FrameSnapshot {
    private var frames: [ObjectIdentifier: (node: LayoutNode, frame: CGRect)] = [:]
    private var matchedFrames: [AnyHashable: CGRect] = [:]
    private let root: RootNode

    /// Call it after views have updated the tree and before it is laid out.
    package init(of root: RootNode) {
        self.root = root
        capture(root, origin: .zero)
    }

    private mutating func capture(_ node: LayoutNode, origin: CGPoint) {
        if node.isPlaced {
            frames[ObjectIdentifier(node)] = (node, CGRect(origin: origin, size: node.size))
            if let match = node.sourceMatch { matchedFrames[match.key] = node.presentedFrame(at: origin) }
        }
        node.forEachChildAndDeparted { capture($0, origin: node.unscrolledOrigin(of: $0).adding(origin)) }
    }

    /// Starts every node that layout has moved on its way, with `run` unless a scope says otherwise.
    package func animate(with run: AnimationRun?) {
        var arrivals: [AnyHashable: CGRect] = [:]
        var leavers: [(node: LayoutNode, origin: CGPoint, run: AnimationRun)] = []
        func walk(_ node: LayoutNode, origin: CGPoint, run: AnimationRun?, oldSpace: CGAffineTransform?) {
            let run = (node as? AnimationScopeNode)?.pendingRun.take() ?? run
            let frame = CGRect(origin: origin, size: node.size)
            var (old, oldSpace) = (frames[ObjectIdentifier(node)]?.frame, oldSpace)
            if old == nil, let match = node.sourceMatch, let matched = matchedFrames[match.key] {
                oldSpace = CGAffineTransform(from: frame, to: match.frame(frame, matching: matched))
                arrivals[match.key] = frame
            }
            old = old ?? oldSpace.map(frame.applying)
            if let old, old != frame { move(node, by: old.animatableData - frame.animatableData, run: run) }
            node.forEachChild {
                walk($0, origin: node.unscrolledOrigin(of: $0).adding(origin), run: run, oldSpace: oldSpace)
            }
            for leaver in (node as? ContainerNode)?.departed ?? [] {
                // It stays where it was in the window, wherever its container has gone.
                guard let old = frames[ObjectIdentifier(leaver)]?.frame, let passage = leaver.motion?.passage else {
                    continue
                }
                leaver.origin = old.origin.subtracting(origin)
                leavers.append((leaver, old.origin, passage.run))
            }
        }
        walk(root, origin: .zero, run: run, oldSpace: nil)
        guard !arrivals.isEmpty else { return }
        for leaver in leavers { send(leaver.node, at: leaver.origin, to: arrivals, run: leaver.run, newSpace: nil) }
    }

    /// Moves the matched views inside a departing node towards the views that have taken their place.
    private func send(
        _ node: LayoutNode, at origin: CGPoint, to arrivals: [AnyHashable: CGRect], run: AnimationRun,
        newSpace: CGAffineTransform?
    ) {
        let frame = CGRect(origin: origin, size: node.size)
        let target = node.sourceMatch.flatMap { match in arrivals[match.key].map { match.frame(frame, matching: $0) } }
        let newSpace = target.map { CGAffineTransform(from: frame, to: $0) } ?? newSpace
        if let newSpace {
            // A departed node is not laid out again, so the way there is a lag that stays and one that fades.
            let way = frame.applying(newSpace).animatableData - frame.animatableData
            node.motion(in: root).lag.add(way, run: AnimationRun(repeatsForever: false))
            node.motion(in: root).lag.add(way.scaled(by: -1), run: run)
        }
        node.forEachChild { send($0, at: $0.origin.adding(origin), to: arrivals, run: run, newSpace: newSpace) }
    }

    private func move(_ node: LayoutNode, by difference: CGRect.AnimatableData, run: AnimationRun?) {
        // The root is its window, which does not glide; and in its own list of moving nodes it would never be freed.
        guard node !== root, difference.magnitudeSquared.isFinite, run != nil || node.motion != nil else { return }
        node.motion(in: root).lag.add(difference, run: run)
    }
}

extension RootNode {
    package var isAnimating: Bool { !movingNodes.isEmpty }

    /// Has moving nodes drawn again, and drops the motions that are over and the departed views whose transitions are.
    package func updateMotions(didTimePass: Bool) {
        guard isAnimating, didTimePass || mayHaveLostNodes else { return }
        isRecordStale = true
        for node in movingNodes
        where node.motion?.passage?.isLeaving == true && node.motion?.passage?.run.isFinished == true {
            (node.parent as? ContainerNode)?.dismiss(node)
            mayHaveLostNodes = true
        }
        let checksRoots = exchange(&mayHaveLostNodes, with: false)
        movingNodes.removeAll { node in
            guard node.motion?.isOver != false || checksRoots && node.root !== self else { return false }
            // Its container may only be hidden, and would draw it for ever on returning.
            if node.motion?.passage?.isLeaving == true { (node.parent as? ContainerNode)?.dismiss(node) }
            node.motion = nil
            node.setNeedsDisplay()
            return true
        }
    }
}

extension ContainerNode {
    /// Plays the entrance of a child.
    package final func bringIn(
        _ child: LayoutNode, from look: AbsentLook, stage: (any PassageStage)?, run: AnimationRun
    ) {
        guard let root else { return }
        child.motion(in: root).passage = Passage(run: run, look: look, isLeaving: false, stage: stage)
    }

    /// Keeps drawing a child that has just been removed, until it has played its exit.
    package final func seeOut(_ child: LayoutNode, to look: AbsentLook, stage: (any PassageStage)?, run: AnimationRun) {
        guard let root, child.isPlaced else { return }
        let absence = child.motion?.passage?.absence ?? 0
        child.parent = self
        departed.append(child)
        child.motion(in: root).passage = Passage(
            run: run, look: look, isLeaving: true, initialAbsence: absence, stage: stage)
    }

    fileprivate final func dismiss(_ child: LayoutNode) {
        departed.removeAll { $0 === child }
        child.parent = nil
        setNeedsDisplay()
    }
}

extension LayoutNode {
    fileprivate final var sourceMatch: GeometryMatch? {
        (self as? MatchedGeometryNode)?.match.flatMap { $0.isSource ? $0 : nil }
    }

    final func motion(in root: RootNode) -> Motion {
        if let motion { return motion }
        let started = Motion()
        motion = started
        root.movingNodes.append(self)
        // Departed nodes are not visited again, so their extents are opened here.
        for node in lineage where node === self || node.extent != .everything { node.openExtent() }
        setNeedsDisplay()
        return started
    }

    fileprivate final func forEachChildAndDeparted(_ body: (LayoutNode) -> Void) {
        forEachChild(body)
        for leaver in (self as? ContainerNode)?.departed ?? [] { body(leaver) }
    }

    /// A child's origin as if nothing were scrolled: scrolling is not a change that glides.
    fileprivate final func unscrolledOrigin(of child: LayoutNode) -> CGPoint {
        (self as? ScrollNode).map { child.origin.adding($0.scrolledDistance) } ?? child.origin
    }
}

extension CGAffineTransform {
    fileprivate init(from source: CGRect, to target: CGRect) {
        let x = source.width > 0 ? target.width / source.width : 1
        let y = source.height > 0 ? target.height / source.height : 1
        self.init(a: x, b: 0, c: 0, d: y, tx: target.minX - source.minX * x, ty: target.minY - source.minY * y)
    }
}
