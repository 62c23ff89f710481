import CasementLayout

/// The layout tree that README.md describes under "Layout alone": no views, no text and no window.
final class BareTree {
    enum Shape: String {
        case wide, deep
    }

    enum Change: String {
        case width, leaf
    }

    private(set) var itemCount: Int = 0
    private var root: RootNode!
    private var fixedLeaves: [FixedFrameNode] = []

    init(_ shape: Shape) {
        let (fanOut, depth) = shape == .wide ? (10, 4) : (2, 13)
        root = RootNode(child: makeItem(index: 0, isRow: true, fanOut: fanOut, depth: depth))
        root.windowSize = CGSize(width: 4096, height: 4096)
        root.layOut()
    }

    /// No size comes round again, so nothing can be remembered from an earlier pass.
    func layOut(after change: Change, pass: Int) {
        switch change {
        case .width: root.windowSize.width -= 1
        case .leaf: fixedLeaves[fixedLeaves.count / 2].lengths = ProposedViewSize(width: 11 + CGFloat(pass), height: 10)
        }
        root.layOut()
    }

    private func makeItem(index: Int, isRow: Bool, fanOut: Int, depth: Int) -> LayoutNode {
        itemCount += 1
        guard depth > 0 else { return index.isMultiple(of: 2) ? makeFixedLeaf() : ShapeNode() }
        let stack = StackNode()
        (stack.guide, stack.gap) = (isRow ? VerticalAlignment.top.guide : HorizontalAlignment.leading.guide, 1)
        stack.setChildren((0..<fanOut).map { makeItem(index: $0, isRow: !isRow, fanOut: fanOut, depth: depth - 1) })
        let padded = PaddingNode(child: stack)
        padded.insets = EdgeInsets(top: 2, leading: 2, bottom: 2, trailing: 2)
        return padded
    }

    private func makeFixedLeaf() -> LayoutNode {
        let leaf = FixedFrameNode(child: ShapeNode())
        leaf.lengths = ProposedViewSize(width: 10, height: 10)
        fixedLeaves.append(leaf)
        return leaf
    }
}
