import CasementGraphics

/// A block's glyphs. It is broken into lines, drawn and mapped only on demand.
final class ShapedBlock {
    let isRightToLeft: Bool
    /// The bytes of a direction mark that was shaped before the block's own.
    let markLength: Int
    /// For each span that was shaped, its index in the appearance's `spans`.
    let styles: [Int]
    private let text: any ShapedText
    private var constraints: TextConstraints = TextConstraints()
    private var alignment: TextAlignment = .leading
    private(set) var extent: TextExtent
    private var knownCarets: CaretMap?
    private var knownLayout: TextLayout?

    fileprivate init(_ text: any ShapedText, isRightToLeft: Bool, markLength: Int, styles: [Int]) {
        self.text = text
        self.isRightToLeft = isRightToLeft
        self.markLength = markLength
        self.styles = styles
        extent = text.naturalExtent
    }

    /// The same object each time, which is how a painter knows that the glyphs have not changed.
    var layout: TextLayout {
        let layout = knownLayout ?? text.layout(within: constraints, alignment: alignment)
        knownLayout = layout
        return layout
    }

    var carets: CaretMap {
        let carets = knownCarets ?? text.carets(within: constraints, alignment: alignment)
        knownCarets = carets
        return carets
    }

    fileprivate func wrap(within constraints: TextConstraints, alignment: TextAlignment) {
        guard constraints != self.constraints || alignment != self.alignment else { return }
        (self.constraints, self.alignment, knownCarets, knownLayout) = (constraints, alignment, nil, nil)
        extent = text.extent(within: constraints)
    }
}

/// Shapes blocks, and remembers them by their content, so that no edit has anything to invalidate.
struct BlockShaper {
    private struct Stretch: Equatable {
        let end: Int
        let style: Int
        let isMarked: Bool
    }

    private struct Content: Hashable {
        let bytes: [UInt8]
        let stretches: [Stretch]
        let directionMark: String

        func hash(into hasher: inout Hasher) { bytes.withUnsafeBytes { hasher.combine(bytes: $0) } }
    }

    /// In bytes of text: several screens. A block costs as much again as `blockOverhead` bytes.
    private static let capacity: Int = 256 * 1024
    private static let blockOverhead: Int = 64
    /// Spaces of 1, 2 and 3 bytes stand in for line breaks on a single line, so that offsets stay as they are.
    private static let spaces: [String] = [" ", "\u{A0}", "\u{2002}"]

    let engine: any TextEngine
    private(set) var appearance: EditorAppearance
    /// The bytes of pre-edit text, which are underlined.
    var marked: Range<Int> = 0..<0
    /// The bytes of each of the appearance's spans, and then all the rest.
    private var styled: Partition = Partition()
    private var cache: BoundedCache<Content, ShapedBlock> = BoundedCache(capacity: capacity)

    init(engine: any TextEngine, appearance: EditorAppearance) {
        self.engine = engine
        self.appearance = appearance
        restyle()
    }

    mutating func setAppearance(_ new: EditorAppearance) {
        let old = exchange(&appearance, with: new)
        if (old.font, old.isRightToLeft, old.spans) != (new.font, new.isRightToLeft, new.spans) { restyle() }
    }

    /// - Parameter isRightToLeft: The direction of the paragraph, if `range` is not its start.
    mutating func shape(_ range: Range<Int>, of text: BlockedText, isRightToLeft: Bool? = nil) -> ShapedBlock {
        let bytes = text.string.withBytes { all in
            let own = UnsafeBufferPointer(rebasing: all[range])
            return text.isSingleLine ? own.replacingLineBreaks { Self.spaces[$0 - 1] } : Array(own)
        }
        let content = Content(
            bytes: bytes, stretches: stretches(in: range), directionMark: directionMark(isRightToLeft, before: bytes))
        let block =
            cache.value(for: content)
            ?? cache.insert(shape(content), for: content, cost: bytes.count + Self.blockOverhead)
        if !text.isSingleLine {
            var constraints = TextConstraints()
            (constraints.width, constraints.lineSpacing) = (appearance.wrappingWidth, appearance.lineSpacing)
            block.wrap(within: constraints, alignment: appearance.screenAlignment(isRightToLeft: block.isRightToLeft))
        }
        return block
    }

    private mutating func restyle() {
        cache = BoundedCache(capacity: Self.capacity)
        styled.replace(0..<styled.count, with: appearance.spans.map(\.string.utf8.count) + [.max / 2])
    }

    /// Plain ASCII goes without a mark where it can, because the engine shapes that much faster.
    private func directionMark(_ isRightToLeft: Bool?, before bytes: [UInt8]) -> String {
        guard let isRightToLeft else { return "" }
        if isRightToLeft { return "\u{200F}" }
        return appearance.isRightToLeft || bytes.contains { $0 >= 0x80 } ? "\u{200E}" : ""
    }

    private func stretches(in range: Range<Int>) -> [Stretch] {
        var (stretches, start): ([Stretch], Int) = ([], range.lowerBound)
        repeat {
            let (style, isMarked) = (styled.index(at: start), marked.contains(start))
            let markedEdge = isMarked ? marked.upperBound : start < marked.lowerBound ? marked.lowerBound : .max
            start = min(styled[style].upperBound, markedEdge, range.upperBound)
            stretches.append(Stretch(end: start - range.lowerBound, style: style, isMarked: isMarked))
        } while start < range.upperBound
        return stretches
    }

    private func shape(_ content: Content) -> ShapedBlock {
        var (spans, styles, start): ([TextSpan], [Int], Int) = ([], content.stretches.map(\.style), 0)
        for stretch in content.stretches {
            var span = appearance.spans.dropFirst(stretch.style).first ?? TextSpan("", font: appearance.font)
            span.string = String(decoding: content.bytes[start..<stretch.end], as: UTF8.self)
            span.isUnderlined = span.isUnderlined || stretch.isMarked
            spans.append(span)
            start = stretch.end
        }
        if !content.directionMark.isEmpty {
            spans.insert(TextSpan(content.directionMark, font: spans[0].font), at: 0)
            styles.insert(styles[0], at: 0)
        }
        let text = engine.shape(spans, isRightToLeft: appearance.isRightToLeft)
        return ShapedBlock(
            text, isRightToLeft: content.bytes.isEmpty ? appearance.isRightToLeft : text.isRightToLeft,
            markLength: content.directionMark.utf8.count, styles: styles)
    }
}
