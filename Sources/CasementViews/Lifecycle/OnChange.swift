nonisolated extension View {
    /// Calls `action` with the old and the new value whenever `value` changes, and at first too if `initial`.
    public func onChange<Value: Equatable>(
        of value: Value, initial: Bool = false, _ action: @escaping (Value, Value) -> Void
    ) -> some View {
        modifier(OnChange(value: value, initial: initial, usesEarlierAction: false, action: action))
    }

    public func onChange(of value: some Equatable, initial: Bool = false, _ action: @escaping () -> Void) -> some View {
        onChange(of: value, initial: initial) { _, _ in action() }
    }

    /// The older form. As in SwiftUI, the closure that runs is the one from before the change, with what it captured.
    @_disfavoredOverload
    public func onChange<Value: Equatable>(of value: Value, perform action: @escaping (Value) -> Void) -> some View {
        modifier(OnChange(value: value, initial: false, usesEarlierAction: true) { action($1) })
    }
}

package struct OnChange<Value: Equatable> {
    let value: Value
    let initial: Bool
    let usesEarlierAction: Bool
    let action: (Value, Value) -> Void
}

extension OnChange: PrimitiveModifier {
    package func _element<Modified: View>(modifying content: Modified.Type, at site: _Site) -> _Element {
        Element<Modified>(self, at: site)
    }

    private final class Element<Content: View>: _Element {
        private var modifier: OnChange

        init(_ modifier: OnChange, at site: _Site) {
            self.modifier = modifier
            super.init(at: site)
        }

        override func update(from view: UnsafeRawPointer) {
            let old = modifier
            let new: OnChange = view.modifier(after: Content.self)
            modifier = new
            // NaN differs from itself, but is no change.
            if isNew ? new.initial : old.value != new.value && !isSameInput(old.value, new.value) {
                graph.afterLayout { (new.usesEarlierAction ? old : new).action(old.value, new.value) }
            }
            show(at: view, as: Content.self)
        }
    }
}
