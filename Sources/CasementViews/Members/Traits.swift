/// What `tag(_:)` attaches.
package struct Tag: ComparesAsInput {
    package let value: Any
    private let key: AnyHashable

    package init(_ value: some Hashable) {
        self.value = value
        key = value
    }

    package func isSameInput(as other: Tag) -> Bool { key == other.key }
}

/// The trait of rows that lie under another. The traits and the identity that are outside it are that other row's.
package struct Nesting {
    package init() {}
}

/// Attaches a value to each member of its content. It makes no node, so layout pays nothing for it.
package struct MemberTrait<Value> {
    let value: Value

    package init(_ value: Value) { self.value = value }
}

extension MemberTrait: PrimitiveModifier {
    package func _element<Modified: View>(modifying content: Modified.Type, at site: _Site) -> _Element {
        Element<Modified>(value, at: site)
    }

    private final class Element<Content: View>: _Element {
        private var value: Value

        init(_ value: Value, at site: _Site) {
            self.value = value
            super.init(at: site)
        }

        override func update(from view: UnsafeRawPointer) {
            let old = value
            value = (view.modifier(after: Content.self) as MemberTrait).value
            if !isNew, !isSameInput(old, value) { traitsDidChange() }
            show(at: view, as: Content.self)
        }

        override func describe(member: inout Member, reachedThrough child: _Element) { member.add(trait: value) }
    }
}

nonisolated extension View {
    /// Says something about this view to the container that reads it as a `Member`.
    package func trait<Value>(_ value: Value) -> ModifiedContent<Self, MemberTrait<Value>> {
        modifier(MemberTrait(value))
    }

    /// The value that a picker, a list or a tab view selects when this view is chosen. It also matches an optional.
    public func tag(_ tag: some Hashable) -> some View { trait(Tag(tag)) }
}
