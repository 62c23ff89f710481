import SwiftUI

/// A click adds a circle, and a circle's menu resizes it. The arrow keys move a cross that stands in for the pointer.
struct DrawingView: View {
    private static let keyStep: CGFloat = 20

    let drawing: Drawing
    /// Where the pointer or the cross last was.
    @State private var point: CGPoint?
    @State private var showsCross: Bool = false
    @State private var adjusted: Int?

    private var selected: Int? { adjusted ?? point.flatMap(drawing.index) }

    var body: some View {
        GeometryReader { geometry in
            canvas
                .contentShape(Rectangle())
                .onContinuousHover { if case .active(let new) = $0 { (point, showsCross) = (new, false) } }
                .onTapGesture { act(at: $0) }
                .focusable()
                .onMoveCommand { move($0, within: geometry.size) }
                .onKeyPress(keys: [.space, .return]) { _ in
                    if let point { act(at: point) }
                    return point == nil ? .ignored : .handled
                }
                .contextMenu { if let selected { Button("Adjust Diameter…") { adjusted = selected } } }
                .popover(isPresented: isAdjusting, attachmentAnchor: .rect(.rect(anchor)), arrowEdge: .bottom) {
                    if let adjusted { Adjuster(drawing: drawing, index: adjusted) }
                }
                .accessibilityIdentifier("canvas")
        }
        .padding(4)
        .overlay {
            if drawing.discs.isEmpty, !showsCross {
                Text("Click to draw a circle, or use the arrow keys and Space.").foregroundStyle(.secondary)
                    .allowsHitTesting(false)
            }
        }
        .toolbar {
            Button("Undo", systemImage: "arrow.uturn.backward", action: drawing.undo)
                .keyboardShortcut("z")
                .disabled(!drawing.canUndo || adjusted != nil)
            Button("Redo", systemImage: "arrow.uturn.forward", action: drawing.redo)
                .keyboardShortcut("z", modifiers: [.command, .shift])
                .disabled(!drawing.canRedo || adjusted != nil)
        }
        .onDisappear(perform: drawing.commit)
    }

    private var canvas: some View {
        let (discs, selected, cross) = (drawing.discs, selected, showsCross ? point : nil)
        return Canvas { context, _ in
            for (index, disc) in discs.enumerated() {
                let outline = Path(ellipseIn: disc.frame)
                if index == selected { context.fill(outline, with: .color(.gray.opacity(0.45))) }
                context.stroke(outline, with: .color(.primary), lineWidth: 1.5)
            }
            guard let cross else { return }
            for (width, height) in [(14.0, 2.0), (2.0, 14.0)] {
                let bar = CGRect(x: cross.x - width / 2, y: cross.y - height / 2, width: width, height: height)
                context.fill(Path(bar), with: .color(.accentColor))
            }
        }
    }

    private func act(at point: CGPoint) {
        self.point = point
        if let index = drawing.index(at: point) { adjusted = index } else { drawing.add(at: point) }
    }

    private func move(_ direction: MoveCommandDirection, within size: CGSize) {
        var new = point ?? CGPoint(x: (size.width / 2).rounded(), y: (size.height / 2).rounded())
        switch direction {
        case .up: new.y = max(new.y - Self.keyStep, 0)
        case .down: new.y = min(new.y + Self.keyStep, size.height)
        case .left: new.x = max(new.x - Self.keyStep, 0)
        case .right: new.x = min(new.x + Self.keyStep, size.width)
        }
        (point, showsCross) = (new, true)
    }

    // MARK: Adjusting

    private var isAdjusting: Binding<Bool> {
        Binding(
            get: { adjusted != nil },
            set: { isShown in
                guard !isShown else { return }
                adjusted = nil
                drawing.commit()
            })
    }

    /// It ignores the diameter, so that the slider stays still while it is dragged.
    private var anchor: CGRect { Drawing.Disc(centre: adjusted.map { drawing.discs[$0].centre } ?? .zero).frame }
}

private struct Adjuster: View {
    let drawing: Drawing
    let index: Int
    @FocusState private var isFocused: Bool

    var body: some View {
        let disc = drawing.discs[index]
        VStack(alignment: .leading) {
            Text("Diameter of the circle at (\(Int(disc.centre.x)), \(Int(disc.centre.y)))")
            Slider(value: Binding(get: { disc.diameter }, set: { drawing.resize(index, to: $0) }), in: 10...210)
                .focused($isFocused)
        }
        .defaultFocus($isFocused, true)
        .frame(width: 260)
        .padding()
    }
}

extension Drawing.Disc {
    fileprivate var frame: CGRect { CGRect(origin: centre, size: .zero).insetBy(dx: -diameter / 2, dy: -diameter / 2) }
}
