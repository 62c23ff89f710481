/// A column of a `LazyVGrid`, or a row of a `LazyHGrid`.
public struct GridItem: Equatable, Sendable {
    /// How much of the grid's breadth an item takes.
    public enum Size: Equatable, Sendable {
        case fixed(CGFloat)
        /// One track, with an equal share of what is left.
        case flexible(minimum: CGFloat = 10, maximum: CGFloat = .infinity)
        /// As many tracks as fit in such a share.
        case adaptive(minimum: CGFloat, maximum: CGFloat = .infinity)
    }

    public var size: Size
    /// The gap after the item.
    public var spacing: CGFloat?
    public var alignment: Alignment?

    public init(_ size: Size = .flexible(), spacing: CGFloat? = nil, alignment: Alignment? = nil) {
        self.size = size
        self.spacing = spacing
        self.alignment = alignment
    }

    fileprivate var gap: CGFloat { spacing ?? ViewSpacing.standard }

    fileprivate var fixedLength: CGFloat? {
        if case .fixed(let length) = size { max(0, length) } else { nil }
    }
}

/// A `LazyVGrid` or a `LazyHGrid`.
package final class LazyGridNode: LazyNode {
    /// A bound on the tracks of one adaptive item, for a minimum of zero or a breadth without end.
    private static var mostTracks: CGFloat { 4096 }

    private struct Track {
        var start: CGFloat
        var length: CGFloat
        var alignment: Alignment?
    }

    private struct Lines: LineLayout {
        let tracks: [Track]
        let guide: Guide
        let gap: CGFloat
        let breadth: CGFloat

        var slotsPerLine: Int { max(1, tracks.count) }

        func gap(between first: LayoutNode, and second: LayoutNode) -> CGFloat { gap }

        func arrange(_ nodes: [LayoutNode], isBanner: Bool, _ put: (LayoutNode, Placement) -> Void) -> CGFloat {
            let axis = guide.axis.cross
            if isBanner, let node = nodes.first {
                let placement = node.placement(inLineOfBreadth: breadth, guide: guide)
                put(node, placement)
                return placement.size[axis]
            }
            let length = zip(nodes, tracks).reduce(0) { longest, cell in
                max(longest, cell.0.size(fitting: ProposedViewSize(axis, main: nil, cross: cell.1.length))[axis])
            }
            var usual = Alignment.center
            if axis == .vertical {
                usual.horizontal = .init(line: guide.line)
            } else {
                usual.vertical = .init(line: guide.line)
            }
            for (node, track) in zip(nodes, tracks) {
                let slot = CGSize(axis, main: length, cross: track.length)
                var placement = node.placement(
                    proposal: ProposedViewSize(slot), aligning: track.alignment ?? usual, in: slot)
                placement.origin[axis.cross] += track.start
                put(node, placement)
            }
            return length
        }
    }

    package var items: [GridItem] = [] {
        didSet { if items != oldValue { sourceDidChange() } }
    }

    override func lineLayout(breadth: CGFloat?) -> any LineLayout {
        var tracks = breadth.flatMap { $0 < .infinity ? self.tracks(sharing: $0) : nil } ?? idealTracks()
        let used = tracks.last.map { $0.start + $0.length } ?? 0
        let full = tracks.isEmpty ? 0 : max(breadth ?? 0, used)
        if full < .infinity {
            for index in tracks.indices { tracks[index].start += (full - used) * (guide.fraction ?? 0.5) }
        }
        return Lines(tracks: tracks, guide: guide, gap: tracks.isEmpty ? 0 : gap ?? ViewSpacing.standard, breadth: full)
    }

    private func tracks(sharing breadth: CGFloat) -> [Track] {
        var left = breadth - items.dropLast().reduce(0) { $0 + $1.gap } - items.compactMap(\.fixedLength).reduce(0, +)
        var waiting = CGFloat(items.count { $0.fixedLength == nil })
        return tracks { _, item in
            let share = left / waiting
            switch item.size {
            case .fixed: return (item.fixedLength ?? 0, 1)
            case .flexible(let least, let most):
                (left, waiting) = (left - share.clamped(least, most), waiting - 1)
                return (share.clamped(least, most), 1)
            case .adaptive(let least, let most):
                (left, waiting) = (left - share, waiting - 1)
                let count = ((share + item.gap) / (least + item.gap) + 1e-9).rounded(.down).clamped(1, Self.mostTracks)
                return (min(most, (share - (count - 1) * item.gap) / count), Int(count))
            }
        }
    }

    private func idealTracks() -> [Track] {
        let ideals = idealBreadths(count: items.count)
        return tracks { index, item in
            switch item.size {
            case .fixed: (item.fixedLength ?? 0, 1)
            case .flexible(let least, let most), .adaptive(let least, let most):
                ((index < ideals.count ? ideals[index] : 0).clamped(least, most), 1)
            }
        }
    }

    /// Lays the items end to end, each as `count` tracks of one length.
    private func tracks(_ divide: (Int, GridItem) -> (length: CGFloat, count: Int)) -> [Track] {
        var (tracks, start) = ([Track](), CGFloat(0))
        for (index, item) in items.enumerated() {
            let (length, count) = divide(index, item)
            for _ in 0..<count {
                tracks.append(Track(start: start, length: max(0, length), alignment: item.alignment))
                start += max(0, length) + item.gap
            }
        }
        return tracks
    }
}
