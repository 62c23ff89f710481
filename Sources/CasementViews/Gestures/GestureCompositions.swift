/// A gesture whose type is hidden.
public struct AnyGesture<Value>: _PrimitiveGesture {
    private let base: any Gesture<Value>

    public init(_ gesture: some Gesture<Value>) { base = gesture }

    public func _phase(of press: _Press) -> _GesturePhase<Value> { base._phase(of: press) }
    public func _report(_ press: _Press, isCancelled: Bool) { base._report(press, isCancelled: isCancelled) }
}

/// Two gestures at once. It lasts until both are over.
public struct SimultaneousGesture<First: Gesture, Second: Gesture>: _PrimitiveGesture {
    public struct Value {
        public var first: First.Value?
        public var second: Second.Value?
    }

    public var first: First
    public var second: Second

    public init(_ first: First, _ second: Second) {
        self.first = first
        self.second = second
    }

    public func _phase(of press: _Press) -> _GesturePhase<Value> {
        let (one, other) = (first._phase(of: press), second._phase(of: press))
        let value = Value(first: one.value, second: other.value)
        let deadline = [one.deadline, other.deadline].compactMap(\.self).min()
        switch (one.map { _ in }, other.map { _ in }) {
        case (.failed, .failed): return .failed
        case (.ended, .ended), (.ended, .failed), (.failed, .ended): return .ended(value)
        case (.active, _), (_, .active): return .active(value)
        default:
            return value.first == nil && value.second == nil
                ? .possible(deadline: deadline) : .tentative(value, deadline: deadline)
        }
    }

    public func _report(_ press: _Press, isCancelled: Bool) {
        first.reportUnlessEndedBefore(press, isCancelled: isCancelled)
        second.reportUnlessEndedBefore(press, isCancelled: isCancelled)
    }
}

/// One gesture, and another once the first has ended.
public struct SequenceGesture<First: Gesture, Second: Gesture>: _PrimitiveGesture {
    public enum Value {
        case first(First.Value)
        case second(First.Value, Second.Value?)
    }

    public var first: First
    public var second: Second

    public init(_ first: First, _ second: Second) {
        self.first = first
        self.second = second
    }

    public func _phase(of press: _Press) -> _GesturePhase<Value> {
        let opening = first._phase(of: press)
        guard case .ended(let done) = opening else { return opening.map(Value.first) }
        let sequel = second._phase(of: press)
        if case .possible(let deadline) = sequel {
            return deadline.map { .tentative(.second(done, nil), deadline: $0) } ?? .active(.second(done, nil))
        }
        return sequel.map { .second(done, $0) }
    }

    public func _report(_ press: _Press, isCancelled: Bool) {
        first.reportUnlessEndedBefore(press, isCancelled: isCancelled)
        if case .ended = first._phase(of: press) { second._report(press, isCancelled: isCancelled) }
    }
}

/// One gesture, or another if the first fails.
public struct ExclusiveGesture<First: Gesture, Second: Gesture>: _PrimitiveGesture {
    public enum Value {
        case first(First.Value)
        case second(Second.Value)
    }

    public var first: First
    public var second: Second

    public init(_ first: First, _ second: Second) {
        self.first = first
        self.second = second
    }

    public func _phase(of press: _Press) -> _GesturePhase<Value> {
        let preferred = first._phase(of: press)
        guard case .failed = preferred else { return preferred.map(Value.first) }
        return second._phase(of: press).map(Value.second)
    }

    public func _report(_ press: _Press, isCancelled: Bool) {
        first._report(press, isCancelled: isCancelled)
        if case .failed = first._phase(of: press) { second._report(press, isCancelled: isCancelled) }
    }
}

extension SimultaneousGesture.Value: Equatable where First.Value: Equatable, Second.Value: Equatable {}
extension SequenceGesture.Value: Equatable where First.Value: Equatable, Second.Value: Equatable {}
extension ExclusiveGesture.Value: Equatable where First.Value: Equatable, Second.Value: Equatable {}

extension Gesture {
    public func simultaneously<Other: Gesture>(with other: Other) -> SimultaneousGesture<Self, Other> {
        SimultaneousGesture(self, other)
    }
    public func sequenced<Other: Gesture>(before other: Other) -> SequenceGesture<Self, Other> {
        SequenceGesture(self, other)
    }
    public func exclusively<Other: Gesture>(before other: Other) -> ExclusiveGesture<Self, Other> {
        ExclusiveGesture(self, other)
    }

    /// A part that ends before the whole does must hear of its end only once.
    fileprivate func reportUnlessEndedBefore(_ press: _Press, isCancelled: Bool) {
        if let earlier = press.lastReported?.value, case .ended = _phase(of: earlier) { return }
        _report(press, isCancelled: isCancelled)
    }
}
