import CasementTesting

// The views, layouts and guides that the cases use.

struct HalfBoxZ4: Layout {
    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) -> CGSize {
        CGSize(width: (proposal.width ?? 40) / 2, height: 10)
    }
    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) {
        for v in subviews { v.place(at: bounds.origin, proposal: ProposedViewSize(bounds.size)) }
    }
}

struct HalfBoxOverlay: Layout {
    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) -> CGSize {
        CGSize(width: (proposal.width ?? 40) / 2, height: 10)
    }
    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) {
        for v in subviews { v.place(at: bounds.origin, proposal: ProposedViewSize(bounds.size)) }
    }
}

struct HalfBoxInStack: Layout {
    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) -> CGSize {
        CGSize(width: (proposal.width ?? 40) / 2, height: 10)
    }
    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) {
        for v in subviews { v.place(at: bounds.origin, proposal: ProposedViewSize(bounds.size)) }
    }
}

struct TwoBoxesFramed: View {
    var body: some View {
        Color.red.frame(width: 30, height: 10).named("a")
        Color.green.frame(width: 50, height: 10).named("b")
    }
}

struct TwoBoxesPlain: View {
    var body: some View {
        Color.red.frame(width: 30, height: 10).named("a")
        Color.green.frame(width: 50, height: 10).named("b")
    }
}

enum OneThirdDownID: AlignmentID { static func defaultValue(in d: ViewDimensions) -> CGFloat { d.height / 3 } }
extension VerticalAlignment { static let oneThirdDown = VerticalAlignment(OneThirdDownID.self) }

enum AveragedMarkID: AlignmentID { static func defaultValue(in d: ViewDimensions) -> CGFloat { 0 } }
extension VerticalAlignment { static let averagedMark = VerticalAlignment(AveragedMarkID.self) }

enum ColumnMarkID: AlignmentID { static func defaultValue(in d: ViewDimensions) -> CGFloat { d.width } }
extension HorizontalAlignment { static let columnMark = HorizontalAlignment(ColumnMarkID.self) }

struct WrapRows: Layout {
    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) -> CGSize {
        proposal.replacingUnspecifiedDimensions()
    }
    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) {
        var at = bounds.origin
        var tallest: CGFloat = 0
        for v in subviews {
            let z = v.sizeThatFits(.unspecified)
            if at.x > bounds.minX && at.x + z.width > bounds.maxX {
                at = CGPoint(x: bounds.minX, y: at.y + tallest)
                tallest = 0
            }
            v.place(at: at, proposal: .unspecified)
            at.x += z.width
            tallest = max(tallest, z.height)
        }
    }
}

struct RowWeight: LayoutValueKey { static let defaultValue: CGFloat = 1 }
struct WeightedRow: Layout {
    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) -> CGSize {
        proposal.replacingUnspecifiedDimensions()
    }
    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) {
        let total = subviews.reduce(CGFloat(0)) { $0 + $1[RowWeight.self] }
        var x = bounds.minX
        for v in subviews {
            let w = bounds.width * v[RowWeight.self] / total
            v.place(at: CGPoint(x: x, y: bounds.minY), proposal: ProposedViewSize(width: w, height: bounds.height))
            x += w
        }
    }
}

struct PlainWrapper: Layout {
    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) -> CGSize {
        subviews[0].sizeThatFits(proposal)
    }
    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) {
        for v in subviews { v.place(at: bounds.origin, proposal: ProposedViewSize(bounds.size)) }
    }
}

struct PlacesNothingEither: Layout {
    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) -> CGSize {
        CGSize(width: 100, height: 100)
    }
    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) {}
}

struct PlacesTwice: Layout {
    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) -> CGSize {
        CGSize(width: 100, height: 100)
    }
    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) {
        for (step, side) in [(CGFloat(10), CGFloat(20)), (50, 40)] {
            subviews[0].place(
                at: CGPoint(x: bounds.minX + step, y: bounds.minY + step),
                proposal: ProposedViewSize(width: side, height: side))
        }
    }
}
