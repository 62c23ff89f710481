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
        return CGSize(
            width: width, height: max(frames(of: subviews, width: width).last?.maxY ?? 0, proposal.height ?? 0))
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

struct Chooser: View {
    let count: Int
    @State private var selection: Int?

    var body: some View { List(0..<count, id: \.self, selection: $selection) { Text("Row \($0)") } }
}

/// A table that sorts by its headers, and in which each step changes one value.
struct Records: View {
    struct Record: Identifiable {
        let id: Int
        let name: String
        var score: Int
    }

    let stage: Stage
    @State private var records: [Record]
    @State private var order: [KeyPathComparator<Record>] = []

    init(count: Int, stage: Stage) {
        self.stage = stage
        _records = State(
            initialValue: (0..<count).map { Record(id: $0, name: "Record \($0)", score: $0 * 7919 % 10_007) })
    }

    var body: some View {
        Table(records, sortOrder: $order) {
            TableColumn("Name", value: \.name)
            TableColumn("Score", value: \.score) { Text("\($0.score)") }
        }
        .onChange(of: order) { records.sort(using: order) }
        .onChange(of: stage.step) { records[3].score += 1 }
    }
}

struct Presenter: View {
    let count: Int
    @State private var isPresented: Bool = false

    var body: some View {
        Flow { ForEach(0..<count, id: \.self) { Text("Tag \($0)") } }
            .overlay { Button("Open") { isPresented = true } }
            .sheet(isPresented: $isPresented) { Text("A sheet").padding(40) }
    }
}
