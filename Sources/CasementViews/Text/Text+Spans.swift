extension Text {
    /// Gives a node this text's spans and paint, passing each span's fill through `present`.
    ///
    /// - Returns: The seconds until the text changes by itself, if it does.
    @discardableResult
    nonisolated func configure(
        _ node: TextNode, in environment: EnvironmentValues, now: @autoclosure () -> Date, present: (Int, Fill) -> Fill
    ) -> Double? {
        node.options = environment.common.textOptions
        if let string = uniformString(in: environment) {
            let style = style?.inheriting(from: environment.common.textStyle) ?? environment.common.textStyle
            if style.underline == nil, style.strikethrough == nil {
                node.setSpans([style.span(string, in: environment)], in: environment)
                node.paint = TextPaint(fills: [present(0, style.fill(in: environment))])
                return nil
            }
        }
        var resolver = TextResolver(environment: environment, now: now())
        resolver.add(self, style: environment.common.textStyle)
        let runs = resolver.runs.isEmpty ? [TextRun(string: "", style: environment.common.textStyle)] : resolver.runs
        let fills = runs.enumerated().map { present($0, $1.style.fill(in: environment)) }
        var (spans, extras) = ([TextSpan](), TextPaint.Extras())
        for (index, run) in runs.enumerated() {
            var span = run.style.span(run.string, in: environment)
            extras.underlines[index] = run.style.underline?.rule(in: environment)
            extras.strikethroughs[index] = run.style.strikethrough?.rule(in: environment)
            extras.links[index] = run.style.foreground?.link
            if let image = run.image {
                var inner = environment
                inner.common.textStyle = run.style
                if run.style.foreground != nil { inner.setForeground([FixedStyle(fills[index])]) }
                let node = image.makeNode(in: inner)
                (span.attachment, extras.images[index]) = (node.attachment(scale: environment.displayScale), node)
            }
            spans.append(span)
        }
        node.setSpans(spans, in: environment)
        node.paint = TextPaint(fills: fills, extras: extras)
        return resolver.nextChange
    }

    /// The string, if it is all in one style: the case that is made by the thousand.
    nonisolated func uniformString(in environment: EnvironmentValues) -> String? {
        switch content {
        case .verbatim(let string): return string
        case .key(let key):
            let translated = StringTables.translate(key, at: nil, in: environment)
            return Markdown.mayHaveMarkup(translated.format) ? nil : translated.filledString(in: environment)
        default: return nil
        }
    }
}

extension TextNode {
    fileprivate func setSpans(_ spans: [TextSpan], in environment: EnvironmentValues) {
        setSpans(spans, engine: environment.textEngine, scale: environment.displayScale)
    }
}

extension ImageNode {
    /// How far the baseline is from the top. A picture stands on it.
    var ascent: CGFloat { (self as? SymbolNode)?.baseline ?? naturalSize.height }

    fileprivate func attachment(scale: CGFloat) -> TextSpan.Attachment {
        let (size, ascent) = (PixelRect(rounding: .zero, naturalSize, scale: scale), PixelRect.nearest(ascent * scale))
        return TextSpan.Attachment(width: size.width, ascent: ascent, descent: size.height - ascent)
    }
}
