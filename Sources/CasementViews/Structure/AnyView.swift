/// A view whose type is hidden. Its state is lost when the type inside changes.
public struct AnyView {
    private let storage: Boxed<any View>

    public init<V: View>(_ view: V) {
        storage = V.self == AnyView.self ? unsafeBitCast(view, to: AnyView.self).storage : Boxed(view)
    }

    public init<V: View>(erasing view: V) { self.init(view) }
}

extension AnyView {
    /// Whether the views inside would surely look the same. Nested in each other, this would be quadratic.
    nonisolated func holdsSameInput(as other: AnyView) -> Bool {
        func isSame<V: View>(_ view: V) -> Bool {
            type(of: other.storage.value) == V.self
                && (other.storage.value as? V).map { isSameInput(view, $0) } == true
        }
        return isSame(storage.value)
    }
}

extension AnyView: _PrimitiveView {
    public func _element(at site: _Site) -> _Element { Element(at: site) }
    public static func _count(_ context: _ViewCount.Context) -> _ViewCount { .few }

    private final class Element: SwitchingElement<ObjectIdentifier> {
        private var shown: Boxed<any View>?

        override func update(from view: UnsafeRawPointer) {
            func open<V: View>(_ view: V) { show(view, key: ObjectIdentifier(V.self)) }
            let storage = view.value(as: AnyView.self).storage
            guard storage !== shown else { return }
            shown = storage
            open(storage.value)
        }
    }
}
