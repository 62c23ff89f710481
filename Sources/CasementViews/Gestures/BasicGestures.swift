/// One or more clicks, with where the last one was.
public struct SpatialTapGesture: _PrimitiveGesture {
    public struct Value: Equatable, Sendable {
        public var location: CGPoint
    }

    public var count: Int
    public var coordinateSpace: CoordinateSpace

    nonisolated public init(count: Int = 1, coordinateSpace: CoordinateSpace = .local) {
        count.check("a tap gesture's count", as: .limit)
        self.count = count
        self.coordinateSpace = coordinateSpace
    }

    public func _phase(of press: _Press) -> _GesturePhase<Value> {
        guard press.excursion() < Theme.clickSlop else { return .failed }
        guard let deadline = press.multiClickDeadline else { return .possible(deadline: nil) }
        guard press.clickCount.isMultiple(of: max(1, count)) else {
            return press.now < deadline ? .possible(deadline: deadline) : .failed
        }
        return .ended(Value(location: press.convert(press.location, to: coordinateSpace)))
    }
}

/// One or more clicks.
public struct TapGesture: _PrimitiveGesture {
    public var count: Int

    nonisolated public init(count: Int = 1) {
        count.check("a tap gesture's count", as: .limit)
        self.count = count
    }

    public func _phase(of press: _Press) -> _GesturePhase<Void> {
        SpatialTapGesture(count: max(count, 0))._phase(of: press).map { _ in }
    }
}

/// A press that is held. Its value is true from when the button goes down.
public struct LongPressGesture: _PrimitiveGesture {
    public var minimumDuration: Double
    public var maximumDistance: CGFloat

    nonisolated public init(minimumDuration: Double = 0.5, maximumDistance: CGFloat = 10) {
        minimumDuration.check("a long press's minimumDuration", as: .limit)
        maximumDistance.check("a long press's maximumDistance", as: .limit)
        self.minimumDuration = minimumDuration
        self.maximumDistance = maximumDistance
    }

    public func _phase(of press: _Press) -> _GesturePhase<Bool> {
        let deadline = press.startTime + minimumDuration
        guard press.excursion(by: deadline - 1e-9) <= maximumDistance else { return .failed }
        if press.releaseTime ?? press.now >= deadline - 1e-9 { return .ended(true) }
        return press.isReleased ? .failed : .tentative(true, deadline: deadline.isFinite ? deadline : nil)
    }
}

/// A movement of the pointer with the button down.
public struct DragGesture: _PrimitiveGesture {
    public struct Value: Equatable, Sendable {
        public var time: Date
        public var location: CGPoint
        public var startLocation: CGPoint
        /// Points a second.
        public let velocity: CGSize

        public var translation: CGSize {
            CGSize(width: location.x - startLocation.x, height: location.y - startLocation.y)
        }

        /// Where the drag would coast to if it were let go now.
        public var predictedEndLocation: CGPoint {
            CGPoint(x: location.x + velocity.width / 4, y: location.y + velocity.height / 4)
        }

        public var predictedEndTranslation: CGSize {
            CGSize(width: predictedEndLocation.x - startLocation.x, height: predictedEndLocation.y - startLocation.y)
        }
    }

    public var minimumDistance: CGFloat
    public var coordinateSpace: CoordinateSpace

    nonisolated public init(minimumDistance: CGFloat = 10, coordinateSpace: CoordinateSpace = .local) {
        minimumDistance.check("DragGesture's minimumDistance", as: .limit)
        self.minimumDistance = minimumDistance
        self.coordinateSpace = coordinateSpace
    }

    public func _phase(of press: _Press) -> _GesturePhase<Value> {
        guard press.excursion() >= minimumDistance else { return press.isReleased ? .failed : .possible(deadline: nil) }
        let value = Value(
            time: press.date, location: press.convert(press.location, to: coordinateSpace),
            startLocation: press.convert(press.start, to: coordinateSpace), velocity: press.velocity)
        return press.isReleased ? .ended(value) : .active(value)
    }
}

/// The press of a button, which fails if it is let go elsewhere. Its value says whether the pointer is over the view.
package struct ButtonGesture: _PrimitiveGesture {
    private let action: () -> Void
    private let showPress: (Bool) -> Void

    package init(action: @escaping () -> Void, showPress: @escaping (_ isPressed: Bool) -> Void = { _ in }) {
        (self.action, self.showPress) = (action, showPress)
    }

    package func _report(_ press: _Press, isCancelled: Bool) {
        let isInside = !isCancelled && _phase(of: press).value == true
        showPress(isInside && !press.isReleased)
        if isInside, press.isReleased { action() }
    }

    package func _phase(of press: _Press) -> _GesturePhase<Bool> {
        let isInside =
            press.bounds.contains(press.convert(press.location, to: .local)) || press.excursion() < Theme.clickSlop
        return press.isReleased ? (isInside ? .ended(true) : .failed) : .tentative(isInside, deadline: nil)
    }
}

extension View {
    /// Runs `action` when the view has been clicked `count` times.
    public func onTapGesture(count: Int = 1, perform action: @escaping () -> Void) -> some View {
        gesture(TapGesture(count: count).onEnded(action))
    }

    @_disfavoredOverload
    public func onTapGesture(
        count: Int = 1, coordinateSpace: CoordinateSpace = .local, perform action: @escaping (CGPoint) -> Void
    ) -> some View {
        gesture(SpatialTapGesture(count: count, coordinateSpace: coordinateSpace).onEnded { action($0.location) })
    }

    /// Runs `action` once the button has been held on the view for long enough.
    public func onLongPressGesture(
        minimumDuration: Double = 0.5, maximumDistance: CGFloat = 10, perform action: @escaping () -> Void,
        onPressingChanged: ((Bool) -> Void)? = nil
    ) -> some View {
        let press = LongPressGesture(minimumDuration: minimumDuration, maximumDistance: maximumDistance)
        return modifier(LongPressModifier(press: press, action: action, onPressingChanged: onPressingChanged))
    }

    @_disfavoredOverload
    public func onLongPressGesture(
        minimumDuration: Double = 0.5, maximumDistance: CGFloat = 10, pressing: ((Bool) -> Void)?,
        perform action: @escaping () -> Void
    ) -> some View {
        onLongPressGesture(
            minimumDuration: minimumDuration, maximumDistance: maximumDistance, perform: action,
            onPressingChanged: pressing)
    }
}

private struct LongPressModifier: ViewModifier {
    let press: LongPressGesture
    let action: () -> Void
    let onPressingChanged: ((Bool) -> Void)?
    @GestureState private var isPressing: Bool = false

    func body(content: Content) -> some View {
        content
            .gesture(press.updating($isPressing) { value, state, _ in state = value }.onEnded { _ in action() })
            .onChange(of: isPressing) { onPressingChanged?(isPressing) }
    }
}
