import CasementTesting

/// Rows and columns inside each other, with a label at each level.
struct Nest: View {
    let depth: Int

    var body: some View {
        if depth == 0 {
            Color.blue
        } else if depth.isMultiple(of: 2) {
            HStack(spacing: 1) {
                Text("\(depth)")
                AnyView(Nest(depth: depth - 1))
            }
        } else {
            VStack(spacing: 1) {
                Text("\(depth)")
                AnyView(Nest(depth: depth - 1))
            }
        }
    }
}

/// Fills lines from the left.
struct Flow: Layout {
    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) -> CGSize {
        let width = proposal.replacingUnspecifiedDimensions().width
        return CGSize(width: width, height: max(frames(of: subviews, width: width).last?.maxY ?? 0, proposal.height ?? 0))
    }

    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) {
        for (subview, frame) in zip(subviews, frames(of: subviews, width: bounds.width)) {
            subview.place(at: CGPoint(x: bounds.minX + frame.minX, y: bounds.minY + frame.minY), proposal: .unspecified)
        }
    }

    private func frames(of subviews: Subviews, width: CGFloat) -> [CGRect] {
        var last = CGRect.zero
        return subviews.map { subview in
            let size = subview.sizeThatFits(.unspecified)
            let fits = last.maxX + size.width <= width
            last = CGRect(origin: fits ? CGPoint(x: last.maxX, y: last.minY) : CGPoint(x: 0, y: last.maxY), size: size)
            return last
        }
    }
}

/// Moves its content at each step, so that all of it is painted again.
struct Shifted<Content: View>: View {
    let stage: Stage
    let content: Content

    var body: some View { content.offset(x: stage.isOdd ? 3 : 0) }
}

struct Notes: View {
    @State var text: String

    var body: some View { TextEditor(text: $text) }
}
