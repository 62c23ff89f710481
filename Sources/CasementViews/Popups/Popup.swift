/// A small window that belongs to a view of another. The host gives each open one an X window.
@MainActor package final class Popup {
    package enum Kind: Equatable, Sendable {
        /// Takes all input. Letting a button go over it is a click there, wherever the press began.
        case menu
        /// A menu that lets the window behind it follow the pointer, so that its neighbours in a bar can open.
        case menuBarMenu
        /// Takes all input, and behaves inside as a window does.
        case popover
        /// Takes no input, and goes at any.
        case tooltip

        package var takesInput: Bool { self != .tooltip }
        var isMenu: Bool { self == .menu || self == .menuBarMenu }
    }

    package let kind: Kind
    package let surface: Surface
    /// In the pixels of the top-level window.
    package private(set) var frame: PixelRect = .zero

    var placement: PopupPlacement = PopupPlacement()
    var onDismiss: () -> Void = {}
    /// The view that the popup is attached to.
    weak var anchorNode: LayoutNode?
    private(set) weak var presenter: Surface?
    /// In the points of the top-level window.
    private(set) var anchor: CGRect = .zero
    /// Asking for it costs a round trip, and it cannot change: a window that moves loses its popups.
    private var room: CGRect?

    init(kind: Kind, presenter: Surface) {
        self.kind = kind
        self.presenter = presenter
        surface = Surface(graph: presenter.graph, traits: presenter.traits, popups: presenter.popups)
        surface.popup = self
    }

    /// Sizes and places the popup. Content that is too large is offered the room that there is, so a scroll view scrolls.
    func fit() {
        guard let anchorNode, let presenter, anchorNode.isPlaced else { return }
        let scale = surface.traits.scale
        anchor = anchorNode.convertToWindow(placement.anchor ?? anchorNode.bounds)
        anchor.origin = anchor.origin.adding(presenter.origin)
        let pixels = PixelRect(rounding: anchor.origin, anchor.size, scale: scale)
        guard let room = room ?? surface.popups.screen?.room(around: pixels).points(scale: scale) else { return }
        self.room = room

        let least = placement.isAtLeastAsWideAsAnchor ? anchor.width : 0
        let width = min(max(surface.stack.size(fitting: .unspecified).width, least), placement.maximumWidth, room.width)
        let fitted = surface.root.windowSize(fitting: ProposedViewSize(width: width, height: nil))
        func wholePixels(_ length: CGFloat) -> CGFloat { max(1, (length * scale - 0.001).rounded(.up)) / scale }
        let ideal = CGSize(width: wholePixels(max(fitted.width, least)), height: wholePixels(fitted.height))
        let placed = placement.frame(for: ideal, beside: anchor, in: room, isMirrored: anchorNode.isMirrored)
        frame = PixelRect(rounding: placed.origin, placed.size, scale: scale)
        surface.size = frame.points(scale: scale).size
    }
}

/// What popups need to know of the desktop.
@MainActor package protocol PopupScreen: AnyObject {
    /// The free part of the monitor that `rect` is on. Both are in the pixels of the top-level window.
    func room(around rect: PixelRect) -> PixelRect
}
