/// A way to name a view: a `Query`, or a string, which is an `accessibilityIdentifier` or else a label or a text.
public protocol ViewQuery {
    var query: Query { get }
}

extension String: ViewQuery {
    public var query: Query { Query(.name(self)) }
}

/// Picks out views by what they mean, as in `.role(.button, "Save").inside(.role(.dialog))`.
public struct Query: ViewQuery, CustomStringConvertible, Sendable {
    fileprivate indirect enum Kind {
        case name(String)
        case identifier(String)
        case label(String)
        case text(String, isWhole: Bool)
        case role(AccessibilityRole, label: String?)
        case inside(Query, Query)
        case nth(Query, Int)
    }

    private let kind: Kind

    fileprivate init(_ kind: Kind) { self.kind = kind }

    public var query: Query { self }

    /// Only the matches that are within a view that `container` matches.
    public func inside(_ container: some ViewQuery) -> Query { Query(.inside(self, container.query)) }

    /// One of the matches, counting from 0 in reading order.
    public func at(_ index: Int) -> Query { Query(.nth(self, index)) }

    public var description: String {
        switch kind {
        case .name(let name): name.quoted
        case .identifier(let identifier): "identifier \(identifier.quoted)"
        case .label(let label): "label \(label.quoted)"
        case .text(let text, let isWhole): "text \(isWhole ? "" : "containing ")\(text.quoted)"
        case .role(let role, let label): "\(role)\(label.map { " " + $0.quoted } ?? "")"
        case .inside(let inner, let outer): "\(inner) inside \(outer)"
        case .nth(let all, let index): "\(all) at index \(index)"
        }
    }

    @MainActor func matches(in entries: [SemanticsNode]) -> [SemanticsNode] {
        var all: [SemanticsNode] { entries.flatMap(\.flattened) }
        switch kind {
        case .name(let name):
            let identified = Query(.identifier(name)).matches(in: entries)
            return identified.isEmpty
                ? entries.flatMap { $0.outermost { $0.text == name || $0.isLabelled(name) } } : identified
        case .identifier(let identifier): return all.filter { $0.semantics.identifier == identifier }
        case .label(let label): return entries.flatMap { $0.outermost { $0.isLabelled(label) } }
        case .text(let text, let isWhole):
            return all.filter { isWhole ? $0.text == text : $0.text?.contains(text) == true }
        case .role(let role, let label):
            return all.filter { $0.semantics.role == role && label.map($0.isLabelled) != false }
        case .inside(let inner, let outer):
            var seen: Set<ObjectIdentifier> = []
            return inner.matches(in: outer.matches(in: entries).flatMap(\.children))
                .filter { seen.insert(ObjectIdentifier($0.node)).inserted }
        case .nth(let all, let index):
            let found = all.matches(in: entries)
            return found.indices.contains(index) ? [found[index]] : []
        }
    }
}

extension ViewQuery where Self == Query {
    /// Views with this `accessibilityIdentifier`.
    public static func identifier(_ identifier: String) -> Query { Query(.identifier(identifier)) }
    /// Views with this label: their `accessibilityLabel`, or a control's title.
    public static func label(_ label: String) -> Query { Query(.label(label)) }
    /// Texts and fields that show exactly this.
    public static func text(_ text: String) -> Query { Query(.text(text, isWhole: true)) }
    /// Texts and fields that show this among other things.
    public static func text(containing part: String) -> Query { Query(.text(part, isWhole: false)) }
    /// Views of one kind and, if it is given, with this label.
    public static func role(_ role: AccessibilityRole, _ label: String? = nil) -> Query {
        Query(.role(role, label: label))
    }
}

extension SemanticsNode {
    fileprivate func isLabelled(_ name: String) -> Bool {
        semantics.label == name || semantics.inputLabels.contains(name)
    }

    /// A button and the text in it have one name, which means the button.
    fileprivate func outermost(where isMatch: (SemanticsNode) -> Bool) -> [SemanticsNode] {
        let inner = children.flatMap { $0.outermost(where: isMatch) }
        let isRowRoundControl = semantics.role == .row && inner.contains { $0.semantics.role != .text }
        return isMatch(self) && !isRowRoundControl ? [self] : inner
    }
}
