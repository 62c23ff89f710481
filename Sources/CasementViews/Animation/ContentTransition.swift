/// How a text or a symbol passes from one content to another in an animated change.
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

    /// Shrinks the old symbol away while the new one grows.
    public static func symbolEffect(_ effect: SymbolReplacement = .automatic) -> ContentTransition {
        var look = AbsentLook()
        (look.opacity, look.scale) = (0, 0.5)
        return ContentTransition(looks: (look, look))
    }

    public static var symbolEffect: ContentTransition { symbolEffect(.automatic) }

    public static func == (left: Self, right: Self) -> Bool { left.looks?.leaving == right.looks?.leaving }

    private static func fading(drift: CGFloat) -> ContentTransition {
        var (leaving, arriving) = (AbsentLook(), AbsentLook())
        (leaving.opacity, leaving.relativeOffset.height) = (0, -drift)
        (arriving.opacity, arriving.relativeOffset.height) = (0, drift)
        return ContentTransition(looks: (leaving, arriving))
    }
}

/// How one symbol takes the place of another. Casement has one way.
public enum SymbolReplacement: Sendable {
    case automatic, replace
}

extension LayoutNode {
    fileprivate var content: AnyHashable? {
        if let text = self as? TextNode { return text.string }
        return (self as? SymbolNode)?.layers.map { ObjectIdentifier($0.symbol) }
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
    /// Sets how the text inside changes in an animation.
    public func contentTransition(_ transition: ContentTransition) -> some View {
        environment(\.contentTransition, transition)
    }
}

extension _Element {
    /// Runs `change`, and if it gives the node another string or symbol, plays the content transition.
    func transitionContent(of node: LayoutNode, _ change: () -> Void) {
        guard node.isPlaced, let looks = environment.contentTransition.looks else { return change() }
        let (content, still) = (node.content, StillNode(of: node, scale: environment.displayScale))
        change()
        guard node.content != content, let run = graph.animator.run(for: graph.transaction) else { return }
        still.fade(into: node, leaving: looks.leaving, arriving: looks.arriving, run: run)
    }
}
