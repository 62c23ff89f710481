/// Something that the user does with the pointer's primary button.
@MainActor @preconcurrency public protocol Gesture<Value> {
    associatedtype Value
    associatedtype Body: Gesture

    var body: Body { get }

    /// A gesture keeps no state: where it stands is a function of the press so far.
    func _phase(of press: _Press) -> _GesturePhase<Value>
    /// The phase without its value. As a requirement, it is compiled for each type of gesture.
    func _standing(in press: _Press) -> _GesturePhase<Void>
    /// Runs the gesture's callbacks. `isCancelled` says that it was active and has failed or lost to another.
    func _report(_ press: _Press, isCancelled: Bool)
}

extension Gesture {
    public func _standing(in press: _Press) -> _GesturePhase<Void> { _phase(of: press).map { _ in } }
}

extension Gesture where Body.Value == Value {
    public func _phase(of press: _Press) -> _GesturePhase<Value> { body._phase(of: press) }
    public func _report(_ press: _Press, isCancelled: Bool) { body._report(press, isCancelled: isCancelled) }
}

extension Never: Gesture {
    public typealias Value = Never
}

/// A gesture that has no body.
public protocol _PrimitiveGesture: Gesture where Body == Never {}

extension _PrimitiveGesture {
    public var body: Never { fatalError("\(Self.self) has no body") }
    public func _report(_ press: _Press, isCancelled: Bool) {}
}

/// Where a gesture stands.
public enum _GesturePhase<Value> {
    /// It may yet happen. Unless the user does something first, ask again at `deadline`.
    case possible(deadline: Double?)
    /// It reports a value, but does not yet keep other gestures from winning.
    case tentative(Value, deadline: Double?)
    case active(Value)
    case ended(Value)
    case failed

    package var value: Value? {
        switch self {
        case .tentative(let value, _), .active(let value), .ended(let value): value
        case .possible, .failed: nil
        }
    }

    var deadline: Double? {
        switch self {
        case .possible(let deadline), .tentative(_, let deadline): deadline
        case .active, .ended, .failed: nil
        }
    }

    package func map<Other>(_ transform: (Value) -> Other) -> _GesturePhase<Other> {
        switch self {
        case .possible(let deadline): .possible(deadline: deadline)
        case .tentative(let value, let deadline): .tentative(transform(value), deadline: deadline)
        case .active(let value): .active(transform(value))
        case .ended(let value): .ended(transform(value))
        case .failed: .failed
        }
    }
}

/// One press of the primary button so far, as one view sees it. Points are the window's; times are the clock's.
public struct _Press {
    package var start: CGPoint
    package var location: CGPoint
    /// Points a second.
    package var velocity: CGSize = .zero
    /// The farthest that the pointer has been from `start`, each time that grew.
    var excursions: [(time: Double, distance: CGFloat)] = []
    package var startTime: Double
    package var releaseTime: Double?
    package var now: Double
    package var date: Date
    /// 2 for the second press of a double click.
    package var clickCount: Int
    /// When a further press no longer adds to the count; nil while the button is down.
    var multiClickDeadline: Double?
    package var modifiers: EventModifiers
    /// The view's frame in its own coordinates.
    package var bounds: CGRect = .zero
    /// From the window to the view as it lay when the press began, so that a view that follows a drag does not shake.
    var toLocal: CGAffineTransform = .identity
    weak var node: LayoutNode?
    /// The press as it stood when the gesture last heard of it.
    var lastReported: Boxed<_Press>?

    package var isReleased: Bool { releaseTime != nil }

    /// How far the pointer had strayed by `time`.
    func excursion(by time: Double = .infinity) -> CGFloat { excursions.last { $0.time <= time }?.distance ?? 0 }

    package func convert(_ point: CGPoint, to space: CoordinateSpace) -> CGPoint {
        space.isLocal ? point.applying(toLocal) : node?.owner(of: space)?.convertFromWindow(point) ?? point
    }
}

/// Which gestures a gesture modifier leaves working.
public struct GestureMask: OptionSet, Sendable {
    public let rawValue: UInt32

    public init(rawValue: UInt32) { self.rawValue = rawValue }

    public static let none: GestureMask = []
    public static let gesture: GestureMask = GestureMask(rawValue: 1)
    public static let subviews: GestureMask = GestureMask(rawValue: 2)
    public static let all: GestureMask = [.gesture, .subviews]
}

nonisolated extension View {
    /// Adds a gesture that gives way to those of the views inside.
    public func gesture(_ gesture: some Gesture, including mask: GestureMask = .all) -> some View {
        modifier(GestureModifier(gesture: gesture, precedence: .normal, mask: mask))
    }

    public func gesture<G: Gesture>(_ gesture: G?, including mask: GestureMask = .all) -> some View {
        modifier(GestureModifier(gesture: gesture, precedence: .normal, mask: mask))
    }

    public func gesture(_ gesture: some Gesture, isEnabled: Bool) -> some View {
        self.gesture(gesture, including: isEnabled ? .all : .subviews)
    }

    /// Adds a gesture that those of the views inside give way to.
    public func highPriorityGesture(_ gesture: some Gesture, including mask: GestureMask = .all) -> some View {
        modifier(GestureModifier(gesture: gesture, precedence: .high, mask: mask))
    }

    /// Adds a gesture that works alongside all others.
    public func simultaneousGesture(_ gesture: some Gesture, including mask: GestureMask = .all) -> some View {
        modifier(GestureModifier(gesture: gesture, precedence: .simultaneous, mask: mask))
    }
}

/// A gesture in the layout tree.
@MainActor package final class GestureHook: NodeHook {
    enum Precedence {
        case normal, high, simultaneous
    }

    fileprivate(set) var gesture: (any Gesture)?
    fileprivate(set) var precedence: Precedence = .normal
    fileprivate(set) var mask: GestureMask = .all
    private weak var element: _Element?

    fileprivate init(element: _Element) { self.element = element }

    var isEnabled: Bool {
        mask.contains(.gesture) && element?.isMounted == true && element?.environment.isEnabled == true
    }
}

package struct GestureModifier<G: Gesture> {
    let gesture: G?
    let precedence: GestureHook.Precedence
    let mask: GestureMask
}

extension GestureModifier: HookModifier {
    package func makeHook(in element: _Element) -> GestureHook { GestureHook(element: element) }

    package func update(_ hook: GestureHook, on node: HookNode, in element: _Element) {
        (hook.gesture, hook.precedence, hook.mask) = (gesture, precedence, mask)
    }
}
