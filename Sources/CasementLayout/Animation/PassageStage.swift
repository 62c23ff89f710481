/// A small tree of its own that decorates a node while it comes or goes.
package protocol PassageStage: AnyObject {
    /// The tree, with a stand-in for `node` as its leaf, laid out as it is a fraction of the way through the passage.
    func root(decorating node: LayoutNode, at progress: Double) -> RootNode
}

/// Takes the room of a node from another tree, and draws it.
package final class StandInNode: LayoutNode {
    private unowned let original: LayoutNode
    private let originalSize: CGSize

    /// `original` must own the stage.
    package init(for original: LayoutNode) {
        self.original = original
        originalSize = original.size
    }

    package override func size(fitting proposal: ProposedViewSize) -> CGSize { originalSize }
    override func inked(_ extent: Bounds) -> Bounds { .everything }

    override func draw(in recorder: inout Recorder, at origin: CGPoint) {
        original.draw(in: &recorder, at: presentedFrame(at: origin).origin)
    }
}
