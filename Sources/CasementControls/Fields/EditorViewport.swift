/// Shows an `EditableText` in a node: sizes it, scrolls it to its caret, and draws what is in sight.
@MainActor final class EditorViewport: @MainActor EditorContent {
    let kind: EditorKind
    weak var node: EditorNode?
    private var engine: any TextEngine
    private var style: EditorStyle
    /// Made on first use: most selectable texts are never selected.
    private var knownText: EditableText?
    /// How far a field's text has moved. A document's scroll view does that for it.
    private var offset: PixelPoint = .zero
    private var mustRevealCaret: Bool = false
    private var wasAskedForIdealWidth: Bool = false

    var focus: FocusStatus = FocusStatus() {
        didSet { node?.setNeedsDisplay() }
    }

    var showsCaret: Bool = false {
        didSet { if showsCaret != oldValue { node?.setNeedsDisplay() } }
    }

    init(kind: EditorKind, environment: EnvironmentValues) {
        (self.kind, engine, style) = (kind, environment.textEngine, EditorStyle(environment))
    }

    var text: EditableText {
        let text =
            knownText ?? makeText("", mode: kind == .secureLine ? .secure : kind == .line ? .singleLine : .multiline)
        knownText = text
        return text
    }

    func restyle(in environment: EnvironmentValues) {
        let new = EditorStyle(environment)
        guard new != style || environment.textEngine !== engine else { return }
        style = new
        if exchange(&engine, with: environment.textEngine) !== engine, let old = knownText {
            knownText = makeText(old.text, mode: old.mode)
            knownText?.select(old.selection)
        }
        node?.invalidateLayout()
    }

    /// Has the next frame show an edit or a new selection.
    func textDidChange(revealingCaret: Bool) {
        mustRevealCaret = mustRevealCaret || revealingCaret
        let mayResize = kind.isOneLine ? wasAskedForIdealWidth : kind != .selectionOnly
        if mayResize { node?.invalidateLayout() } else { node?.setNeedsPlacement() }
    }

    /// Takes the spans and the lines of the `Text` that this is the background of.
    func mirrorText() {
        guard kind == .selectionOnly, let layers = node?.lineage.lazy.compactMap({ $0 as? OverlayNode }).first,
            let source = sequence(first: layers.child, next: { ($0 as? UnaryNode)?.child }).lazy.compactMap({
                $0 as? TextNode
            }).first
        else { return }
        // One truncated line shows more than the first of its wrapped lines would.
        let mode: EditableText.Mode = source.options.lineLimit == 1 ? .singleLine : .multiline
        if knownText?.mode != mode { knownText = makeText("", mode: mode) }
        var appearance = style.appearance
        (appearance.spans, appearance.alignsByParagraph) = (source.spans, false)
        appearance.font = source.spans.first?.font ?? appearance.font
        appearance.width = pixels(source.size.width + 0.499 / style.scale) + appearance.caretWidth
        if appearance.spans != text.appearance.spans { text.setText(source.spans.map(\.string).joined()) }
        text.appearance = appearance
    }

    private func makeText(_ string: String, mode: EditableText.Mode) -> EditableText {
        let text = EditableText(string, mode: mode, engine: engine, appearance: style.appearance)
        text.isEditable = kind != .selectionOnly
        return text
    }

    // MARK: Coordinates

    private func pixels(_ length: CGFloat) -> Int { PixelRect.nearest(length * style.scale) }
    private func points(_ length: Int) -> CGFloat { CGFloat(length) / style.scale }

    /// The part of the content that is in sight.
    var visible: PixelRect {
        guard let node else { return .zero }
        guard let scroll = node.scroll else {
            return PixelRect(x: offset.x, y: offset.y, width: pixels(node.size.width), height: pixels(node.size.height))
        }
        return PixelRect(
            y: -pixels(node.origin(in: scroll).y), width: pixels(node.size.width), height: pixels(scroll.size.height))
    }

    /// The content's top left in the view that takes the focus and the pointer.
    private var contentOrigin: CGPoint {
        let origin = node?.origin(in: node?.lineage.first { $0 is FocusNode }) ?? .zero
        return CGPoint(x: origin.x - points(offset.x), y: origin.y - points(offset.y))
    }

    /// Converts from the view that takes the pointer.
    func contentPoint(at point: CGPoint) -> PixelPoint {
        PixelPoint(x: pixels(point.x - contentOrigin.x), y: pixels(point.y - contentOrigin.y))
    }

    /// In the view that takes the focus.
    var caretRect: CGRect {
        text.caretRect.points(scale: style.scale).offsetBy(dx: contentOrigin.x, dy: contentOrigin.y)
    }

    // MARK: Measuring

    var idealWidth: CGFloat {
        wasAskedForIdealWidth = true
        setWidth(.infinity)
        return points(text.contentSize.width)
    }

    func height(atWidth width: CGFloat, offered: CGFloat?) -> CGFloat {
        guard kind != .selectionOnly else { return offered ?? 0 }
        guard !kind.isOneLine else { return height(ofLines: 1) }
        let least = height(ofLines: kind == .document ? 1 : style.lines.lowerBound)
        if let offered, offered <= least { return least }
        setWidth(width)
        let needed = points(text.contentSize.height)
        if kind == .document { return needed }
        return max(least, min(needed, height(ofLines: style.lines.upperBound), offered ?? .infinity))
    }

    func baseline(isFirst: Bool, inHeight height: CGFloat) -> CGFloat {
        let metrics = engine.metrics(of: style.appearance.font)
        return isFirst ? points(metrics.ascent) : height - points(metrics.descent)
    }

    private func height(ofLines count: Int) -> CGFloat {
        let (metrics, spacing) = (engine.metrics(of: style.appearance.font), style.appearance.lineSpacing)
        return CGFloat(count) * points(metrics.ascent + metrics.descent + spacing) - points(spacing)
    }

    private func setWidth(_ width: CGFloat) {
        var appearance = style.appearance
        appearance.width = width < .infinity ? pixels(width) : .max
        text.appearance = appearance
    }

    // MARK: Scrolling

    func nodeWasPlaced() {
        guard let node, kind != .selectionOnly else { return }
        setWidth(node.size.width)
        let reveals = exchange(&mustRevealCaret, with: false)
        guard let scroll = node.scroll else {
            offset = focus.isFocused ? text.revealingCaret(in: visible).origin : restingOffset
            return
        }
        let visible = visible
        if reveals, text.caretRect.minY < visible.minY || text.caretRect.maxY > visible.maxY {
            let distance = points(text.revealingCaret(in: visible).minY - visible.minY)
            scroll.scroll(along: .vertical, to: scroll.offset.y + distance)
        } else {
            let drift = text.drawing(in: visible).visible.minY - visible.minY
            if drift != 0 { node.compensate(by: points(drift)) }
        }
        if points(text.contentSize.height) != node.size.height { node.invalidateLayout() }
    }

    /// A field without the focus shows the start of its text.
    private var restingOffset: PixelPoint {
        let startsAtRight = kind.isOneLine && text.layout.block(0).shaped.isRightToLeft
        return PixelPoint(x: startsAtRight ? max(0, text.contentSize.width - visible.width) : 0, y: 0)
    }

    // MARK: Drawing

    func draw(in recorder: inout Recorder, frame: PixelRect) {
        guard kind != .selectionOnly || focus.isFocused else { return }
        // Measuring for another width may have come after placing.
        if kind == .selectionOnly { mirrorText() } else if let node { setWidth(node.size.width) }
        // A fallback font can make the one line taller than the field's own, and then the baseline must stay.
        let rise = kind.isOneLine ? text.firstBaseline - engine.metrics(of: style.appearance.font).ascent : 0
        let (x, y) = (frame.minX - offset.x, frame.minY - (kind.isOneLine ? rise : offset.y))
        recorder.clipped(to: frame) { recorder in
            let drawing = text.drawing(in: recorder.clip.offsetBy(dx: -x, dy: -y))
            func fill(_ rect: PixelRect, with color: RGBA) {
                recorder.add(.box(color, cornerRadius: 0, border: 0), frame: rect.offsetBy(dx: x, dy: y))
            }
            for rect in drawing.selection where focus.isFocused || kind == .document {
                fill(rect, with: focus.isActive ? style.selection : style.inactiveSelection)
            }
            for fragment in drawing.fragments where kind != .selectionOnly {
                let anchor = PixelRect(x: fragment.origin.x + x, y: fragment.origin.y + y, width: 0, height: 0)
                recorder.add(.text(fragment.layout, colors: [style.ink]), frame: anchor, ink: fragment.layout.ink)
            }
            if showsCaret, let caret = drawing.caret { fill(caret, with: style.ink) }
        }
    }
}
