/// How a view comes in and goes out when an animated change inserts or removes it.
public struct AnyTransition: Equatable, Sendable {
    struct Half: Equatable, Sendable {
        var look: AbsentLook = AbsentLook()
        /// Plays the transition even if the change has no animation.
        var animation: Animation?
        var decorations: [Decoration] = []

        fileprivate func combined(with other: Half) -> Half {
            Half(
                look: look.combined(with: other.look), animation: animation ?? other.animation,
                decorations: decorations + other.decorations)
        }
    }

    enum Key: LayoutValueKey {
        static var defaultValue: AnyTransition { .opacity }
    }

    let insertion: Half
    let removal: Half

    public static let identity: AnyTransition = symmetric { _ in }
    public static let opacity: AnyTransition = symmetric { $0.opacity = 0 }
    public static let scale: AnyTransition = scale(scale: 0)
    public static let slide: AnyTransition = asymmetric(
        insertion: .move(edge: .leading), removal: .move(edge: .trailing))

    public static func scale(scale: CGFloat, anchor: UnitPoint = .center) -> AnyTransition {
        symmetric {
            ($0.scale, $0.anchor) = (scale.checked("a transition's scale"), anchor.checked("a transition's anchor"))
        }
    }

    public static func scale(_ scale: CGFloat, anchor: UnitPoint = .center) -> AnyTransition {
        self.scale(scale: scale, anchor: anchor)
    }

    public static func offset(_ offset: CGSize) -> AnyTransition {
        symmetric { $0.offset = offset.checked("a transition's offset") }
    }
    public static func offset(x: CGFloat = 0, y: CGFloat = 0) -> AnyTransition { offset(CGSize(width: x, height: y)) }

    /// Moves the view by its own length towards an edge.
    public static func move(edge: Edge) -> AnyTransition {
        symmetric { $0.relativeOffset[edge.axis] = edge.isStart ? -1 : 1 }
    }

    /// Fades in from one edge and out towards the opposite one.
    public static func push(from edge: Edge) -> AnyTransition {
        asymmetric(
            insertion: .move(edge: edge),
            removal: .move(edge: edge.isStart ? .end(of: edge.axis) : .start(of: edge.axis))
        )
        .combined(with: .opacity)
    }

    public static func asymmetric(insertion: AnyTransition, removal: AnyTransition) -> AnyTransition {
        AnyTransition(insertion: insertion.insertion, removal: removal.removal)
    }

    public func combined(with other: AnyTransition) -> AnyTransition {
        AnyTransition(
            insertion: insertion.combined(with: other.insertion), removal: removal.combined(with: other.removal))
    }

    public func animation(_ animation: Animation?) -> AnyTransition {
        AnyTransition(
            insertion: Half(look: insertion.look, animation: animation, decorations: insertion.decorations),
            removal: Half(look: removal.look, animation: animation, decorations: removal.decorations))
    }

    private static func symmetric(_ change: (inout AbsentLook) -> Void) -> AnyTransition {
        var half = Half()
        change(&half.look)
        return AnyTransition(insertion: half, removal: half)
    }
}

nonisolated extension View {
    /// Sets how the view comes and goes in an animation.
    public func transition(_ transition: AnyTransition) -> some View {
        modifier(TraitModifier(key: ObjectIdentifier(AnyTransition.Key.self), value: transition, affectsLayout: false))
    }
}
