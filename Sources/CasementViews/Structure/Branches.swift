/// An element whose child is replaced, state and all, when its key changes.
class SwitchingElement<Key: Hashable>: _Element {
    private(set) final var key: Key?

    final func show(_ view: (some View)?, key: Key) {
        let isSwitch = key != self.key
        if isSwitch, let old = child.take() { remove(old) }
        self.key = key
        if let view { show(view, position: isSwitch ? key.hashValue : 0) }
        if isSwitch, !isNew { listDidChange() }
    }
}

/// No view at all. Containers leave no room for it, and modifiers on it vanish with it.
public struct EmptyView: Sendable {
    public init() {}
}

extension EmptyView: _PrimitiveView {
    public func _element(at site: _Site) -> _Element { _Element(at: site) }
    public static func _count(_ context: _ViewCount.Context) -> _ViewCount { .exactly(0) }
}

/// One of two views, as an `if`–`else` or a `switch` chooses.
public struct _ConditionalContent<First, Second> {
    package enum Branch {
        case first(First)
        case second(Second)
    }

    package let branch: Branch

    package init(branch: Branch) { self.branch = branch }
}

extension _ConditionalContent: View, _PrimitiveView where First: View, Second: View {
    public func _element(at site: _Site) -> _Element { ConditionalElement<First, Second>(at: site) }

    public static func _count(_ context: _ViewCount.Context) -> _ViewCount {
        let first = First._count(context)
        // Stopping early keeps a view that contains itself in both branches from costing 2ⁿ.
        return first == .few || first == .many ? first : first.or(Second._count(context))
    }
}

private final class ConditionalElement<First: View, Second: View>: SwitchingElement<Bool> {
    override func update(from view: UnsafeRawPointer) {
        switch view.value(as: _ConditionalContent<First, Second>.self).branch {
        case .first(let first): show(first, key: true)
        case .second(let second): show(second, key: false)
        }
    }
}

extension Optional: View, _PrimitiveView where Wrapped: View {
    public func _element(at site: _Site) -> _Element { OptionalElement<Wrapped>(at: site) }
    public static func _count(_ context: _ViewCount.Context) -> _ViewCount { Wrapped._count(context).or(.exactly(0)) }
}

private final class OptionalElement<Wrapped: View>: SwitchingElement<Bool> {
    override func update(from view: UnsafeRawPointer) {
        let view = view.value(as: Wrapped?.self)
        show(view, key: view != nil)
    }
}

/// A view that has been given an identity with `id(_:)`.
protocol ExplicitlyIdentified {
    var explicitID: AnyHashable { get }
}

private struct IdentifiedView<Content: View, ID: Hashable>: ExplicitlyIdentified {
    let content: Content
    let id: ID

    var explicitID: AnyHashable { id }
}

extension IdentifiedView: _PrimitiveView {
    func _element(at site: _Site) -> _Element { Element(at: site) }
    static func _count(_ context: _ViewCount.Context) -> _ViewCount { Content._count(context) }

    private final class Element: SwitchingElement<ID> {
        override func update(from view: UnsafeRawPointer) {
            let view = view.value(as: IdentifiedView.self)
            show(view.content, key: view.id)
        }

        override func descendant(identifiedBy id: AnyHashable) -> _Element? {
            key == id.base as? ID ? self : super.descendant(identifiedBy: id)
        }
    }
}

nonisolated extension View {
    /// Ties the view's identity, and so its state, to `id`.
    public func id(_ id: some Hashable) -> some View { IdentifiedView(content: self, id: id) }
}
