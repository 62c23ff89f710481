/// How the pointer looks over a view. The picture comes from the user's cursor theme.
public struct PointerStyle: Sendable {
    private let shape: PointerShape
    private let mirroredShape: PointerShape

    private init(_ shape: PointerShape, mirrored: PointerShape? = nil) {
        (self.shape, mirroredShape) = (shape, mirrored ?? shape)
    }

    public static let `default`: PointerStyle = PointerStyle(.arrow)
    public static let horizontalText: PointerStyle = PointerStyle(.text)
    public static let verticalText: PointerStyle = PointerStyle(.verticalText)
    public static let rectSelection: PointerStyle = PointerStyle(.crosshair)
    public static let grabIdle: PointerStyle = PointerStyle(.openHand)
    public static let grabActive: PointerStyle = PointerStyle(.closedHand)
    public static let link: PointerStyle = PointerStyle(.pointingHand)
    public static let zoomIn: PointerStyle = PointerStyle(.zoomIn)
    public static let zoomOut: PointerStyle = PointerStyle(.zoomOut)
    public static let columnResize: PointerStyle = PointerStyle(.columnResize)
    public static let rowResize: PointerStyle = PointerStyle(.rowResize)

    /// For dragging one side or corner of a frame.
    public static func frameResize(position: FrameResizePosition) -> PointerStyle {
        switch position {
        case .top: PointerStyle(.north)
        case .bottom: PointerStyle(.south)
        case .leading: PointerStyle(.west, mirrored: .east)
        case .trailing: PointerStyle(.east, mirrored: .west)
        case .topLeading: PointerStyle(.northWest, mirrored: .northEast)
        case .topTrailing: PointerStyle(.northEast, mirrored: .northWest)
        case .bottomLeading: PointerStyle(.southWest, mirrored: .southEast)
        case .bottomTrailing: PointerStyle(.southEast, mirrored: .southWest)
        }
    }

    /// That of the innermost enabled view round `node` that has a style.
    @MainActor static func shape(over node: LayoutNode?) -> PointerShape {
        for ancestor in LayoutNode.Lineage(of: node) {
            guard case let style?? = ancestor.marker(PointerStyle?.self)?.enabledValue else { continue }
            return ancestor.isMirrored ? style.mirroredShape : style.shape
        }
        return .arrow
    }
}

/// A side or a corner of a frame.
public enum FrameResizePosition: Int8, CaseIterable, Sendable {
    case top, leading, bottom, trailing, topLeading, topTrailing, bottomLeading, bottomTrailing
}

nonisolated extension View {
    /// Sets how the pointer looks over the view, and during a drag that starts there. Nil leaves it to the views around.
    public func pointerStyle(_ style: PointerStyle?) -> some View { marked(with: style, coversFrame: true) }
}
