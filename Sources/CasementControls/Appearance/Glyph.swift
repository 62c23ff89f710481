/// The small signs on controls. They are drawn here, so that controls need no icon package.
package struct Glyph: View {
    package enum Kind: Sendable {
        case check, dash, plus, cross, up, down, forward, backward, upAndDown, magnifier, calendar, sidebar, grip
        case folder, document
    }

    private let kind: Kind
    private let side: CGFloat
    private let lineWidth: CGFloat
    @Environment(\.layoutDirection) private var direction: LayoutDirection

    package init(_ kind: Kind, side: CGFloat = 12, lineWidth: CGFloat = 1.5) {
        self.kind = kind
        self.side = side
        self.lineWidth = lineWidth
    }

    package var body: some View {
        Outline(kind: kind, isMirrored: direction == .rightToLeft && [.forward, .backward, .sidebar].contains(kind))
            .stroke(style: StrokeStyle(lineWidth: lineWidth, lineCap: .round, lineJoin: .round))
            .frame(width: side, height: side)
    }
}

private struct Outline: Shape {
    /// The side of the square that the figures below are in.
    private static let grid: CGFloat = 12

    let kind: Glyph.Kind
    let isMirrored: Bool

    private var lines: [[(x: CGFloat, y: CGFloat)]] {
        switch kind {
        case .check: [[(2.2, 6.4), (5, 9.2), (9.8, 3)]]
        case .dash: [[(2, 6), (10, 6)]]
        case .plus: [[(2, 6), (10, 6)], [(6, 2), (6, 10)]]
        case .cross: [[(3, 3), (9, 9)], [(9, 3), (3, 9)]]
        case .up: [[(2.5, 7.75), (6, 4.25), (9.5, 7.75)]]
        case .down: [[(2.5, 4.25), (6, 7.75), (9.5, 4.25)]]
        case .forward: [[(4.25, 2.5), (7.75, 6), (4.25, 9.5)]]
        case .backward: [[(7.75, 2.5), (4.25, 6), (7.75, 9.5)]]
        case .upAndDown: [[(3.5, 4.2), (6, 1.7), (8.5, 4.2)], [(3.5, 7.8), (6, 10.3), (8.5, 7.8)]]
        case .magnifier: [[(8, 8), (11, 11)]]
        case .calendar: [[(1, 4.7), (11, 4.7)], [(3.7, 0.7), (3.7, 2)], [(8.3, 0.7), (8.3, 2)]]
        case .sidebar: [[(4.5, 2), (4.5, 10.5)]]
        case .folder: [[(1, 2), (4.5, 2), (5.7, 3.5), (11, 3.5), (11, 10), (1, 10), (1, 2)]]
        case .document: [[(7, 1), (2.2, 1), (2.2, 11), (9.8, 11), (9.8, 3.8), (7, 1), (7, 3.8), (9.8, 3.8)]]
        case .grip: [[(2, 3), (10, 3)], [(2, 6), (10, 6)], [(2, 9), (10, 9)]]
        }
    }

    func path(in rect: CGRect) -> Path {
        var path = Path()
        for line in lines { path.addLines(line.map { CGPoint(x: $0.x, y: $0.y) }) }
        if kind == .magnifier { path.addEllipse(in: CGRect(x: 1, y: 1, width: 8, height: 8)) }
        if kind == .calendar || kind == .sidebar {
            path.addRoundedRect(
                in: CGRect(x: 0.7, y: 1.8, width: 10.6, height: 9), cornerSize: CGSize(width: 2, height: 2))
        }
        let scale = rect.width / Self.grid
        return path.applying(
            CGAffineTransform(
                a: isMirrored ? -scale : scale, b: 0, c: 0, d: scale, tx: isMirrored ? rect.maxX : rect.minX,
                ty: rect.minY))
    }
}
