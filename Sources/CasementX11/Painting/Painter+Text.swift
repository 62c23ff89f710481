internal import CXft
import CasementGraphics
import CasementText

extension Painter {
    /// The glyphs may wait in the batch; flush it before drawing anything else.
    func draw(_ layout: TextLayout, colors: [RGBA], on canvas: Canvas) {
        for index in layout.runs.indices where layout.runs[index].ink.intersects(canvas.clip) {
            let run = layout.runs[index]
            guard let face = run.face as? XftFace else { continue }
            let color = colors.color(ofSpan: run.span)
            if color.alpha < 1 && face.hasOwnColors {
                drawFaded(run, of: layout, in: face, opacity: color.alpha, on: canvas)
            } else {
                glyphs.add(
                    layout.glyphs[run.range], ink: run.ink, font: face.font, color: surface(of: color), on: canvas)
            }
        }
        for rule in layout.rules where rule.rect.intersects(canvas.clip) {
            glyphs.flush()
            canvas.fill(rule.rect, with: colors.color(ofSpan: rule.span).premultiplied)
        }
    }

    /// Xft draws colour emoji as they are, whatever the alpha of the text.
    private func drawFaded(
        _ run: TextLayout.Run, of layout: TextLayout, in face: XftFace, opacity: Float, on canvas: Canvas
    ) {
        glyphs.flush()
        let group = makeGroup(covering: run.ink.intersection(canvas.clip)) { group in
            glyphs.add(layout.glyphs[run.range], ink: run.ink, font: face.font, color: surface(of: .black), on: group)
            glyphs.flush()
        }
        canvas.draw(group, through: solid(.black.opacity(opacity)))
    }
}

extension [RGBA] {
    func color(ofSpan span: Int) -> RGBA { indices.contains(span) ? self[span] : last ?? .black }
}

extension XftFace {
    var hasOwnColors: Bool { flag(FC_COLOR) }

    func flag(_ name: String) -> Bool {
        var value: FcBool = 0
        FcPatternGetBool(font.pointee.pattern, name, 0, &value)
        return value != 0
    }
}
