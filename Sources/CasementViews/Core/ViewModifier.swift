/// A change that can be applied to any view.
@MainActor @preconcurrency public protocol ViewModifier {
    associatedtype Body: View
    typealias Content = _ViewModifier_Content<Self>

    @ViewBuilder func body(content: Content) -> Body

    /// Makes the element of `ModifiedContent<Modified, Self>`.
    func _element<Modified: View>(modifying content: Modified.Type, at site: _Site) -> _Element
    static func _modifiedCount(_ context: _ViewCount.Context) -> _ViewCount
}

extension ViewModifier {
    public func _element<Modified: View>(modifying content: Modified.Type, at site: _Site) -> _Element {
        ModifierBodyElement<Modified, Self>(at: site)
    }

    public static func _modifiedCount(_ context: _ViewCount.Context) -> _ViewCount { Body._count(context) }

    /// This modifier followed by another.
    nonisolated public func concat<Next>(_ next: Next) -> ModifiedContent<Self, Next> {
        ModifiedContent(content: self, modifier: next)
    }
}

/// A view or a modifier, with a modifier applied.
public struct ModifiedContent<Content, Modifier> {
    // Elements rely on the content coming first: a pointer to the whole is a pointer to it, with no copy.
    public var content: Content
    public var modifier: Modifier

    @inlinable public init(content: Content, modifier: Modifier) {
        self.content = content
        self.modifier = modifier
    }
}

extension ModifiedContent: Equatable where Content: Equatable, Modifier: Equatable {}

extension ModifiedContent: View where Content: View, Modifier: ViewModifier {
    public var body: Never { fatalError("ModifiedContent has no body") }

    public func _element(at site: _Site) -> _Element { modifier._element(modifying: Content.self, at: site) }

    public static func _count(_ context: _ViewCount.Context) -> _ViewCount {
        var context = context
        context.modifiedContent = Content._count(context)
        return Modifier._modifiedCount(context)
    }
}

extension ModifiedContent: ViewModifier where Content: ViewModifier, Modifier: ViewModifier {
    public func body(content: _ViewModifier_Content<Self>) -> Never { fatalError("ModifiedContent has no body") }

    public func _element<Modified: View>(modifying content: Modified.Type, at site: _Site) -> _Element {
        AdapterElement(at: site) { (view: ModifiedContent<Modified, Self>) in
            view.content.modifier(view.modifier.content).modifier(view.modifier.modifier)
        }
    }

    public static func _modifiedCount(_ context: _ViewCount.Context) -> _ViewCount {
        var context = context
        context.modifiedContent = Content._modifiedCount(context)
        return Modifier._modifiedCount(context)
    }
}

nonisolated extension View {
    @inlinable public func modifier<Modifier>(_ modifier: Modifier) -> ModifiedContent<Self, Modifier> {
        ModifiedContent(content: self, modifier: modifier)
    }
}

/// Stands in a modifier's body for the view that it was applied to.
public struct _ViewModifier_Content<Modifier: ViewModifier>: _PrimitiveView {
    fileprivate let view: AnyView

    public func _element(at site: _Site) -> _Element { AdapterElement(at: site) { (content: Self) in content.view } }
    public static func _count(_ context: _ViewCount.Context) -> _ViewCount { context.modifiedContent }
}

/// A modifier that changes nothing.
public struct EmptyModifier: ViewModifier, Sendable {
    public static let identity: EmptyModifier = EmptyModifier()

    nonisolated public init() {}

    public func body(content: Content) -> some View { content }
}

/// A modifier whose data animates.
public protocol AnimatableModifier: Animatable, ViewModifier {}

/// A modifier that Casement applies itself instead of asking for its body.
///
/// Those in common use are `package`, not `private`. The compiler can then see through a `some View` that holds it; otherwise
/// a generic body has the runtime work out that type from its name, each time that it runs.
@MainActor @usableFromInline package protocol PrimitiveModifier: ViewModifier where Body == Never {}

extension PrimitiveModifier {
    @usableFromInline package func body(content: Content) -> Never { fatalError("\(Self.self) has no body") }
    @usableFromInline package static func _modifiedCount(_ context: _ViewCount.Context) -> _ViewCount {
        context.modifiedContent
    }
}

/// Runs the body of a modifier that has one.
private final class ModifierBodyElement<Content: View, Modifier: ViewModifier>: BodyElement {
    private var input: ModifiedContent<Content, Modifier>?

    override var bodyOwner: Any.Type { Modifier.self }

    override func update(from view: UnsafeRawPointer) {
        let new = view.value(as: ModifiedContent<Content, Modifier>.self)
        guard input.map({ isSameInput($0, new) }) != true else { return }
        if let input { retarget(from: input.modifier, to: new.modifier) }
        input = new
        refresh()
    }

    override func refresh() {
        guard let input else { return }
        showBody(of: input.modifier, plan: FieldPlan.of(Modifier.self)) {
            $0.body(content: _ViewModifier_Content(view: AnyView(input.content)))
        }
    }
}
