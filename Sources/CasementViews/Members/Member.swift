/// One of the views that some content comes to once its groups, conditions and loops are flattened.
///
/// A container that treats its children one by one, such as a list or a picker, asks what modifiers have said about
/// each and puts it where it likes. The view keeps the state and the environment of the place where it was written.
/// A member can be shown in only one place at a time.
@MainActor package struct Member: Identifiable {
    /// A row of a `ForEach`.
    package struct Row {
        package let id: Any
        package let offset: Int
        /// Tells the loop from others.
        package let loop: UInt64
        package let count: Int
        let isOneView: Bool
        let idAtOffset: (Int) -> Any
    }

    package enum Banner {
        case header, footer
    }

    private final class Facts {
        /// Outermost first, each with the outermost row inside the modifier that set it.
        var traits: [(value: Any, row: Row?)] = []
        /// Innermost first.
        var rows: [Row] = []
        var section: UInt64?
        var banner: Banner?
        var depth: Int = 0
    }

    nonisolated package let id: UInt64
    let node: LayoutNode
    let leaf: _Element
    private let facts: Facts = Facts()

    /// - Complexity: O(n) in the number of elements between the node's own and `container`.
    init(_ node: LayoutNode, within container: _Element) {
        self.node = node
        leaf = node.originalElement ?? container
        id = leaf.identity
        var below = leaf
        for element in leaf.lineage.prefix(while: { $0 !== container }) {
            element.describe(member: &self, reachedThrough: below)
            below = element
        }
    }

    package var environment: EnvironmentValues { leaf.environment }
    package var isDivider: Bool { leaf.isDivider }
    /// Tells the `Section` that the view is in from others.
    package var section: UInt64? { facts.section }
    package var banner: Banner? { facts.banner }
    /// How many times the view has the trait `Nesting`.
    package var depth: Int { facts.depth }
    /// The innermost row that the view is in.
    package var row: Row? { facts.rows.first }
    /// The frame in the window, as of the last layout.
    package var frame: CGRect { node.convertToWindow(node.bounds) }

    /// The texts that the view shows, joined by spaces.
    package var spokenText: String {
        SemanticsNode.entries(in: node).flatMap(\.flattened).compactMap(\.text).joined(separator: " ")
    }

    /// Moves the focus to the view, or to the first one inside it that can take it.
    package func takeFocus() { environment.surface?.focus.move(into: node) }

    /// The outermost value of this type that `trait(_:)` has attached.
    package func trait<Value>(_ type: Value.Type) -> Value? { traits(type).first }
    package func traits<Value>(_ type: Value.Type) -> [Value] { facts.traits.compactMap { $0.value as? Value } }

    /// A trait that was attached to a `ForEach`, and the view's row in that loop.
    package func loopTrait<Value>(_ type: Value.Type) -> (value: Value, row: Row)? {
        guard let trait = facts.traits.last(where: { $0.value is Value }), let row = trait.row else { return nil }
        return (trait.value as? Value).map { ($0, row) }
    }

    /// The value that choosing the view stands for: its tag of this type, or else its identity in a `ForEach`.
    package func tag<Value>(_ type: Value.Type) -> Value? {
        (traits(Tag.self).map(\.value) + facts.rows.map(\.id)).lazy.compactMap { $0 as? Value }.first
    }

    // MARK: What the elements round the view say

    func add(trait: Any) {
        if trait is Nesting { facts.depth += 1 }
        if facts.depth == 0 { facts.traits.insert((trait, facts.rows.last), at: 0) }
    }

    func add(row: Row) {
        if facts.depth == 0 { facts.rows.append(row) }
    }

    func add(section: UInt64, banner: Banner?) {
        if facts.section == nil {
            facts.section = section
            facts.banner = banner
        }
    }
}

extension Member: _PrimitiveView {
    package func _element(at site: _Site) -> _Element { Element(at: site) }

    private final class Element: SwitchingElement<ObjectIdentifier> {
        override func update(from view: UnsafeRawPointer) {
            let member = view.value(as: Member.self)
            if key != ObjectIdentifier(member.node) {
                show(Borrowed(member: member), key: ObjectIdentifier(member.node))
            }
        }
    }
}

private struct Borrowed: _PrimitiveView {
    let member: Member

    func _element(at site: _Site) -> _Element { Element(member, at: site) }

    private final class Element: NodeElement {
        /// Keeps the elements alive that the nodes call back to.
        private let member: Member

        init(_ member: Member, at site: _Site) {
            self.member = member
            super.init(node: HookNode(child: member.node), at: site)
        }

        override func didUnmount() {
            if member.node.parent === node, member.leaf.isMounted { member.node.leaveLayout() }
        }
    }
}

extension _Element {
    fileprivate var isDivider: Bool { (self as? NodeElement)?.node is DividerNode }
}

@MainActor extension LayoutNode {
    /// That of the view that this node is, or is a modifier of.
    var originalElement: NodeElement? {
        var node = self
        while node.origination == nil, let modifier = node as? UnaryNode { node = modifier.child }
        return node.origination.map { unsafeDowncast($0, to: NodeElement.self) }
    }
}
