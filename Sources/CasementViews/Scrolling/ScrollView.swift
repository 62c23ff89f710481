/// Shows part of its content, which the user can scroll.
public struct ScrollView<Content: View> {
    public var content: Content
    public var axes: Axis.Set
    public var showsIndicators: Bool

    public init(_ axes: Axis.Set = .vertical, showsIndicators: Bool = true, @ViewBuilder content: () -> Content) {
        self.axes = axes
        self.showsIndicators = showsIndicators
        self.content = content()
    }
}

extension ScrollView: View {
    public var body: some View {
        ImplicitStack(isLayered: false, content: content)
            // Margins and the anchor are meant for this scroll view, not for those inside it.
            .changingEnvironment(with: ()) { environment, _ in environment.scrolling.resetForContent() }
            .modifier(Scrolling(axes: axes, showsIndicators: showsIndicators))
    }
}

private struct Scrolling: PrimitiveModifier {
    let axes: Axis.Set
    let showsIndicators: Bool

    func _element<Modified: View>(modifying content: Modified.Type, at site: _Site) -> _Element {
        Element<Modified>(self, at: site)
    }

    private final class Element<Content: View>: WrappingElement, ScrollingElement {
        private var modifier: Scrolling
        private var scroll: ScrollNode?

        init(_ modifier: Scrolling, at site: _Site) {
            self.modifier = modifier
            super.init(at: site)
        }

        override var savedState: Any? { scroll?.offset == .zero ? nil : scroll?.offset }

        override func update(from view: UnsafeRawPointer) {
            modifier = view.modifier(after: Content.self)
            refresh()
            show(at: view, as: Content.self)
        }

        override func environmentDidChange() {
            refresh()
            super.environmentDidChange()
        }

        override func refresh() {
            guard let scroll else { return }
            let settings = environment.scrolling
            (scroll.axes, scroll.margins, scroll.anchor) = (modifier.axes, settings.margins, settings.anchor)
            scroll.isEnabled = settings.isEnabled && environment.isEnabled
            scroll.bars.axes = modifier.showsIndicators && scroll.isEnabled ? settings.indicatedAxes : []
            scroll.bars.staysInSight = settings.keepsBarInSight
            scroll.bars.color = Theme.scrollBar.rgba(in: environment)
        }

        override func makeWrapper(for node: LayoutNode) -> UnaryNode {
            let made = ScrollNode(child: node)
            scroll = made
            refresh()
            if let offset = takeSavedState() as? CGPoint {
                for axis in Axis.allCases { made.scroll(along: axis, to: offset[axis]) }
            }
            return made
        }
    }
}

/// Whether a scroll view shows its bars.
public struct ScrollIndicatorVisibility: Equatable, Sendable {
    fileprivate let isShown: Bool

    public static let automatic: ScrollIndicatorVisibility = ScrollIndicatorVisibility(isShown: true)
    public static let visible: ScrollIndicatorVisibility = ScrollIndicatorVisibility(isShown: true)
    public static let hidden: ScrollIndicatorVisibility = ScrollIndicatorVisibility(isShown: false)
    public static let never: ScrollIndicatorVisibility = ScrollIndicatorVisibility(isShown: false)
}

/// What `contentMargins` insets. Scroll bars always stay at the edge.
public struct ContentMarginPlacement: Sendable {
    public static let automatic: ContentMarginPlacement = ContentMarginPlacement()
    public static let scrollContent: ContentMarginPlacement = ContentMarginPlacement()
}

private struct ScrollSettings: EnvironmentKey {
    static var defaultValue: ScrollSettings { ScrollSettings() }

    var isEnabled: Bool = true
    var indicatedAxes: Axis.Set = [.horizontal, .vertical]
    var margins: EdgeInsets = EdgeInsets()
    var anchor: UnitPoint?
    var keepsBarInSight: Bool = false

    mutating func resetForContent() { (margins, anchor, keepsBarInSight) = (EdgeInsets(), nil, false) }
}

extension EnvironmentValues {
    fileprivate var scrolling: ScrollSettings {
        get { self[ScrollSettings.self] }
        set { self[ScrollSettings.self] = newValue }
    }

    public var isScrollEnabled: Bool {
        get { scrolling.isEnabled }
        set { scrolling.isEnabled = newValue }
    }
}

nonisolated extension View {
    /// Stops the user from scrolling the scroll views inside. A `ScrollViewProxy` still can.
    public func scrollDisabled(_ disabled: Bool) -> some View {
        changingEnvironment(with: disabled) { if $1 { $0.isScrollEnabled = false } }
    }

    /// Shows or hides the bars of the scroll views inside.
    public func scrollIndicators(_ visibility: ScrollIndicatorVisibility, axes: Axis.Set = [.vertical, .horizontal])
        -> some View
    {
        changingEnvironment(with: (visibility.isShown, axes)) {
            if $1.0 { $0.scrolling.indicatedAxes.formUnion($1.1) } else { $0.scrolling.indicatedAxes.subtract($1.1) }
        }
    }

    /// Keeps the vertical bar of the scroll view inside within the sideways scroll view round it.
    package func keepingScrollBarInSight() -> some View {
        changingEnvironment(with: ()) { environment, _ in environment.scrolling.keepsBarInSight = true }
    }

    /// Chooses the part of the content that shows at first, and stays in view as it grows until the user scrolls away.
    public func defaultScrollAnchor(_ anchor: UnitPoint?) -> some View {
        changingEnvironment(with: anchor?.checked("defaultScrollAnchor")) { $0.scrolling.anchor = $1 }
    }

    /// Leaves room round a scroll view's content, which the content scrolls through.
    public func contentMargins(
        _ edges: Edge.Set = .all, _ insets: EdgeInsets, for placement: ContentMarginPlacement = .automatic
    ) -> some View {
        changingEnvironment(with: (edges, insets.checked("contentMargins"))) { environment, margins in
            for edge in Edge.allCases where margins.0.contains(Edge.Set(edge)) {
                environment.scrolling.margins[edge] = margins.1[edge]
            }
        }
    }

    public func contentMargins(
        _ edges: Edge.Set = .all, _ length: CGFloat?, for placement: ContentMarginPlacement = .automatic
    ) -> some View {
        contentMargins(edges, EdgeInsets(length ?? 0), for: placement)
    }

    public func contentMargins(_ length: CGFloat, for placement: ContentMarginPlacement = .automatic) -> some View {
        contentMargins(.all, length, for: placement)
    }
}
