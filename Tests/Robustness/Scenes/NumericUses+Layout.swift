import CasementTesting

/// Proposes, answers and places with whatever it is given.
private struct Wayward: Layout {
    let x: CGFloat
    let y: CGFloat

    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
        CGSize(width: x, height: y)
    }

    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
        for view in subviews {
            view.place(
                at: CGPoint(x: y, y: 0), anchor: UnitPoint(x: 0, y: y), proposal: ProposedViewSize(width: x, height: y))
        }
    }
}

@MainActor extension NumericUse {
    static let frames: [NumericUse] = [
        .init("frame") { $0.frame(width: $1, height: $2) },
        .init("frame(min:max:)") { $0.frame(minWidth: $1, maxWidth: $2, minHeight: $2, maxHeight: $1) },
        .init("frame(ideal:)") { $0.frame(idealWidth: $1, idealHeight: $2).fixedSize() },
        .init("padding") { $0.padding(insets($1, $2)) },
        .init("aspectRatio") { $0.aspectRatio($1, contentMode: .fit).aspectRatio($2, contentMode: .fill) },
        .init("aspectRatio(size)") { $0.aspectRatio(CGSize(width: $1, height: $2), contentMode: .fill) },
        .init("containerRelativeFrame") {
            $0.containerRelativeFrame(.horizontal, count: $1.count, span: $2.count, spacing: $2)
        },
        .init("containerRelativeFrame(length)") { view, x, _ in view.containerRelativeFrame(.vertical) { _, _ in x } },
        .init("offset") { $0.offset(x: $1, y: $2) },
        .init("position") { $0.position(x: $1, y: $2) },
        .init("alignmentGuide") { view, x, y in
            ZStack {
                view.alignmentGuide(HorizontalAlignment.center) { _ in x }.alignmentGuide(VerticalAlignment.center) {
                    _ in y
                }
                Text("b")
            }
        },
        .init("safeAreaPadding") { $0.ignoresSafeArea().safeAreaPadding(insets($1, $2)) },
        .init("safeAreaInset") { view, x, y in view.safeAreaInset(edge: .top, spacing: x) { Color.red.frame(height: y) }
        },
    ]

    static let containers: [NumericUse] = [
        .init("HStack") { view, x, y in
            HStack(spacing: x) {
                view
                Spacer(minLength: y)
                Text("b")
            }
        },
        .init("VStack") { view, x, y in
            VStack(spacing: x) {
                view.layoutPriority(y).zIndex(x)
                Color.red.zIndex(y)
            }
        },
        .init("Grid") { view, x, y in
            Grid(horizontalSpacing: x, verticalSpacing: y) {
                GridRow {
                    view.gridCellColumns(y.count)
                    Color.red.gridCellColumns(y.count)
                }
                GridRow {
                    Text("b").gridCellAnchor(UnitPoint(x: x, y: y))
                    Text("c")
                }
            }
        },
        .init("Layout") { view, x, y in
            Wayward(x: x, y: y) {
                view
                Text("b")
            }
        },
        .init("AnyLayout") { view, x, y in
            AnyLayout(GridLayout(horizontalSpacing: x, verticalSpacing: y)) {
                view
                Text("b")
            }
        },
        .init("ScrollView") { view, x, y in ScrollView([.horizontal, .vertical]) { view.frame(width: x, height: y) } },
        .init("contentMargins") { view, x, y in
            ScrollView { view.frame(height: 900) }.contentMargins(x).defaultScrollAnchor(UnitPoint(x: x, y: y))
        },
        .init("scrollTo") { view, x, y in
            ScrollViewReader { proxy in
                ScrollView { view.frame(height: 900).id(1) }
                    .onChange(of: x.count ^ y.count, initial: true) { proxy.scrollTo(1, anchor: UnitPoint(x: x, y: y)) }
            }
        },
        .init("gestures") {
            $0.onTapGesture(count: $1.count) {}.onLongPressGesture(minimumDuration: $1, maximumDistance: $2) {}
                .gesture(DragGesture(minimumDistance: $2)).accessibilitySortPriority($1)
        },
    ]

    static func rows(_ view: AnyView) -> some View { ForEach(0..<30) { $0 == 1 ? view : AnyView(Text("row")) } }

    static let lazy: [NumericUse] = [
        .init("LazyVStack") { view, x, y in ScrollView { LazyVStack(spacing: x) { rows(view).frame(height: y) } } },
        .init("LazyHStack") { view, x, y in ScrollView(.horizontal) { LazyHStack(spacing: x) { rows(view).padding(y) } }
        },
        .init("adaptive") { view, x, y in
            ScrollView { LazyVGrid(columns: [GridItem(.adaptive(minimum: x, maximum: y), spacing: y)]) { rows(view) } }
        },
        .init("fixed and flexible") { view, x, y in
            LazyHGrid(rows: [GridItem(.fixed(x)), GridItem(.flexible(minimum: y, maximum: x))], spacing: y) {
                rows(view)
            }
        },
    ]
}
