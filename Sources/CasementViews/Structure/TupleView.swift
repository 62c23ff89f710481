/// Several views, one after another.
public struct TupleView<T> {
    // The element relies on the tuple coming first.
    public var value: T
    @usableFromInline let members: any TupleMembers.Type

    @inlinable public init<each V: View>(_ value: (repeat each V)) where T == (repeat each V) {
        self.value = value
        members = MemberPack<repeat each V>.self
    }
}

extension TupleView: _PrimitiveView {
    public func _element(at site: _Site) -> _Element { TupleElement(layout: TupleLayout.of(T.self, members), at: site) }

    public static func _count(_ context: _ViewCount.Context) -> _ViewCount {
        (FieldPlan.of(T.self).fields ?? []).reduce(.exactly(0)) { total, field in
            total == .many ? total : total + ((field.type as? any View.Type)?._count(context) ?? .few)
        }
    }
}

/// Lets a container take the views of a builder's closure apart before any is built.
package protocol TupleOfViews {
    @MainActor var views: [AnyView] { get }
}

extension TupleView: TupleOfViews {
    package var views: [AnyView] {
        func read<V: View>(_ type: V.Type, at pointer: UnsafeRawPointer) -> AnyView { AnyView(pointer.value(as: type)) }
        return withUnsafePointer(to: value) { tuple in
            TupleLayout.of(T.self, members).map { (member: TupleLayout.Member) -> AnyView in
                let type = member.type
                return read(type, at: UnsafeRawPointer(tuple) + member.offset)
            }
        }
    }
}

/// Carries the members' conformances from where the compiler knows them; looking them up at run time is slow.
@usableFromInline protocol TupleMembers {
    static var types: [any View.Type] { get }
}

@usableFromInline struct MemberPack<each V: View>: TupleMembers {
    @usableFromInline static var types: [any View.Type] {
        var types: [any View.Type] = []
        for type in repeat (each V).self { types.append(type) }
        return types
    }
}

@MainActor private enum TupleLayout {
    typealias Member = (offset: Int, type: any View.Type)

    private static var known: [ObjectIdentifier: [Member]] = [:]

    static func of(_ tuple: Any.Type, _ members: any TupleMembers.Type) -> [Member] {
        if let layout = known[ObjectIdentifier(tuple)] { return layout }
        let types = members.types
        let offsets = types.count == 1 ? [0] : (FieldPlan.of(tuple).fields ?? []).map(\.offset)
        let layout = Array(zip(offsets, types))
        known[ObjectIdentifier(tuple)] = layout
        return layout
    }
}

/// An element whose list is those of its children, one after another.
class SequenceElement: _Element {
    @exclusivity(unchecked) final var children: [_Element] = []

    final override func forEachChild(_ body: (_Element) -> Void) {
        for child in children { body(child) }
    }

    final override func appendNodes(to nodes: inout [LayoutNode]) {
        for child in children { child.appendNodes(to: &nodes) }
    }

    final override func slotCount(exact: Bool) -> Int { children.reduce(0) { $0 + $1.slotCount(exact: exact) } }

    final override func slot(at index: Int, exact: Bool) -> _Element {
        var index = index
        for child in children {
            let count = child.slotCount(exact: exact)
            if index < count { return child.slot(at: index, exact: exact) }
            index -= count
        }
        preconditionFailure("a lazy container asked for a slot past the end")
    }

    final override func slotOffset(of child: _Element, exact: Bool) -> Int {
        children.prefix { $0 !== child }.reduce(0) { $0 + $1.slotCount(exact: exact) }
    }

    override func appendSections(to sections: inout [LazySection], offset: Int, exact: Bool) {
        var offset = offset
        for child in children {
            child.appendSections(to: &sections, offset: offset, exact: exact)
            offset += child.slotCount(exact: exact)
        }
    }
}

private final class TupleElement: SequenceElement {
    private let layout: [TupleLayout.Member]

    init(layout: [TupleLayout.Member], at site: _Site) {
        self.layout = layout
        super.init(at: site)
    }

    override func update(from view: UnsafeRawPointer) {
        guard isNew else {
            for (child, member) in zip(children, layout) { child.update(from: view + member.offset) }
            return
        }
        children.reserveCapacity(layout.count)
        for (index, member) in layout.enumerated() {
            children.append(site(position: index).mount(at: view + member.offset, as: member.type))
        }
    }
}
