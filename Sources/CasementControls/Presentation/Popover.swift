/// The part of a view that a popover is attached to.
public enum PopoverAttachmentAnchor {
    public struct Rect: Sendable {
        fileprivate var rect: CGRect?

        public static let bounds: Rect = Rect()

        /// A rectangle in the view's own coordinates.
        public static func rect(_ rect: CGRect) -> Rect { Rect(rect: rect) }
    }

    case rect(Rect)
    case point(UnitPoint)

    fileprivate func placement(beside edge: Edge?) -> PopupPlacement {
        var alignment: CGFloat = 0.5
        if case .point(let point) = self { alignment = point[(edge ?? .bottom).axis.cross] }
        var placement = PopupPlacement(edge: edge ?? .bottom, alignment: alignment, gap: 6, maximumWidth: 600)
        if case .rect(let part) = self { placement.anchor = part.rect }
        return placement
    }
}

extension View {
    /// Shows a small window beside this view while `isPresented` is true. A click outside or Escape closes it.
    ///
    /// - Parameter arrowEdge: The edge of this view that it goes beside, if there is room.
    public func popover(
        isPresented: Binding<Bool>, attachmentAnchor: PopoverAttachmentAnchor = .rect(.bounds), arrowEdge: Edge? = nil,
        @ViewBuilder content: @escaping () -> some View
    ) -> some View {
        popup(isPresented: isPresented, kind: .popover, placement: attachmentAnchor.placement(beside: arrowEdge)) {
            DialogPage(isPresented: isPresented, content: content()).presented(in: .window)
        }
    }

    public func popover<Item: Identifiable>(
        item: Binding<Item?>, attachmentAnchor: PopoverAttachmentAnchor = .rect(.bounds), arrowEdge: Edge? = nil,
        @ViewBuilder content: @escaping (Item) -> some View
    ) -> some View {
        popup(isPresented: item.isPresent(), kind: .popover, placement: attachmentAnchor.placement(beside: arrowEdge)) {
            item.wrappedValue.map {
                DialogPage(isPresented: item.holds($0), content: content($0)).id($0.id).presented(in: .window)
            }
        }
    }
}
