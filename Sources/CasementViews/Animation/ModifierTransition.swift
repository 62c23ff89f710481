extension AnyTransition {
    /// Shrinks, blurs and fades the view.
    public static var blurReplace: AnyTransition {
        modifier(active: Blurring(radius: 8), identity: Blurring(radius: 0)).combined(with: .scale(0.85)).combined(
            with: .opacity)
    }

    /// Animates between two values of a modifier: `active` while the view is absent and `identity` while it is there.
    public static func modifier<Modifier: ViewModifier>(active: Modifier, identity: Modifier)
        -> AnyTransition
    {
        let half = Half(decorations: [Decoration { AnyView($0.modifier($1 ? active : identity)) }])
        return AnyTransition(insertion: half, removal: half)
    }

    /// A modifier that depends on whether its view is absent.
    final class Decoration: Equatable, @unchecked Sendable {
        fileprivate let apply: (AnyView, _ isAbsent: Bool) -> AnyView

        fileprivate init(_ apply: @escaping (AnyView, Bool) -> AnyView) { self.apply = apply }

        static func == (left: Decoration, right: Decoration) -> Bool { left === right }
    }
}

private struct Blurring: ViewModifier {
    let radius: CGFloat

    func body(content: Content) -> some View { content.blur(radius: radius) }
}

/// Plays a transition's modifiers round a node.
///
/// A view that leaves has no elements any more, so the modifiers live in a graph of their own. Their change takes one
/// second there, and that graph's clock is the transition's progress.
@MainActor final class DecorationStage: @MainActor PassageStage {
    private let time: Box<Double> = Box(0)
    private let isAbsent: StateStorage<Bool>
    private let decorations: [AnyTransition.Decoration]
    private let environment: EnvironmentValues
    private let traits: Surface.Traits
    private var tree: (graph: ViewGraph, surface: Surface)?

    init?(_ decorations: [AnyTransition.Decoration], isLeaving: Bool, in environment: EnvironmentValues) {
        guard !decorations.isEmpty, var traits = environment.surface?.traits else { return nil }
        (traits.colorScheme, traits.layoutDirection) = (environment.colorScheme, environment.layoutDirection)
        isAbsent = StateStorage(!isLeaving)
        self.decorations = decorations
        self.environment = environment
        self.traits = traits
    }

    isolated deinit { tree?.graph.unmount() }

    func root(decorating node: LayoutNode, at progress: Double) -> RootNode {
        let (graph, surface) = tree ?? start(decorating: node)
        time.value = min(max(progress, 0), 0.999_999)
        graph.update()
        return surface.root
    }

    /// Waits for the first frame, since a node that is coming in has no size until then.
    private func start(decorating node: LayoutNode) -> (ViewGraph, Surface) {
        let graph = ViewGraph(clock: FrameClock(startingAt: Date()) { [time] in time.value }, wake: {})
        let surface = Surface(graph: graph, traits: traits)
        surface.size = node.size
        let content = Decorated(
            standIn: StandIn(node: StandInNode(for: node)), decorations: decorations, isAbsent: isAbsent)
        graph.mount(SurfaceView(surface, content: content).environment(\.self, environment))
        graph.update()
        isAbsent.set(!isAbsent.value, transaction: Transaction(animation: .linear(duration: 1)))
        graph.update()
        tree = (graph, surface)
        return (graph, surface)
    }
}

private struct Decorated: View {
    let standIn: StandIn
    let decorations: [AnyTransition.Decoration]
    let isAbsent: StateStorage<Bool>

    var body: some View { decorations.reduce(AnyView(standIn)) { $1.apply($0, isAbsent.value) } }
}

private struct StandIn: _PrimitiveView, LeafView {
    let node: StandInNode

    func _element(at site: _Site) -> _Element { leafElement(at: site) }
    func makeNode(in environment: EnvironmentValues) -> StandInNode { node }
    func update(_ node: StandInNode, in element: _Element) {}
}
