/// A gesture with a callback.
public struct _ObservedGesture<Base: Gesture>: _PrimitiveGesture {
    fileprivate let base: Base
    /// Gets `.failed` when the gesture is cancelled.
    fileprivate let observe: (_GesturePhase<Base.Value>) -> Void

    public func _phase(of press: _Press) -> _GesturePhase<Base.Value> { base._phase(of: press) }

    public func _report(_ press: _Press, isCancelled: Bool) {
        base._report(press, isCancelled: isCancelled)
        observe(isCancelled ? .failed : base._phase(of: press))
    }
}

public typealias _EndedGesture<Base: Gesture> = _ObservedGesture<Base>
public typealias _ChangedGesture<Base: Gesture> = _ObservedGesture<Base>

/// A gesture whose values are worked out from another's.
public struct _MapGesture<Base: Gesture, Value>: _PrimitiveGesture {
    fileprivate let base: Base
    fileprivate let transform: (_GesturePhase<Base.Value>, _Press) -> _GesturePhase<Value>

    public func _phase(of press: _Press) -> _GesturePhase<Value> { transform(base._phase(of: press), press) }
    public func _report(_ press: _Press, isCancelled: Bool) { base._report(press, isCancelled: isCancelled) }
}

extension Gesture {
    public func onEnded(_ action: @escaping (Value) -> Void) -> _EndedGesture<Self> {
        _ObservedGesture(base: self) { if case .ended(let value) = $0 { action(value) } }
    }

    public func onChanged(_ action: @escaping (Value) -> Void) -> _ChangedGesture<Self> {
        _ObservedGesture(base: self) { phase in
            switch phase {
            case .tentative(let value, _), .active(let value): action(value)
            case .possible, .ended, .failed: break
            }
        }
    }

    /// Keeps `state` up to date while the gesture lasts, and resets it when the gesture ends or is cancelled.
    public func updating<State>(
        _ state: GestureState<State>, body: @escaping (Value, inout State, inout Transaction) -> Void
    ) -> _ObservedGesture<Self> {
        _ObservedGesture(base: self) { phase in
            switch phase {
            case .tentative(let value, _), .active(let value): state.update { body(value, &$0, &$1) }
            case .possible, .ended, .failed: state.reset()
            }
        }
    }

    public func map<Other>(_ transform: @escaping (Value) -> Other) -> _MapGesture<Self, Other> {
        _MapGesture(base: self) { phase, _ in phase.map(transform) }
    }

    /// Makes the gesture happen only while these keys are held.
    public func modifiers(_ modifiers: EventModifiers) -> _MapGesture<Self, Value> {
        _MapGesture(base: self) { $1.modifiers.isSuperset(of: modifiers) ? $0 : .failed }
    }
}

/// State that lasts only as long as a gesture.
@propertyWrapper public struct GestureState<Value>: DynamicProperty {
    @State private var current: Boxed<Value>?
    private let initialValue: Value
    private let resetTransaction: Transaction

    public init(wrappedValue: Value, resetTransaction: Transaction = Transaction()) {
        initialValue = wrappedValue
        self.resetTransaction = resetTransaction
    }

    public init(initialValue: Value, resetTransaction: Transaction = Transaction()) {
        self.init(wrappedValue: initialValue, resetTransaction: resetTransaction)
    }

    public var wrappedValue: Value { current?.value ?? initialValue }
    public var projectedValue: GestureState<Value> { self }

    fileprivate func update(_ change: (inout Value, inout Transaction) -> Void) {
        var (value, transaction) = (wrappedValue, Transaction())
        change(&value, &transaction)
        if !isSameInput(value, wrappedValue) { withTransaction(transaction) { current = Boxed(value) } }
    }

    fileprivate func reset() { withTransaction(resetTransaction) { current = nil } }
}

extension GestureState where Value: ExpressibleByNilLiteral {
    public init(resetTransaction: Transaction = Transaction()) {
        self.init(wrappedValue: nil, resetTransaction: resetTransaction)
    }
}
