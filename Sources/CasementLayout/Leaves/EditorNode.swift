/// Text with a caret or a selection, which a higher module measures and draws.
package protocol EditorContent: AnyObject {
    var idealWidth: CGFloat { get }

    func height(atWidth width: CGFloat, offered: CGFloat?) -> CGFloat
    func baseline(isFirst: Bool, inHeight height: CGFloat) -> CGFloat
    /// Called whenever the node is placed, and if it follows a scroll view, whenever that scrolls.
    func nodeWasPlaced()
    /// `frame` is in window pixels.
    func draw(in recorder: inout Recorder, frame: PixelRect)
}

/// Takes the width offered, and leaves its height and its picture to its content.
package final class EditorNode: MeasuredNode {
    package let content: any EditorContent
    /// Whether it is the content of a scroll view of its own.
    private let followsScroll: Bool

    package init(content: any EditorContent, followsScroll: Bool) {
        (self.content, self.followsScroll) = (content, followsScroll)
    }

    package var scroll: ScrollNode? { followsScroll ? lineage.lazy.compactMap { $0 as? ScrollNode }.first : nil }

    /// Follows text that has moved down by `distance`, so that it stays where it is on screen.
    package func compensate(by distance: CGFloat) { scroll?.compensate(along: .vertical, by: distance) }

    override var needs: Needs { followsScroll ? .position : [] }
    override var guideKinds: Guide.Kinds { .baselines }

    override func measure(_ proposal: ProposedViewSize) -> CGSize {
        let width = length(along: .horizontal, fitting: proposal)
        return CGSize(width: width, height: content.height(atWidth: width, offered: proposal.height))
    }

    override func length(along axis: Axis, fitting proposal: ProposedViewSize) -> CGFloat {
        axis == .horizontal ? proposal.width ?? content.idealWidth : size(fitting: proposal).height
    }

    override func limits(along axis: Axis) -> Limits { axis == .horizontal ? .greedy : .unknown }

    override func explicitValue(of guide: Guide, proposal: ProposedViewSize, size: CGSize) -> CGFloat? {
        guide.kind == .baselines ? content.baseline(isFirst: guide.line == .firstBaseline, inHeight: size.height) : nil
    }

    override func positionMatters() -> Bool { followsScroll }
    override func placeChildren() { content.nodeWasPlaced() }

    override func draw(in recorder: inout Recorder, at origin: CGPoint) {
        content.draw(in: &recorder, frame: recorder.pixels(of: presentedFrame(at: origin)))
    }
}
