/// What another node drew at one moment, kept to fade out while the node's new content fades in.
package final class StillNode: LayoutNode {
    private var items: [DrawItem] = []

    package init(of node: LayoutNode, scale: CGFloat) {
        super.init()
        var recorder = Recorder(scale: scale, clip: .everything)
        // Without its motion the node draws where its layout is, and the still can follow the motion itself.
        let motion = node.motion.take()
        node.draw(in: &recorder, at: .zero)
        node.motion = motion
        items = recorder.items
        settle(proposal: node.proposal, size: node.size)
    }

    /// Plays the passage from this still to what `node` draws now.
    package func fade(into node: LayoutNode, leaving: AbsentLook, arriving: AbsentLook, run: AnimationRun) {
        guard let root = node.root else { return }
        motion = Motion()
        motion?.passage = Passage(run: run, look: leaving, isLeaving: true)
        node.motion(in: root).passage = Passage(run: run, look: arriving, isLeaving: false, predecessor: self)
    }

    override func draw(in recorder: inout Recorder, at origin: CGPoint) {
        recorder.replay(items, at: recorder.pixels(of: CGRect(origin: origin, size: size)).origin)
    }
}
