/// Something that does not fit.
public struct LayoutFault: Equatable, Sendable, CustomStringConvertible {
    public enum Kind: Hashable, Sendable {
        /// A text is cut short.
        case truncation
        /// A view is larger than its `frame` or than the window, and nothing clips it on purpose.
        case overflow
    }

    public let kind: Kind
    /// The view, named as in `layoutTree`.
    public let view: String
    /// The size of the window; in a sweep, the first at which the fault appeared as the window shrank.
    public let windowSize: CGSize
    public let scale: CGFloat
    public let layoutDirection: LayoutDirection

    public var description: String {
        "\(view) \(kind == .truncation ? "is truncated" : "overflows") at \(windowSize.brief), scale \(scale.brief)"
            + (layoutDirection == .rightToLeft ? ", right to left" : "")
    }
}

/// A fault before it has been put into words, which a sweep can recognize at another size.
@MainActor struct FaultSite {
    struct Key: Hashable {
        let kind: LayoutFault.Kind
        let identity: UInt64?
    }

    let kind: LayoutFault.Kind
    let view: InspectedView

    var key: Key { Key(kind: kind, identity: view.identity) }

    func fault(in surface: Surface) -> LayoutFault {
        LayoutFault(
            kind: kind, view: view.name, windowSize: surface.size, scale: surface.traits.scale,
            layoutDirection: surface.traits.layoutDirection)
    }

    static func all(in surface: Surface) -> [FaultSite] {
        var sites: [FaultSite] = []
        let tolerance = 0.5 / surface.traits.scale
        func exceeds(_ size: CGSize, _ room: ProposedViewSize) -> Bool {
            Axis.allCases.contains { size[$0] > (room[$0] ?? .infinity) + tolerance }
        }
        func visit(_ view: InspectedView, isInControl: Bool) {
            guard !view.isHidden else { return }
            // A frame with no area, or with a clip outside it, is meant to be smaller than its content.
            let frames = view.layers.prefix { !($0 is ClipNode) }.compactMap { $0 as? FrameNode }
            let burstsFrame = frames.contains { $0.size != .zero && exceeds($0.child.size, ProposedViewSize($0.size)) }
            let burstsWindow = view.outer.parent is RootNode && exceeds(view.outer.size, view.outer.proposal)
            if burstsWindow || burstsFrame && !isInControl { sites.append(FaultSite(kind: .overflow, view: view)) }
            if (view.core as? TextNode)?.isTruncated == true { sites.append(FaultSite(kind: .truncation, view: view)) }
            let isInControl = isInControl || view.isControl
            for child in view.children { visit(child, isInControl: isInControl) }
        }
        for view in surface.topViews { visit(view, isInControl: false) }
        return sites
    }
}
