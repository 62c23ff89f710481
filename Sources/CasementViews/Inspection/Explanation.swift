/// Why a view has its size, in words.
package struct Explanation: Equatable, CustomStringConvertible {
    package struct Section: Equatable {
        package let heading: String
        package let lines: [String]
    }

    /// A longer stack is told by its first views and the one being explained.
    private static let siblingLimit: Int = 12

    package let title: String
    package let sections: [Section]

    @MainActor package init(of view: InspectedView) {
        title = view.name
        sections = [
            Section(heading: "Frame", lines: Self.frame(of: view)),
            Section(heading: "Sizing", lines: Self.sizing(of: view)),
            Section(heading: "Flexibility", lines: Self.flexibility(of: view.outer)),
            Self.sharing(round: view),
        ].compactMap(\.self)
    }

    package var description: String {
        ([title] + sections.flatMap { [$0.heading + ":"] + $0.lines.map { "  " + $0 } }).joined(separator: "\n")
    }

    @MainActor private static func frame(of view: InspectedView) -> [String] {
        var lines = [view.frame.brief]
        let (guides, reach) = (view.outer.guideLines, view.outer.safeAreaReach)
        if !guides.isEmpty {
            lines.append("guides: " + guides.map { "\($0.name) \($0.offset.brief)" }.joined(separator: ", "))
        }
        lines.append(
            reach == EdgeInsets() ? "touches no safe-area inset" : "touches safe-area insets of \(reach.brief)")
        return lines
    }

    /// The proposal on its way in through the modifiers, with each one's answer.
    @MainActor private static func sizing(of view: InspectedView) -> [String] {
        func exchange(_ node: LayoutNode) -> String { "was offered \(node.proposal.brief) and took \(node.size.brief)" }
        var lines = view.layers.compactMap { node in node.modifierName.map { ".\($0) \(exchange(node))" } }
        lines.append("the view \(lines.isEmpty ? "" : "itself ")\(exchange(view.core))")
        if let text = view.core as? TextNode, text.isTruncated {
            let needed = text.size(fitting: .unspecified).width
            lines.append("the text is truncated; unwrapped, it is \(needed.brief) wide")
        }
        return lines
    }

    private static func flexibility(of node: LayoutNode) -> [String] {
        [("width", Axis.horizontal), ("height", .vertical)].map { name, axis in
            let lengths = [0, nil, CGFloat.infinity].map { node.answer(along: axis, to: $0).brief }
            return "\(name): least \(lengths[0]), ideal \(lengths[1]), most \(lengths[2])"
        } + ["priority \(CGFloat(node.layoutPriority).brief)"]
    }

    @MainActor private static func sharing(round view: InspectedView) -> Section? {
        guard let stack = view.outer.parent as? StackNode, stack.children.count > 1 else { return nil }
        let axis = stack.guide.axis.cross
        let dimension = axis == .horizontal ? "width" : "height"
        let heading = "In its \(axis == .horizontal ? "HStack" : "VStack")"
        guard let offer = stack.proposal[axis] else {
            return Section(
                heading: heading, lines: ["the stack was asked for its ideal \(dimension), so each view took its own"])
        }
        let gaps = stack.children.reduce(stack.size[axis]) { $0 - $1.size[axis] }
        var lines = [
            "\(offer.brief) of \(dimension) to share, less \(gaps.brief) of spacing",
            "higher priorities choose first, and then the least flexible:",
        ]
        let turns = stack.children.map { Turn($0, along: axis) }.sorted { $0.rank < $1.rank }
        for (index, turn) in turns.enumerated() where index < siblingLimit || turn.node === view.outer {
            lines.append(
                "\(index + 1). \(turn.node === view.outer ? "this view" : InspectedView(turn.node).name): \(turn)")
        }
        if turns.count > siblingLimit { lines.append("there are \(turns.count) views in all") }
        let largest = stack.children.filter { $0 !== view.outer }.max { $0.size[axis] < $1.size[axis] }
        if let largest {
            lines.append("of the others, \(InspectedView(largest).name) took the most: \(largest.size[axis].brief)")
        }
        let excess = stack.size[axis] - offer
        if excess > 0.01 { lines.append("together they need \(excess.brief) more than there is") }
        return Section(heading: heading, lines: lines)
    }
}

/// One view's part in sharing a stack's length.
private struct Turn: CustomStringConvertible {
    let node: LayoutNode
    private let axis: Axis
    private let least: CGFloat
    private let most: CGFloat

    init(_ node: LayoutNode, along axis: Axis) {
        (self.node, self.axis) = (node, axis)
        (least, most) = (node.answer(along: axis, to: 0), node.answer(along: axis, to: .infinity))
    }

    var rank: (Double, CGFloat, CGFloat) {
        (-node.layoutPriority, most == .infinity ? most : most - least, most == .infinity ? -least : 0)
    }

    var description: String {
        let priority = node.layoutPriority == 0 ? "" : "priority \(CGFloat(node.layoutPriority).brief), "
        let range = least == most ? "always \(least.brief)" : "\(least.brief) to \(most.brief)"
        return
            "\(priority)\(range), was offered \(node.proposal[axis]?.brief ?? "ideal") and took \(node.size[axis].brief)"
    }
}
