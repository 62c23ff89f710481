/// Changes to how a view looks, which never change its layout.
public protocol VisualEffect: Sendable {
    /// Nil, before the view has a geometry, must give the same type of view so that the content keeps its state.
    @MainActor static func _apply(_ effect: Self?, to view: some View) -> AnyView
}

/// The effect that changes nothing, to which others are added.
public struct EmptyVisualEffect: VisualEffect {
    public init() {}

    public static func _apply(_ effect: Self?, to view: some View) -> AnyView { AnyView(view) }
}

extension VisualEffect {
    public func offset(x: CGFloat = 0, y: CGFloat = 0) -> some VisualEffect { offset(CGSize(width: x, height: y)) }
    public func offset(_ offset: CGSize) -> some VisualEffect { Chain(base: self, step: Shift(offset: offset)) }
    public func opacity(_ opacity: Double) -> some VisualEffect { Chain(base: self, step: Fade(opacity: opacity)) }

    public func scaleEffect(_ scale: CGFloat, anchor: UnitPoint = .center) -> some VisualEffect {
        scaleEffect(x: scale, y: scale, anchor: anchor)
    }

    public func scaleEffect(x: CGFloat = 1, y: CGFloat = 1, anchor: UnitPoint = .center) -> some VisualEffect {
        Chain(base: self, step: Zoom(x: x, y: y, anchor: anchor))
    }

    public func rotationEffect(_ angle: Angle, anchor: UnitPoint = .center) -> some VisualEffect {
        rotation3DEffect(angle, axis: (0, 0, 1), anchor: anchor)
    }

    public func rotation3DEffect(
        _ angle: Angle, axis: (x: CGFloat, y: CGFloat, z: CGFloat), anchor: UnitPoint = .center, anchorZ: CGFloat = 0,
        perspective: CGFloat = 1
    ) -> some VisualEffect {
        Chain(
            base: self, step: Turn(angle: angle, axis: axis, anchor: anchor, anchorZ: anchorZ, perspective: perspective)
        )
    }

    public func blur(radius: CGFloat, opaque: Bool = false) -> some VisualEffect {
        filtering(.blur(radius: radius.checked("blur's radius", as: .size), isOpaque: opaque))
    }

    public func brightness(_ amount: Double) -> some VisualEffect {
        filtering(.brightness(amount.checked("brightness")))
    }
    public func contrast(_ amount: Double) -> some VisualEffect {
        filtering(.contrast(amount.checked("contrast", else: 1)))
    }
    public func saturation(_ amount: Double) -> some VisualEffect {
        filtering(.saturation(amount.checked("saturation", else: 1)))
    }
    public func grayscale(_ amount: Double) -> some VisualEffect { filtering(.grayscale(amount.checked("grayscale"))) }
    public func hueRotation(_ angle: Angle) -> some VisualEffect {
        filtering(.hueRotation(angle.checked("hueRotation").radians))
    }

    private func filtering(_ filter: Filter?) -> some VisualEffect { Chain(base: self, step: Filtered(filter: filter)) }
}

nonisolated extension View {
    /// Applies effects that depend on the view's size and position, and follows them as they change.
    public func visualEffect(_ effect: @escaping @Sendable (EmptyVisualEffect, GeometryProxy) -> some VisualEffect)
        -> some View
    {
        modifier(GeometricEffect(make: effect))
    }
}

private struct GeometricEffect<Effect: VisualEffect>: ViewModifier {
    let make: @Sendable (EmptyVisualEffect, GeometryProxy) -> Effect
    @State private var effect: Effect?

    nonisolated init(make: @escaping @Sendable (EmptyVisualEffect, GeometryProxy) -> Effect) { self.make = make }

    func body(content: Content) -> some View {
        Effect._apply(effect, to: content).modifier(
            LayoutObserver(
                needs: .position, read: { make(EmptyVisualEffect(), GeometryProxy($0, reads: GeometryProxy.Reads())) },
                isSame: isSameInput, action: { effect = $1 }))
    }
}

/// One effect of a chain. It changes nothing when it is made with no arguments.
private protocol Step: Sendable {
    associatedtype Result: View

    init()

    @MainActor func apply(to view: AnyView) -> Result
}

private struct Chain<Base: VisualEffect, Last: Step>: VisualEffect {
    let base: Base
    let step: Last

    static func _apply(_ effect: Self?, to view: some View) -> AnyView {
        AnyView((effect?.step ?? Last()).apply(to: Base._apply(effect?.base, to: view)))
    }
}

private struct Shift: Step {
    var offset: CGSize = .zero

    func apply(to view: AnyView) -> some View { view.offset(offset) }
}

private struct Fade: Step {
    var opacity: Double = 1

    func apply(to view: AnyView) -> some View { view.opacity(opacity) }
}

private struct Zoom: Step {
    var x: CGFloat = 1
    var y: CGFloat = 1
    var anchor: UnitPoint = .center

    func apply(to view: AnyView) -> some View { view.scaleEffect(x: x, y: y, anchor: anchor) }
}

private struct Turn: Step {
    var angle: Angle = .zero
    var axis: (x: CGFloat, y: CGFloat, z: CGFloat) = (0, 0, 1)
    var anchor: UnitPoint = .center
    var anchorZ: CGFloat = 0
    var perspective: CGFloat = 1

    func apply(to view: AnyView) -> some View {
        view.rotation3DEffect(angle, axis: axis, anchor: anchor, anchorZ: anchorZ, perspective: perspective)
    }
}

private struct Filtered: Step {
    var filter: Filter?

    func apply(to view: AnyView) -> some View { view.filtering(filter) }
}
