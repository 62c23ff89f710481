/// Where the pointer is over a view.
public enum HoverPhase: Equatable, Sendable {
    case active(CGPoint)
    case ended
}

nonisolated extension View {
    /// Calls `action` when the pointer enters or leaves the view's frame.
    public func onHover(perform action: @escaping (Bool) -> Void) -> some View {
        modifier(Hovering(space: nil) { action($0 != .ended) })
    }

    /// Calls `action` as the pointer moves over the view, and when it leaves.
    public func onContinuousHover(
        coordinateSpace: CoordinateSpace = .local, perform action: @escaping (HoverPhase) -> Void
    ) -> some View {
        modifier(Hovering(space: coordinateSpace, action: action))
    }
}

/// A view's interest in the pointer passing over it.
package final class HoverHook: NodeHook {
    fileprivate var modifier: Hovering
    private var phase: HoverPhase = .ended

    fileprivate init(_ modifier: Hovering) { self.modifier = modifier }

    package var tracksHover: Bool { true }

    func move(to pointer: (window: CGPoint, node: LayoutNode)?) {
        let new: HoverPhase =
            pointer.map { point, node in
                .active(modifier.space.map { node.owner(of: $0)?.convertFromWindow(point) ?? point } ?? .zero)
            } ?? .ended
        guard new != phase else { return }
        phase = new
        modifier.action(new)
    }
}

package struct Hovering {
    /// Nil if only coming and going matter.
    let space: CoordinateSpace?
    let action: (HoverPhase) -> Void
}

extension Hovering: HookModifier {
    package func makeHook(in element: _Element) -> HoverHook { HoverHook(self) }
    package func update(_ hook: HoverHook, on node: HookNode, in element: _Element) { hook.modifier = self }
}
