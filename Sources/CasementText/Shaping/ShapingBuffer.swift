internal import CHarfBuzz
import CasementGraphics

/// Turns text into glyphs with HarfBuzz, in whole pixels.
final class ShapingBuffer {
    /// OpenType features that differ from a font's defaults.
    struct Features {
        private static let tags: [FontRequest.Features: String] = [
            .monospacedDigits: "tnum", .lowercaseSmallCaps: "smcp", .uppercaseSmallCaps: "c2sc",
        ]

        var requested: FontRequest.Features
        var hasLigatures: Bool

        fileprivate var list: [hb_feature_t] {
            if requested.isEmpty, hasLigatures { return [] }
            return
                (requested.isEmpty
                ? [] : Self.tags.compactMap { requested.contains($0) ? Self.feature($1, isOn: true) : nil })
                + (hasLigatures ? [] : [Self.feature("liga", isOn: false), Self.feature("clig", isOn: false)])
        }

        private static func feature(_ tag: String, isOn: Bool) -> hb_feature_t {
            hb_feature_t(tag: hb_tag_from_string(tag, 4), value: isOn ? 1 : 0, start: 0, end: .max)
        }
    }

    private let buffer: OpaquePointer = hb_buffer_create()
    private let language: hb_language_t? = hb_language_get_default()
    /// What tests count instead of timing.
    @exclusivity(unchecked) private(set) var bytesShaped: Int = 0

    deinit { hb_buffer_destroy(buffer) }

    /// Appends the glyphs for `range` of `text`, in logical order. The rest of `text` decides how its ends join.
    ///
    /// - Parameter graphemeStarts: The offsets where a cluster may start; nil if any may.
    func shape(
        _ range: Range<Int>, of text: UTF8Text, as item: TextItem, features: Features, graphemeStarts: [Bool]?,
        into glyphs: inout [ShapedGlyph]
    ) {
        bytesShaped += range.count
        hb_buffer_clear_contents(buffer)
        text.withMemoryRebound(to: CChar.self) {
            hb_buffer_add_utf8(buffer, $0.baseAddress, Int32($0.count), UInt32(range.lowerBound), Int32(range.count))
        }
        hb_buffer_set_script(buffer, item.script)
        hb_buffer_set_direction(buffer, item.level.isRightToLeft ? HB_DIRECTION_RTL : HB_DIRECTION_LTR)
        hb_buffer_set_language(buffer, language)
        let list = features.list
        hb_shape(item.face.shapingFont, buffer, list, UInt32(list.count))
        if item.level.isRightToLeft { hb_buffer_reverse(buffer) }

        let count = Int(hb_buffer_get_length(buffer))
        let infos = UnsafeBufferPointer(start: hb_buffer_get_glyph_infos(buffer, nil), count: count)
        let positions = UnsafeBufferPointer(start: hb_buffer_get_glyph_positions(buffer, nil), count: count)
        // A font without a space has nothing to show a joiner with, and HarfBuzz then drops it.
        guard count > 0 else {
            return glyphs.append(ShapedGlyph(id: ShapedGlyph.blank, advance: 0, byteCount: UInt32(range.count)))
        }
        let first = glyphs.count
        glyphs += positions.indices.lazy.map { index in
            ShapedGlyph(
                id: UInt16(truncatingIfNeeded: infos[index].codepoint),
                advance: Self.pixels(positions[index].x_advance),
                xOffset: Self.pixels(positions[index].x_offset), yOffset: Self.pixels(positions[index].y_offset),
                byteCount: 0)
        }
        glyphs.withUnsafeMutableBufferPointer { glyphs in
            var cluster = (glyph: first, offset: range.lowerBound)
            for index in 1..<count {
                let offset = Int(infos[index].cluster)
                guard offset > cluster.offset, graphemeStarts?[offset] ?? true else { continue }
                glyphs[cluster.glyph].byteCount = UInt32(offset - cluster.offset)
                cluster = (first + index, offset)
            }
            glyphs[cluster.glyph].byteCount = UInt32(range.upperBound - cluster.offset)
        }
    }

    private static func pixels(_ units: hb_position_t) -> Int16 { Int16(clamping: (Int(units) + 32) >> 6) }
}
