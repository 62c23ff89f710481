/// Plays the animations of a view graph against its clock.
@MainActor final class Animator {
    private struct Playing {
        /// Weak, so that an endless animation ends with the last thing that it moves.
        weak var run: AnimationRun?
        let animation: Animation
        let start: Double
        let completion: Transaction.Completion?
    }

    private struct ScrollGlide {
        weak var scroll: ScrollNode?
        let run: AnimationRun
        let distance: CGPoint
        var progress: Double = 0
    }

    /// That of the frame being made.
    private(set) var time: Double = 0
    private var playing: [Playing] = []
    /// Those begun in this round, which every change with the same animation shares.
    private var newRuns: [Animation: AnimationRun] = [:]
    private var scopes: [AnimationScopeNode] = []
    /// Elements that show a value on its way, and so run again at the next frame.
    private var gliding: [_Element] = []
    private var due: [_Element] = []
    private var scrollGlides: [ScrollGlide] = []

    var isRunning: Bool { playing.contains { $0.run != nil || $0.completion != nil } }
    var hasNewRuns: Bool { !newRuns.isEmpty }

    /// The run for changes made with `transaction`; nil if they are not animated.
    func run(for transaction: Transaction) -> AnimationRun? {
        guard let animation = transaction.animation, animation.duration > 0 else { return nil }
        let completion = transaction.completion?.isClaimed == false ? transaction.completion : nil
        if completion == nil, let known = newRuns[animation] { return known }
        let run = newRuns[animation] ?? AnimationRun(repeatsForever: animation.duration == .infinity)
        completion?.isClaimed = true
        newRuns[animation] = run
        playing.append(Playing(run: run, animation: animation, start: time, completion: completion))
        return run
    }

    func scope(_ node: AnimationScopeNode, to run: AnimationRun?) {
        node.pendingRun = .some(run)
        scopes.append(node)
    }

    func endRound() {
        for node in scopes { node.pendingRun = nil }
        (newRuns, scopes) = ([:], [])
    }

    func refreshNextFrame(_ element: _Element) { gliding.append(element) }

    /// Comes after the changes of state, whose transactions count if an element is refreshed for both.
    func refreshGlidingElements() {
        for element in due where element.isMounted { element.invalidate(forFrame: true) }
        due = []
    }

    /// Takes a scroll view that has just moved back to where it was, to cover the same distance gradually.
    func glide(_ scroll: ScrollNode, from start: CGPoint, run: AnimationRun) {
        var distance = scroll.scrolledDistance.subtracting(start)
        if scroll.isMirrored { distance.x.negate() }
        for axis in Axis.allCases { scroll.scroll(along: axis, by: -distance[axis]) }
        scrollGlides.removeAll { $0.scroll === scroll }
        scrollGlides.append(ScrollGlide(scroll: scroll, run: run, distance: distance))
    }

    func advance(to now: Double) {
        guard now != time else { return }
        time = now
        guard !playing.isEmpty || !gliding.isEmpty || !scrollGlides.isEmpty else { return }
        var completions: [Transaction.Completion] = []
        playing.removeAll { entry in
            // The allowance lets a test's steps add up to a duration exactly.
            let isOver = now - entry.start >= entry.animation.duration - 1e-9
            entry.run?.isFinished = isOver
            entry.run?.progress = isOver ? 1 : entry.animation.progress(at: now - entry.start)
            if isOver, let completion = entry.completion { completions.append(completion) }
            return isOver || (entry.run == nil && entry.completion == nil)
        }
        (due, gliding) = (due + gliding, [])
        for (index, glide) in scrollGlides.enumerated() {
            for axis in Axis.allCases {
                glide.scroll?.scroll(along: axis, by: glide.distance[axis] * (glide.run.progress - glide.progress))
            }
            scrollGlides[index].progress = glide.run.progress
        }
        scrollGlides.removeAll { $0.run.isFinished || $0.scroll == nil }
        for completion in completions { completion.action.take()?() }
    }

    /// Plays the entrances and exits of the children that a container has gained and lost.
    func playTransitions(
        in container: ContainerNode, from old: [LayoutNode], change: Transaction, environment: EnvironmentValues
    ) {
        guard container.isPlaced else { return }
        func play(_ node: LayoutNode, isLeaving: Bool) {
            let transition = node[AnyTransition.Key.self]
            let half = isLeaving ? transition.removal : transition.insertion
            var change = change
            change.animation = half.animation ?? change.animation
            guard half.look != AbsentLook() || !half.decorations.isEmpty, let run = run(for: change) else { return }
            let stage = DecorationStage(half.decorations, isLeaving: isLeaving, in: environment)
            if isLeaving {
                container.seeOut(node, to: half.look, stage: stage, run: run)
            } else {
                container.bringIn(node, from: half.look, stage: stage, run: run)
            }
        }
        for node in old where node.parent == nil { play(node, isLeaving: true) }
        for node in container.children where !node.isPlaced { play(node, isLeaving: false) }
    }
}
