/// Decides which of the gestures under one press happen.
///
/// High-priority gestures come first, outermost first, and then the others, innermost first. A gesture happens only
/// once all before it have failed. Simultaneous gestures stand outside that order.
@MainActor final class GestureArena {
    private struct Contender {
        let hook: GestureHook
        let node: LayoutNode
        let toLocal: CGAffineTransform
        var lastReported: _Press?
    }

    private(set) var press: _Press
    private var contenders: [Contender]
    private let clock: FrameClock
    private var timer: FrameClock.Timer?

    init(_ press: _Press, on hit: LayoutNode?, clock: FrameClock) {
        self.press = press
        self.clock = clock
        var found: [Contender] = []
        for case let node as HookNode in LayoutNode.Lineage(of: hit) {
            guard let hook = node.hook as? GestureHook else { continue }
            if !hook.mask.contains(.subviews) { found = [] }
            guard hook.isEnabled else { continue }
            let contender = Contender(hook: hook, node: node, toLocal: node.transformFromWindow)
            found.insert(contender, at: hook.precedence == .high ? 0 : found.count)
        }
        contenders = found
    }

    func move(to location: CGPoint) {
        let elapsed = clock.now - press.now
        if elapsed > 0 {
            press.velocity = CGSize(
                width: (location.x - press.location.x) / elapsed, height: (location.y - press.location.y) / elapsed)
        }
        press.location = location
        let distance = press.start.distance(to: location)
        if distance > press.excursion() { press.excursions.append((clock.now, distance)) }
        advance()
    }

    func release(multiClickInterval: Double) {
        // A pointer that rested before it was let go was not thrown.
        if clock.now - press.now > 0.1 { press.velocity = .zero }
        (press.releaseTime, press.multiClickDeadline) = (clock.now, clock.now + multiClickInterval)
        advance()
    }

    /// Ends the wait for a further click. The gestures that were waiting behind a multiple click happen now.
    func stopWaitingForClicks() {
        press.multiClickDeadline = clock.now
        advance()
    }

    func cancel() {
        for contender in contenders { drop(contender) }
        (contenders, timer) = ([], nil)
    }

    func advance() {
        (press.now, press.date) = (clock.now, clock.date)
        var (isBlocked, hasWinner, deadlines) = (false, false, [Double]())
        contenders = contenders.compactMap { contender in
            var contender = contender
            let isExclusive = contender.hook.precedence != .simultaneous
            let seen = press(for: contender)
            guard contender.hook.isEnabled, !(isExclusive && hasWinner), let gesture = contender.hook.gesture else {
                return drop(contender)
            }
            let phase = gesture._standing(in: seen)
            let isWaiting = isExclusive && isBlocked
            if let deadline = phase.deadline { deadlines.append(deadline) }
            switch phase {
            case .failed: return drop(contender)
            case .possible: break
            case .tentative where isWaiting, .active where isWaiting, .ended where isWaiting: break
            case .tentative, .active, .ended:
                gesture._report(seen, isCancelled: false)
                contender.lastReported = seen
                contender.lastReported?.lastReported = nil
                if case .tentative = phase { break }
                hasWinner = hasWinner || isExclusive
                if case .ended = phase { return nil }
            }
            isBlocked = isBlocked || isExclusive
            return contender
        }
        timer = deadlines.min().map { clock.timer(after: $0 - clock.now) { [weak self] in self?.advance() } }
    }

    @discardableResult private func drop(_ contender: Contender) -> Contender? {
        if contender.lastReported != nil { contender.hook.gesture?._report(press(for: contender), isCancelled: true) }
        return nil
    }

    private func press(for contender: Contender) -> _Press {
        var seen = press
        (seen.node, seen.bounds, seen.toLocal) = (contender.node, contender.node.bounds, contender.toLocal)
        seen.lastReported = contender.lastReported.map(Boxed.init)
        return seen
    }
}

extension LayoutNode {
    fileprivate var transformFromWindow: CGAffineTransform {
        let origin = convertFromWindow(CGPoint.zero)
        let (x, y) = (convertFromWindow(CGPoint(x: 1, y: 0)), convertFromWindow(CGPoint(x: 0, y: 1)))
        return CGAffineTransform(
            a: x.x - origin.x, b: x.y - origin.y, c: y.x - origin.x, d: y.y - origin.y, tx: origin.x, ty: origin.y)
    }
}
