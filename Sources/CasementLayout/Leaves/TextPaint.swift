/// How the spans of a text are painted. None of it affects layout.
package struct TextPaint: Equatable {
    /// An underline or a strikethrough that is not a solid line in its text's colour.
    package struct Rule: Equatable {
        package var color: RGBA?
        /// In multiples of the line's thickness.
        package var dash: [CGFloat]

        package init(color: RGBA?, dash: [CGFloat]) {
            self.color = color
            self.dash = dash
        }
    }

    /// What few texts have, by the index of the span.
    package struct Extras: Equatable {
        package var underlines: [Int: Rule] = [:]
        package var strikethroughs: [Int: Rule] = [:]
        /// What is drawn in each attachment.
        package var images: [Int: ImageNode] = [:]
        package var links: [Int: URL] = [:]

        package init() {}

        package static func == (left: Extras, right: Extras) -> Bool {
            left.underlines == right.underlines && left.strikethroughs == right.strikethroughs && left.images.isEmpty
                && right.images.isEmpty && left.links == right.links
        }
    }

    /// One for each span.
    package let fills: [Fill]
    private let colors: [RGBA]
    private let extras: Boxed<Extras>?

    package init(fills: [Fill] = [], extras: Extras? = nil) {
        self.fills = fills
        colors = fills.map { if case .color(let color) = $0 { color } else { .clear } }
        self.extras = extras.map(Boxed.init)
    }

    package static func == (left: TextPaint, right: TextPaint) -> Bool {
        left.fills == right.fills && left.extras?.value == right.extras?.value
    }

    var links: [Int: URL] { extras?.value.links ?? [:] }

    func draw(_ whole: TextLayout, frame: PixelRect, in recorder: inout Recorder) {
        let layout = extras == nil ? whole : withoutStyledRules(whole)
        // The frame's size is left out of the item, so that glyphs that stay put are not damaged when it changes.
        let anchor = PixelRect(x: frame.minX, y: frame.minY, width: 0, height: 0)
        recorder.add(.text(layout, colors: colors), frame: anchor, ink: layout.ink)
        for (span, fill) in fills.enumerated() {
            if case .color = fill { continue }
            guard fills.firstIndex(of: fill) == span else { continue }
            recorder.add(fill, frame: frame, ink: layout.ink) { recorder, color in
                recorder.add(
                    .text(layout, colors: fills.map { $0 == fill ? color : .clear }), frame: anchor, ink: layout.ink)
            }
        }
        guard let extras = extras?.value else { return }
        for box in whole.rules {
            if let rule = rule(for: box) { draw(rule, along: box, frame: frame, in: &recorder) }
        }
        for box in whole.attachments {
            guard let image = extras.images[box.span] else { continue }
            recorder.add(image, frame: box.rect.offsetBy(dx: frame.minX, dy: frame.minY).points(scale: recorder.scale))
        }
    }

    private func rule(for box: TextLayout.Box) -> Rule? {
        box.isStrikethrough ? extras?.value.strikethroughs[box.span] : extras?.value.underlines[box.span]
    }

    private func withoutStyledRules(_ layout: TextLayout) -> TextLayout {
        let plain = layout.rules.filter { rule(for: $0) == nil }
        return plain.count == layout.rules.count
            ? layout : TextLayout(glyphs: layout.glyphs, runs: layout.runs, rules: plain)
    }

    private func draw(_ rule: Rule, along box: TextLayout.Box, frame: PixelRect, in recorder: inout Recorder) {
        let rect = box.rect.points()
        let line = Path { $0.addLines([CGPoint(x: rect.minX, y: rect.midY), CGPoint(x: rect.maxX, y: rect.midY)]) }
        // Dashes count from the text's edge, so that they run on across a change of font.
        let pen = StrokeStyle(lineWidth: rect.height, dash: rule.dash.map { $0 * rect.height }, dashPhase: rect.minX)
        recorder.add(rule.color.map(Fill.color) ?? fills[box.span], frame: frame, ink: box.rect) {
            $0.addPath(line, style: .stroke(pen), paint: .color($1), transform: .identity, frame: frame)
        }
    }
}
