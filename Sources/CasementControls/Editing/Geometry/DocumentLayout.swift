import CasementGraphics

/// Places a text's blocks: below each other, or side by side on a single line.
///
/// A block has an estimated size until something asks for it, so the cost of a question does not grow with the text.
final class DocumentLayout {
    /// A text this short is measured whole, so that a field that grows with its text has an exact size.
    private static let longestExactText: Int = 8192
    /// How far past a block's end to shape, in search of the line that crosses it.
    private static let lookahead: Int = 256

    private(set) var text: BlockedText
    private var shaper: BlockShaper
    /// Each block's height with the spacing below it, or on a single line, its width.
    private var extents: Partition = Partition()
    private var metrics: FontMetrics
    /// A paragraph's blocks from its first on, which spares a long one from being walked for every question.
    private var knownParagraph: ClosedRange<Int> = 0...0

    init(engine: any TextEngine, appearance: EditorAppearance, isSingleLine: Bool) {
        text = BlockedText(isSingleLine: isSingleLine)
        shaper = BlockShaper(engine: engine, appearance: appearance)
        metrics = engine.metrics(of: appearance.font)
    }

    var appearance: EditorAppearance {
        get { shaper.appearance }
        set {
            guard newValue != appearance else { return }
            shaper.setAppearance(newValue)
            metrics = shaper.engine.metrics(of: newValue.font)
            let indices = 0..<extents.count
            extents.replace(indices, with: indices.map { estimatedExtent(ofLength: text.blocks[$0].count) })
        }
    }

    var contentSize: (width: Int, height: Int) {
        let isShort = text.string.utf8.count <= Self.longestExactText
        var widest = 0
        for index in 0..<(isShort ? extents.count : 1) { widest = max(widest, block(index).shaped.extent.width) }
        if text.isSingleLine { return (extents.total + appearance.caretWidth, block(0).shaped.extent.height) }
        let isWidestEnough = isShort || appearance.width == .max
        let width = isWidestEnough ? min(widest, appearance.wrappingWidth) : appearance.wrappingWidth
        return (width + appearance.caretWidth, extents.total - lineSpacing)
    }

    var lineSpacing: Int { max(appearance.lineSpacing, 0) }

    func show(_ string: String, marking marked: Range<Int>) {
        shaper.marked = marked
        let wasEmpty = text.string.isEmpty
        guard let (removed, lengths) = text.update(to: string) else { return }
        knownParagraph = 0...0
        var estimates = lengths.map(estimatedExtent)
        // The first block may be above the viewport, where a new estimate would make the text jump.
        if !wasEmpty, lengths.count <= removed.count + 1 { estimates[0] = extents[removed.lowerBound].count }
        extents.replace(removed, with: estimates)
    }

    /// Shapes a block, and corrects its extent.
    func block(_ index: Int) -> PlacedBlock {
        let first = firstBlock(ofParagraphWith: index)
        let direction = first == index ? nil : shaper.shape(text.content(of: first), of: text).isRightToLeft
        if !text.isSingleLine, text.continues(after: index) { endAtWrap(index, isRightToLeft: direction) }
        let range = text.content(of: index)
        let shaped = shaper.shape(range, of: text, isRightToLeft: direction)
        extents.resize(index, to: text.isSingleLine ? shaped.extent.width : shaped.extent.height + lineSpacing)

        let width = text.isSingleLine ? extents.total : shaped.extent.width
        var origin = PixelPoint(x: appearance.indent(of: width, isRightToLeft: shaped.isRightToLeft), y: 0)
        if text.isSingleLine {
            origin.x += shaped.isRightToLeft ? width - extents[index].upperBound : extents[index].lowerBound
        } else {
            origin.y = extents[index].lowerBound
        }
        return PlacedBlock(index: index, range: range, shaped: shaped, origin: origin)
    }

    func block(holding position: TextPosition) -> PlacedBlock {
        func find() -> Int {
            let index = text.blocks.index(at: position.offset)
            let isAtSeam = position.offset == text.blocks[index].lowerBound && text.continues(after: index - 1)
            return isAtSeam && position.affinity == .upstream ? index - 1 : index
        }
        // Shaping the parts of a paragraph can move the position from one to the next.
        if text.continues(after: find() - 1) { _ = block(find() - 1) }
        return settledBlock(find)
    }

    func block(nearest point: PixelPoint) -> PlacedBlock {
        guard text.isSingleLine else { return settledBlock { extents.index(at: point.y) } }
        let isRightToLeft = block(0).shaped.isRightToLeft
        return settledBlock {
            let x = point.x - appearance.indent(of: extents.total, isRightToLeft: isRightToLeft)
            return extents.index(at: isRightToLeft ? extents.total - x : x)
        }
    }

    /// The blocks that `rect` touches, in the text's order.
    func blocks(in rect: PixelRect) -> [PlacedBlock] {
        let startsAtRight = text.isSingleLine && block(0).shaped.isRightToLeft
        var blocks = [block(nearest: PixelPoint(x: startsAtRight ? rect.maxX : rect.minX, y: rect.minY))]
        while let last = blocks.last, last.index + 1 < extents.count {
            let goesOn =
                !text.isSingleLine
                ? extents[last.index].upperBound < rect.maxY
                : startsAtRight ? last.origin.x > rect.minX : last.origin.x + last.shaped.extent.width < rect.maxX
            guard goesOn else { break }
            blocks.append(block(last.index + 1))
        }
        // On a single line, each block that is measured can move those before it.
        return text.isSingleLine && blocks.count > 1 ? blocks.map { block($0.index) } : blocks
    }

    /// Measures the blocks that come into `rect` above the block at `anchor`. Returns how far that moves it.
    func measureUpwards(from anchor: Int, in rect: PixelRect) -> Int {
        guard !text.isSingleLine, anchor < extents.count, extents[anchor].lowerBound < rect.maxY else { return 0 }
        let top = extents[anchor].lowerBound
        var (index, shift) = (anchor, 0)
        while index > 0, extents[index].lowerBound > rect.minY + shift {
            index -= 1
            _ = block(index)
            shift = extents[anchor].lowerBound - top
        }
        return shift
    }

    private func firstBlock(ofParagraphWith index: Int) -> Int {
        if knownParagraph.contains(index) { return knownParagraph.lowerBound }
        let isNext = index == knownParagraph.upperBound + 1 && text.continues(after: index - 1)
        knownParagraph = (isNext ? knownParagraph.lowerBound : text.firstBlock(ofParagraphWith: index))...index
        return knownParagraph.lowerBound
    }

    /// Measuring a block can change which block the answer is.
    private func settledBlock(_ find: () -> Int) -> PlacedBlock {
        var placed = block(find())
        while find() != placed.index { placed = block(find()) }
        return placed
    }

    /// Moves the end of a part of a paragraph to the nearest wrap, so that the seam cannot be seen.
    private func endAtWrap(_ index: Int, isRightToLeft: Bool?) {
        let range = text.blocks[index]
        let end = text.string.withBytes { bytes in
            var end = min(range.upperBound + Self.lookahead, text.content(of: index + 1).upperBound)
            while end < bytes.count, UTF8.isContinuation(bytes[end]) { end += 1 }
            return end
        }
        let probe = shaper.shape(range.lowerBound..<end, of: text, isRightToLeft: isRightToLeft)
        let wraps = probe.carets.lines.lazy.map { $0.range.lowerBound - probe.markLength }.filter { $0 > 0 }
        guard let length = wraps.min(by: { abs($0 - range.count) < abs($1 - range.count) }) else { return }
        if length != range.count { text.moveEnd(of: index, to: range.lowerBound + length) }
    }

    /// An average letter is half an em wide.
    private func estimatedExtent(ofLength length: Int) -> Int {
        let lineHeight = metrics.ascent + metrics.descent
        let width = length * lineHeight / 2
        return text.isSingleLine ? width : (width / appearance.wrappingWidth + 1) * (lineHeight + lineSpacing)
    }
}
