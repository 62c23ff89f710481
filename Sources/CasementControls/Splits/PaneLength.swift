/// What a column or a pane says about its length.
struct PaneLength: Equatable {
    var least: CGFloat = 0
    /// Nil if it shares what the others leave.
    var ideal: CGFloat?
    var most: CGFloat = .infinity

    init(least: CGFloat? = nil, ideal: CGFloat? = nil, most: CGFloat? = nil) {
        self.least = least.flatMap { $0.isFinite ? max(0, $0) : nil } ?? 0
        self.most = max(self.least, most ?? .infinity)
        self.ideal = ideal?.isFinite == true ? ideal : nil
    }

    /// For the lengths that a program gives.
    static func checked(least: CGFloat?, ideal: CGFloat?, most: CGFloat?) -> PaneLength {
        PaneLength(
            least: least.checked("a column's width", as: .size), ideal: ideal.checked("a column's width", as: .size),
            most: most.checked("a column's width", as: .limit))
    }

    init(fixed length: CGFloat) { self.init(least: length, ideal: length, most: length) }

    func clamping(_ length: CGFloat) -> CGFloat { min(max(length, least), most) }

    /// Lengths that add up to `room`, as far as the limits allow. Those with an ideal length give it up last.
    static func share(_ room: CGFloat, among panes: [PaneLength]) -> [CGFloat] {
        var lengths = panes.map { $0.clamping($0.ideal ?? 0) }
        for group in [panes.indices.filter { panes[$0].ideal == nil }, Array(panes.indices)] {
            var open = group
            while !open.isEmpty {
                let step = (room - lengths.reduce(0, +)) / CGFloat(open.count)
                let free = open.filter { panes[$0].clamping(lengths[$0] + step) == lengths[$0] + step }
                for index in open { lengths[index] = panes[index].clamping(lengths[index] + step) }
                open = free.count == open.count ? [] : free
            }
        }
        return lengths
    }
}
