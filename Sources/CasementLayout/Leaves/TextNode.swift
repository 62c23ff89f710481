/// How a text fits itself into the room that it is offered.
package struct TextOptions: Equatable {
    package var lineLimit: Int = .max
    /// The text is at least this many lines tall, whatever it is offered.
    package var reservedLines: Int = 0
    package var lineSpacing: CGFloat = 0
    package var truncation: TextTruncationMode = .tail
    package var alignment: TextAlignment = .leading
    package var minimumScaleFactor: CGFloat = 1
    /// Draws a block for each line instead of its letters.
    package var isRedacted: Bool = false

    package init() {}
}

/// Brings a text that changes with time up to date, and rests while it is not shown.
package protocol TextTicker: AnyObject {
    func textIsShown()
}

/// Text, wrapped and truncated to what it is offered.
package final class TextNode: MeasuredNode {
    /// One way of breaking the text into lines.
    private struct Fit {
        var text: any ShapedText
        var constraints: TextConstraints
        var extent: TextExtent
    }

    @exclusivity(unchecked) private var engine: any TextEngine
    @exclusivity(unchecked) package private(set) var spans: [TextSpan] = []
    /// Device pixels to the point.
    @exclusivity(unchecked) private var scale: CGFloat = 1
    /// The direction that the text was shaped for.
    @exclusivity(unchecked) private var isRightToLeft: Bool = false
    /// Asked for when first needed, so nothing waits for text in a fixed frame that is never shown.
    @exclusivity(unchecked) private var expectedText: (any ExpectedText)?
    @exclusivity(unchecked) private var knownText: (any ShapedText)?
    /// The extent at the width last asked about, with no limit on the height, and every width known to give it.
    @exclusivity(unchecked) private var wrapped: (widths: ClosedRange<Int>, extent: TextExtent)?
    @exclusivity(unchecked) private var shown: TextLayout?
    /// The text in smaller fonts, by the first span's size in half pixels.
    @exclusivity(unchecked) private var shrunkTexts: [Int: any ShapedText] = [:]

    @exclusivity(unchecked) package var options: TextOptions = TextOptions() {
        didSet { if options != oldValue { invalidateLayout() } }
    }

    @exclusivity(unchecked) package var paint: TextPaint = TextPaint() {
        didSet { if paint != oldValue { setNeedsDisplay() } }
    }

    /// What keeps a text up to date that changes with time.
    @exclusivity(unchecked) package var ticker: (any TextTicker)?

    package init(engine: any TextEngine) { self.engine = engine }

    package func setSpans(_ spans: [TextSpan], engine: any TextEngine, scale: CGFloat) {
        guard spans != self.spans || engine !== self.engine || scale != self.scale || isMirrored != isRightToLeft else {
            return
        }
        (self.spans, self.engine, self.scale, isRightToLeft) = (spans, engine, scale, isMirrored)
        (expectedText, knownText, shrunkTexts) = (engine.expect(spans, isRightToLeft: isRightToLeft), nil, [:])
        invalidateLayout()
    }

    package var string: String { spans.lazy.filter { $0.attachment == nil }.map(\.string).joined() }
    package var isTruncated: Bool { fit(proposal).extent.isTruncated }

    private var text: any ShapedText {
        if let knownText { return knownText }
        let shaped = expectedText.take()?.text ?? engine.shape(spans, isRightToLeft: isRightToLeft)
        knownText = shaped
        return shaped
    }

    // MARK: Measuring

    override func forgetMeasurements() {
        super.forgetMeasurements()
        (wrapped, shown) = (nil, nil)
    }

    /// Stacks propose many heights at one width, and few of them change the answer.
    package override func size(fitting proposal: ProposedViewSize) -> CGSize {
        guard let wrapped, wrapped.widths.contains(room(proposal.width)),
            wrapped.extent.height <= room(proposal.height), options.minimumScaleFactor >= 1
        else { return super.size(fitting: proposal) }
        return size(of: wrapped.extent, within: proposal)
    }

    override func measure(_ proposal: ProposedViewSize) -> CGSize {
        proposal == .zero ? .zero : size(of: fit(proposal).extent, within: proposal)
    }

    private func size(of extent: TextExtent, within proposal: ProposedViewSize) -> CGSize {
        let width = min(CGFloat(extent.width) / scale, max(0, proposal.width ?? .infinity))
        return CGSize(width: width, height: height(of: extent.height))
    }

    override func length(along axis: Axis, fitting proposal: ProposedViewSize) -> CGFloat {
        guard proposal[axis] == 0 else { return size(fitting: proposal)[axis] }
        if axis == .horizontal || proposal == .zero { return 0 }
        guard spans.count == 1, options.minimumScaleFactor >= 1 else { return size(fitting: proposal).height }
        return height(of: lineHeight)
    }

    override func limits(along axis: Axis) -> Limits {
        guard axis == .horizontal else { return .unknown }
        let text = text
        let isSimple = !text.hasLineBreaks && options.minimumScaleFactor >= 1
        return Limits(least: 0, most: isSimple ? CGFloat(text.naturalExtent.width) / scale : nil)
    }

    override var spacing: ViewSpacing { ViewSpacing(text: engine.metrics(of: spans[0].font), scale: scale) }
    override var guideKinds: Guide.Kinds { .baselines }

    override func explicitValue(of guide: Guide, proposal: ProposedViewSize, size: CGSize) -> CGFloat? {
        guard guide.kind == .baselines else { return nil }
        return guide.line == .firstBaseline ? baselines(fitting: proposal).first : baselines(fitting: proposal).last
    }

    package func baselines(fitting proposal: ProposedViewSize) -> (first: CGFloat, last: CGFloat) {
        let extent = fit(proposal).extent
        return (CGFloat(extent.firstBaseline) / scale, CGFloat(extent.lastBaseline) / scale)
    }

    /// For a text of one span.
    private var lineHeight: Int {
        if let extent = wrapped?.extent, options.lineSpacing == 0 { return extent.height / extent.lineCount }
        return text.naturalExtent.height / text.naturalExtent.lineCount
    }

    private var lineSpacing: Int { options.lineSpacing == 0 ? 0 : PixelRect.nearest(options.lineSpacing * scale) }

    private func height(of pixels: Int) -> CGFloat {
        guard options.reservedLines > 1 else { return CGFloat(pixels) / scale }
        let (metrics, lines) = (text.metrics, CGFloat(options.reservedLines))
        let reserved = lines * CGFloat(metrics.ascent + metrics.descent) + (lines - 1) * CGFloat(lineSpacing)
        return max(CGFloat(pixels), reserved) / scale
    }

    /// Whole pixels. The allowance makes a length that was answered, and comes back through other sums, still fit.
    private func room(_ length: CGFloat?) -> Int {
        guard let length, length < .infinity else { return .max }
        return max(0, PixelRect.integer(length * scale + 0.001))
    }

    private func fit(_ proposal: ProposedViewSize) -> Fit {
        var constraints = TextConstraints()
        constraints.width = room(proposal.width)
        constraints.lineLimit = max(1, options.lineLimit)
        constraints.lineSpacing = lineSpacing
        constraints.truncation = options.truncation
        let text = text
        var extent = unlimitedExtent(of: text, within: constraints)
        constraints.height = room(proposal.height)
        if extent.height > constraints.height, extent.lineCount > 1 { extent = text.extent(within: constraints) }
        let fit = Fit(text: text, constraints: constraints, extent: extent)
        return options.minimumScaleFactor < 1 && !Self.holds(fit) ? shrunk(fit) : fit
    }

    private func unlimitedExtent(of text: any ShapedText, within constraints: TextConstraints) -> TextExtent {
        if let wrapped, wrapped.widths.contains(constraints.width) { return wrapped.extent }
        let extent = text.extent(within: constraints)
        let isWholeLine = extent.lineCount == 1 && !extent.isTruncated && extent.width <= constraints.width
        wrapped = (isWholeLine ? extent.width...Int.max : constraints.width...constraints.width, extent)
        return extent
    }

    private static func holds(_ fit: Fit) -> Bool {
        !fit.extent.isTruncated && fit.extent.height <= fit.constraints.height
    }

    /// The largest font, in steps of half a pixel, in which nothing is cut; else the smallest allowed.
    private func shrunk(_ full: Fit) -> Fit {
        let fullSize = spans[0].font.pixelSize * 2
        func fit(halfPixels: Int) -> Fit {
            let factor = max(CGFloat(halfPixels) / fullSize, options.minimumScaleFactor)
            let text =
                shrunkTexts[halfPixels]
                ?? engine.shape(spans.map { $0.scaled(by: factor) }, isRightToLeft: isRightToLeft)
            shrunkTexts[halfPixels] = text
            return Fit(text: text, constraints: full.constraints, extent: text.extent(within: full.constraints))
        }
        var low = max(2, PixelRect.integer(fullSize * options.minimumScaleFactor))
        var high = PixelRect.integer(fullSize.rounded(.up)) - 1
        while low < high {
            let middle = (low + high + 1) / 2
            if Self.holds(fit(halfPixels: middle)) { low = middle } else { high = middle - 1 }
        }
        return fit(halfPixels: low)
    }

    // MARK: Drawing

    override func placeChildren() { shown = nil }
    override func didLayOut() { ticker?.textIsShown() }

    /// Italics and accents stick out, and so does one grapheme that is wider than its room.
    override func inked(_ extent: Bounds) -> Bounds { extent.outset(by: max(spans[0].font.pixelSize / scale, 8)) }

    override func node(at point: CGPoint, for purpose: HitPurpose) -> LayoutNode? { ifCovering(point) }

    /// The link whose glyphs are at a point in the node's own coordinates.
    package func link(at point: CGPoint) -> URL? {
        let links = paint.links
        guard !links.isEmpty else { return nil }
        let run = layout.runs.first {
            links[$0.span] != nil && $0.ink.points(scale: scale).insetBy(dx: -1, dy: -3).contains(point)
        }
        return run.flatMap { links[$0.span] }
    }

    /// With `leading` as the left.
    private var alignment: TextAlignment {
        guard isRightToLeft, options.alignment != .center else { return options.alignment }
        return options.alignment == .leading ? .trailing : .leading
    }

    private var layout: TextLayout {
        if let shown { return shown }
        let fit = fit(proposal)
        let layout = fit.text.layout(within: fit.constraints, alignment: alignment)
        shown = layout
        return layout
    }

    override func draw(in recorder: inout Recorder, at origin: CGPoint) {
        guard size.width > 0 else { return }
        let frame = recorder.pixels(of: presentedFrame(at: origin))
        guard options.isRedacted else { return paint.draw(layout, frame: frame, in: &recorder) }
        let fit = fit(proposal)
        for line in fit.text.carets(within: fit.constraints, alignment: alignment).lines {
            var block = line.frame.offsetBy(dx: frame.minX, dy: frame.minY).intersection(frame)
            let margin = block.height / 8
            (block.minY, block.maxY) = (block.minY + margin, block.maxY - margin)
            recorder.addRedaction(block, of: paint.fills[0])
        }
    }
}

extension TextSpan {
    fileprivate func scaled(by factor: CGFloat) -> TextSpan {
        func scaled(_ length: Int) -> Int { PixelRect.nearest(CGFloat(length) * factor) }
        var span = self
        span.font.pixelSize *= factor
        span.tracking *= factor
        span.baselineOffset = scaled(baselineOffset)
        span.attachment = attachment.map {
            Attachment(width: scaled($0.width), ascent: scaled($0.ascent), descent: scaled($0.descent))
        }
        return span
    }
}
