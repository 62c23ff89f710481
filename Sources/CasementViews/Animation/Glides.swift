/// The values of one element that are on their way to their targets.
@MainActor final class Glides {
    /// For the element's own `Animatable` view or modifier: a `Box<Lag<AnimatableData>>`.
    fileprivate var view: AnyObject?
    fileprivate var fills: [Int: (target: Fill, lag: Lag<FillVector>)] = [:]
}

extension _Element {
    /// Notes that the view's value has changed, which matters if it is `Animatable` and the change is animated.
    final func retarget<Value>(from old: Value, to new: Value) {
        guard graph.transaction.animation != nil || glides?.view != nil, let old = old as? any Animatable else {
            return
        }
        func open<A: Animatable>(_ old: A) {
            guard let new = new as? A, old.animatableData != new.animatableData else { return }
            let difference = old.animatableData - new.animatableData
            let run = difference.magnitudeSquared.isFinite ? graph.animator.run(for: graph.transaction) : nil
            let lag = glides?.view as? Box<Lag<A.AnimatableData>> ?? Box(Lag())
            lag.value.add(difference, run: run)
            ownGlides.view = lag
        }
        open(old)
    }

    /// The view's value as it should show now.
    final func presented<Value>(_ value: Value) -> Value {
        guard let stored = glides?.view, let animatable = value as? any Animatable else { return value }
        func open<A: Animatable>(_ target: A) -> Value {
            let lag = unsafeDowncast(stored, to: Box<Lag<A.AnimatableData>>.self).value
            guard !lag.isOver else {
                glides?.view = nil
                return value
            }
            graph.animator.refreshNextFrame(self)
            var shown = target
            shown.animatableData += lag.current
            return unsafeBitCast(shown, to: Value.self)
        }
        return open(animatable)
    }

    /// The fill to show now for one that is to be `target`; `shown` is what the node has.
    package final func gliding(from shown: Fill, to target: Fill, slot: Int = 0) -> Fill {
        let known = glides?.fills[slot]
        guard known != nil || (!isNew && shown != target && graph.transaction.animation != nil) else { return target }
        var (old, lag) = known ?? (shown, Lag())
        if old != target {
            let (from, to) = (FillVector(old), FillVector(target))
            lag.add(
                from - to,
                run: from.numbers.count == to.numbers.count ? graph.animator.run(for: graph.transaction) : nil)
        }
        ownGlides.fills[slot] = lag.isOver ? nil : (target, lag)
        guard !lag.isOver else { return target }
        graph.animator.refreshNextFrame(self)
        return (FillVector(target) + lag.current).fill(like: target)
    }

    private var ownGlides: Glides {
        let made = glides ?? Glides()
        glides = made
        return made
    }
}

/// A fill's numbers. Colours are premultiplied, so that fading to clear does not pass through grey.
private struct FillVector: VectorArithmetic {
    var numbers: [Double] = []

    static var zero: FillVector { FillVector() }
    var magnitudeSquared: Double { numbers.reduce(0) { $0 + $1 * $1 } }

    static func + (left: FillVector, right: FillVector) -> FillVector {
        guard !left.numbers.isEmpty, !right.numbers.isEmpty else { return left.numbers.isEmpty ? right : left }
        return FillVector(numbers: zip(left.numbers, right.numbers).map(+))
    }

    static func - (left: FillVector, right: FillVector) -> FillVector { left + right.scaled(by: -1) }

    mutating func scale(by factor: Double) { numbers = numbers.map { $0 * factor } }
}

extension FillVector {
    init(_ fill: Fill) {
        _ = Self.map(fill) {
            numbers.append($0)
            return $0
        }
    }

    func fill(like model: Fill) -> Fill {
        var remaining = numbers[...]
        return Self.map(model) { remaining.popFirst() ?? $0 }
    }

    /// Passes each number of a fill through `change`, always in the same order.
    private static func map(_ fill: Fill, _ change: (Double) -> Double) -> Fill {
        func color(_ color: RGBA) -> RGBA {
            let alpha = Float(change(Double(color.alpha)))
            func channel(_ value: Float) -> Float { Float(change(Double(value * color.alpha))) / alpha }
            return RGBA(red: channel(color.red), green: channel(color.green), blue: channel(color.blue), alpha: alpha)
        }
        func point(_ point: UnitPoint) -> UnitPoint { UnitPoint(x: change(point.x), y: change(point.y)) }
        switch fill {
        case .tiles: return fill
        case .color(let plain): return .color(color(plain))
        case .gradient(let stops, let course):
            let stops = stops.map { GradientPaint.Stop(color: color($0.color), location: change($0.location)) }
            switch course {
            case .linear(let start, let end): return .gradient(stops, .linear(start: point(start), end: point(end)))
            case .radial(let center, let start, let end):
                return .gradient(
                    stops, .radial(center: point(center), startRadius: change(start), endRadius: change(end)))
            case .angular(let center, let start, let end):
                let (start, end) = (Angle.radians(change(start.radians)), Angle.radians(change(end.radians)))
                return .gradient(stops, .angular(center: point(center), start: start, end: end))
            }
        }
    }
}
