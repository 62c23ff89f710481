/// A view with its modifiers, as its author thinks of it, read from the layout tree on request.
@MainActor package struct InspectedView {
    /// The nodes of the modifiers, outermost first, and last the view's own.
    package let layers: [LayoutNode]

    /// The view that `node` is, or is a modifier of.
    package init(_ node: LayoutNode) {
        var outer = node
        while let parent = outer.parent, parent.modifiedChild === outer { outer = parent }
        layers = Array(sequence(first: outer) { $0.modifiedChild })
    }

    /// The node that the container places.
    package var outer: LayoutNode { layers[0] }
    package var core: LayoutNode { layers[layers.count - 1] }
    /// With the modifiers, in the window's points.
    package var frame: CGRect { outer.convertToWindow(outer.bounds) }
    /// Stays the same for as long as the view's identity does.
    package var identity: UInt64? { core.originalElement?.identity ?? outer.originalElement?.identity }
    package var parent: InspectedView? { outer.parent.flatMap { $0 is RootNode ? nil : InspectedView($0) } }

    /// What the view contains, and then its backgrounds and overlays.
    package var children: [InspectedView] {
        var nodes: [LayoutNode] = []
        for layer in layers.reversed() {
            layer.forEachChildInSourceOrder { if $0 !== layer.modifiedChild { nodes.append($0) } }
        }
        return nodes.map(InspectedView.init)
    }

    /// What the modifiers say about the view.
    package var semantics: Semantics {
        layers.reversed().reduce(into: Semantics()) { semantics, node in node.describe(&semantics) }
    }

    /// Whether the view is one control, whose parts are the toolkit's business.
    package var isControl: Bool { semantics.role.map { ![.list, .row, .dialog, .group].contains($0) } ?? false }

    package var isHidden: Bool {
        layers.contains { ($0 as? VisibilityNode)?.isHidden == true || ($0 as? OpacityNode)?.opacity == 0 }
    }

    /// The types that the author wrote, with the view's text and identifier: `Badge › Text "3" #count`.
    package var name: String {
        var words = [typeNames.joined(separator: " › ")]
        let control = isControl ? SemanticsNode.entries(in: outer).first { $0.semantics.role == semantics.role } : nil
        if let text = (core as? TextNode)?.string ?? control?.semantics.label { words.append(text.quoted) }
        if let identifier = semantics.identifier { words.append("#" + identifier) }
        return words.joined(separator: " ")
    }

    /// The author's own types from the outside in, and then the toolkit's type that the innermost of them uses.
    private var typeNames: [String] {
        var (own, toolkit): ([String], String?) = ([], nil)
        for element in core.originalElement.map({ Array($0.lineage) }) ?? [] {
            guard let node = element.onlyNode else { break }
            guard layers.contains(where: { $0 === node }) else {
                // A scroll view is reached through the element of its content.
                if node.isInside(core) { continue } else { break }
            }
            guard let type = (element as? any ViewTypeElement).map({ TypeName($0.viewType) }) else { continue }
            if !type.isToolkit { own.insert(type.plain, at: 0) }
            if type.isWritable, own.isEmpty { toolkit = type.plain }
        }
        return own + [toolkit ?? coreName]
    }

    private var coreName: String {
        switch core {
        case let stack as StackNode: return stack.guide.axis == .vertical ? "HStack" : "VStack"
        case is ZStackNode: return "ZStack"
        case is ScrollNode: return "ScrollView"
        case is GeometryReaderNode: return "GeometryReader"
        case is FirstFitNode: return "ViewThatFits"
        case is TextNode: return "Text"
        case is ImageNode: return "Image"
        case let lazy as LazyNode:
            return (lazy.axis == .vertical ? "LazyV" : "LazyH") + (lazy is LazyGridNode ? "Grid" : "Stack")
        default:
            // A custom layout's node and a leaf's element both have the author's type as their parameter.
            let generic = [core, core.origination].lazy.compactMap {
                $0.map { _typeName(type(of: $0), qualified: false) }
            }
            let parts = generic.first { $0.contains("<") }?.split { "<>, ".contains($0) }.dropFirst()
            let name = parts?.first { $0.first != "_" } ?? "View"
            return name == "GridLayout" ? "Grid" : String(name)
        }
    }
}

private struct TypeName {
    private static let modules: Set<Substring> = ["CasementViews", "CasementControls"]
    private static let hosts: Set<Substring> = ["Casement", "CasementTesting"]
    /// Views that the toolkit is built from, or that have no frame, whose names would only hide what they show.
    private static let plumbing: Set<String> = ["GridRow", "Members", "LinkedBody", "Pressable", "Labeled"]

    /// With no module and no generic parameters.
    let plain: String
    let isToolkit: Bool
    /// Whether it is a toolkit type that an author could have written.
    let isWritable: Bool

    init(_ type: Any.Type) {
        let parts = _typeName(type, qualified: true).prefix { $0 != "<" }.split(separator: ".")
        plain = String(parts[parts.count - 1])
        isToolkit = Self.modules.contains(parts[0]) || Self.hosts.contains(parts[0])
        isWritable =
            Self.modules.contains(parts[0]) && parts.count == 2 && plain.first != "_" && !Self.plumbing.contains(plain)
    }
}

@MainActor private protocol ViewTypeElement {
    var viewType: Any.Type { get }
}

extension CompositeElement: ViewTypeElement {
    fileprivate var viewType: Any.Type { V.self }
}

extension _Element {
    /// Nil if the element is no view, or several.
    fileprivate var onlyNode: LayoutNode? {
        var (count, last): (Int, LayoutNode?) = (0, nil)
        forEachBuiltNode { (count, last) = (count + 1, $0) }
        return count == 1 ? last : nil
    }
}

extension String {
    /// In quotes, on one line, and cut to a length that suits a message.
    package var quoted: String {
        "\"\(prefix(60).map { $0.isNewline ? "\\n" : String($0) }.joined())\(dropFirst(60).isEmpty ? "" : "…")\""
    }
}

@MainActor extension LayoutNode {
    /// Whether a press on what the node contains may start a gesture of the node's.
    package var hasGesture: Bool { (self as? HookNode)?.hook is GestureHook }
    /// Whether the view that this node is, or is a modifier of, is inside `disabled(true)`.
    package var isDisabled: Bool { originalElement?.environment.isEnabled == false }
}

extension Surface {
    package var focusedNode: LayoutNode? { focus.current }
}
