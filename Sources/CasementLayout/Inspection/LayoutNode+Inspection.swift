/// What the inspector and tests ask about a node that has been placed. No layout pass uses any of it.
extension LayoutNode {
    /// A guide, and where it lies from the node's top or leading edge.
    package struct GuideLine: Equatable {
        package let name: String
        package let axis: Axis
        package let offset: CGFloat
    }

    package final var layoutPriority: Double { priority }

    /// The child that this node is only a modifier of, or a stand-in for.
    package final var modifiedChild: LayoutNode? {
        if self is ScrollNode || self is RootNode { return nil }
        if let stack = self as? CollapsibleStackNode { return stack.form == .implicit ? stack.sole : nil }
        return (self as? UnaryNode)?.child
    }

    /// The node's answer on one axis if it were offered `length` there, and what it has now on the other.
    package final func answer(along axis: Axis, to length: CGFloat?) -> CGFloat {
        self.length(along: axis, fitting: ProposedViewSize(axis, main: length, cross: proposal[axis.cross]))
    }

    /// The guides that are not simply the frame's edges or middle, and the one that the node's stack aligns it on.
    package final var guideLines: [GuideLine] {
        let standard =
            [HorizontalAlignment.leading, .center, .trailing].map(\.guide)
            + [VerticalAlignment.top, .center, .bottom, .firstTextBaseline, .lastTextBaseline].map(\.guide)
        var guides = standard.filter {
            guideKinds.contains($0.kind) && explicitValue(of: $0, proposal: proposal, size: size) != nil
        }
        if let stack = parent as? StackNode, stack.sole == nil, !guides.contains(stack.guide) {
            guides.append(stack.guide)
        }
        return guides.map {
            GuideLine(name: $0.name, axis: $0.axis, offset: value(of: $0, proposal: proposal, size: size))
        }
    }

    /// The part of the frame that scroll views and clips leave, in the window's points; null if there is none.
    package final var unclippedFrame: CGRect {
        lineage.dropFirst().reduce(convertToWindow(bounds)) { frame, ancestor in
            let clip = (ancestor as? ScrollNode)?.viewport ?? (ancestor is ClipNode ? ancestor.bounds : nil)
            return clip.map { frame.intersection(ancestor.convertToWindow($0)) } ?? frame
        }
    }

    /// Whether this node is drawn after another in the same window, where neither is inside the other.
    package final func isInFront(of other: LayoutNode) -> Bool {
        let pairs = zip(lineage.reversed(), other.lineage.reversed())
        guard let (mine, theirs) = pairs.first(where: { $0 !== $1 }) else { return false }
        var front: LayoutNode?
        mine.parent?.forEachChild { if $0 === mine || $0 === theirs { front = $0 } }
        return front === mine
    }

    /// The modifier that made this node, if it is one that changes sizes or places.
    package final var modifierName: String? {
        func call(_ name: String, _ arguments: KeyValuePairs<String, CGFloat?>) -> String {
            let given = arguments.compactMap { label, length in length.map { "\(label): \($0.brief)" } }
            return "\(name)(\(given.joined(separator: ", ")))"
        }
        switch self {
        case let frame as FixedFrameNode:
            return call("frame", ["width": frame.lengths.width, "height": frame.lengths.height])
        case let frame as FlexibleFrameNode:
            let (width, height) = (frame.width, frame.height)
            return call(
                "frame",
                [
                    "minWidth": width.least, "idealWidth": width.ideal, "maxWidth": width.most,
                    "minHeight": height.least, "idealHeight": height.ideal, "maxHeight": height.most,
                ])
        case let padding as SafeAreaPaddingNode: return "safeAreaPadding(\(padding.insets.brief))"
        case let padding as PaddingNode: return "padding(\(padding.insets.brief))"
        case let priority as PriorityNode: return "layoutPriority(\(CGFloat(priority.value).brief))"
        case let shift as OffsetNode: return call("offset", ["x": shift.offset.x, "y": shift.offset.y])
        case is FixedSizeNode: return "fixedSize"
        case is AspectRatioNode: return "aspectRatio"
        case is PositionNode: return "position"
        case is GuideNode: return "alignmentGuide"
        case is IgnoreSafeAreaNode: return "ignoresSafeArea"
        case is SafeAreaInsetNode: return "safeAreaInset"
        case is ContainerRelativeFrameNode: return "containerRelativeFrame"
        default: return nil
        }
    }
}

extension Guide {
    fileprivate var name: String {
        switch line {
        case .start: axis == .horizontal ? "leading" : "top"
        case .center: "center"
        case .end: axis == .horizontal ? "trailing" : "bottom"
        case .firstBaseline: "firstTextBaseline"
        case .lastBaseline: "lastTextBaseline"
        case .custom(let custom): "\(custom.id)"
        }
    }
}
