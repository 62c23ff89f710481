import SwiftUI

extension Page {
    static let flow: Page = Page(
        "flow", title: "Custom layouts", symbol: "wand.and.stars",
        summary: "Two methods make a container: one answers a proposal, and the other places the children."
    ) {
        Demo(
            "A flow layout", note: "It fills a line and then starts another, as text does.",
            code: "struct FlowLayout: Layout { … }", height: 150
        ) {
            FlowLayout {
                ForEach(herbs.indices, id: \.self) { Chip(title: herbs[$0], color: Palette.hue($0)) }
            }
            .padding()
        }
        Demo(
            "From one to another", note: "The children glide to their new places.",
            code: "AnyLayout(RingLayout()) { … }", height: 270
        ) {
            Choosing(["Ring": AnyLayout(RingLayout()), "Flow": AnyLayout(FlowLayout())]) { layout in
                layout { ForEach(0..<12) { Circle().fill(Palette.hue($0).gradient).frame(width: 32, height: 32) } }
            }
        }
    }

    private static let herbs: [String] = [
        "Basil", "Lemon verbena", "Dill", "Rosemary", "Wild garlic", "Sage", "Tarragon", "Mint", "Sweet marjoram",
        "Chervil", "Thyme", "Lovage", "Bay", "Winter savory", "Sorrel", "Coriander",
    ]
}

/// Lays its children out in lines.
struct FlowLayout: Layout {
    var spacing: CGFloat = 8

    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) -> CGSize {
        frames(of: subviews, width: proposal.width).reduce(CGRect.zero) { $0.union($1) }.size
    }

    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) {
        for (subview, frame) in zip(subviews, frames(of: subviews, width: proposal.width)) {
            subview.place(at: CGPoint(x: bounds.minX + frame.minX, y: bounds.minY + frame.minY), proposal: .unspecified)
        }
    }

    private func frames(of subviews: Subviews, width: CGFloat?) -> [CGRect] {
        var (pen, bottom) = (CGPoint.zero, CGFloat.zero)
        return subviews.map { subview in
            let size = subview.sizeThatFits(.unspecified)
            if pen.x > 0, pen.x + size.width > width ?? .infinity { pen = CGPoint(x: 0, y: bottom + spacing) }
            let frame = CGRect(origin: pen, size: size)
            (pen.x, bottom) = (frame.maxX + spacing, max(bottom, frame.maxY))
            return frame
        }
    }
}

/// Spaces its children round the largest circle that keeps them inside.
private struct RingLayout: Layout {
    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) -> CGSize {
        proposal.replacingUnspecifiedDimensions()
    }

    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) {
        for (index, subview) in subviews.enumerated() {
            let (size, angle) = (subview.sizeThatFits(.unspecified), 2 * .pi * CGFloat(index) / CGFloat(subviews.count))
            let radius = min(bounds.width - size.width, bounds.height - size.height) / 2
            let center = CGPoint(x: bounds.midX + sin(angle) * radius, y: bounds.midY - cos(angle) * radius)
            subview.place(at: center, anchor: .center, proposal: .unspecified)
        }
    }
}
