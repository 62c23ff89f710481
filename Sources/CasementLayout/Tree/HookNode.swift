/// Behaviour that a higher module attaches to a place in the layout tree.
package protocol NodeHook: AnyObject {
    var needs: LayoutNode.Needs { get }
    /// Whether the empty parts of the node's frame count as hovering over it.
    var tracksHover: Bool { get }

    /// Called after each pass that visited the node: because it was placed, or something inside it changed.
    func nodeDidLayOut(_ node: HookNode)
    /// Called when the node is no longer shown, though its view still exists.
    func nodeDidLeaveLayout(_ node: HookNode)
}

extension NodeHook {
    package var needs: LayoutNode.Needs { [] }
    package var tracksHover: Bool { false }

    package func nodeDidLayOut(_ node: HookNode) {}
    package func nodeDidLeaveLayout(_ node: HookNode) {}
}

/// Carries a hook: a gesture, a preference, a label for assistive tools.
package final class HookNode: PassthroughNode {
    package var hook: (any NodeHook)?

    override var needs: Needs { hook?.needs ?? [] }
    override func didLayOut() { hook?.nodeDidLayOut(self) }

    override func didLeaveLayout() {
        super.didLeaveLayout()
        hook?.nodeDidLeaveLayout(self)
    }

    override func node(at point: CGPoint, for purpose: HitPurpose) -> LayoutNode? {
        child.hitTest(point, for: purpose) ?? (purpose == .hover && hook?.tracksHover == true ? ifCovering(point) : nil)
    }
}
