/// How a text passes from one string to another in an animated change.
public struct ContentTransition: Equatable, Sendable {
    /// How the old string leaves and the new one comes; nil replaces it at once.
    let looks: (leaving: AbsentLook, arriving: AbsentLook)?

    public static let identity: ContentTransition = ContentTransition(looks: nil)
    public static let opacity: ContentTransition = fading(drift: 0)
    /// Casement fades from one string to the other.
    public static let interpolate: ContentTransition = opacity

    /// Rolls the text up, or down, while it fades.
    public static func numericText(countsDown: Bool = false) -> ContentTransition {
        fading(drift: countsDown ? -0.4 : 0.4)
    }
    public static func numericText(value: Double) -> ContentTransition { numericText() }

    public static func == (left: Self, right: Self) -> Bool { left.looks?.leaving == right.looks?.leaving }

    private static func fading(drift: CGFloat) -> ContentTransition {
        var (leaving, arriving) = (AbsentLook(), AbsentLook())
        (leaving.opacity, leaving.relativeOffset.height) = (0, -drift)
        (arriving.opacity, arriving.relativeOffset.height) = (0, drift)
        return ContentTransition(looks: (leaving, arriving))
    }
}

extension EnvironmentValues {
    private enum ContentTransitionKey: EnvironmentKey { static var defaultValue: ContentTransition { .opacity } }

    public var contentTransition: ContentTransition {
        get { self[ContentTransitionKey.self] }
        set { self[ContentTransitionKey.self] = newValue }
    }
}

nonisolated extension View {
    public func contentTransition(_ transition: ContentTransition) -> some View {
        environment(\.contentTransition, transition)
    }
}

extension _Element {
    /// Runs `change`, and if it gives the node another string, plays the content transition.
    func transitionContent(of node: TextNode, _ change: () -> Void) {
        guard node.isPlaced, let looks = environment.contentTransition.looks else { return change() }
        let (string, still) = (node.string, StillNode(of: node, scale: environment.displayScale))
        change()
        guard node.string != string, let run = graph.animator.run(for: graph.transaction) else { return }
        still.fade(into: node, leaving: looks.leaving, arriving: looks.arriving, run: run)
    }
}
