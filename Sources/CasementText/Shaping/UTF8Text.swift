/// The bytes of a text that is being shaped: always valid UTF-8.
typealias UTF8Text = UnsafeBufferPointer<UInt8>

extension UTF8Text {
    func isPrintableASCII(at offset: Int) -> Bool { self[offset] &- 0x20 < 0x5F }

    /// The stand-in for the control character or separator at `offset`, if there is one. CR LF is one.
    @inline(__always) func control(at offset: Int) -> ShapedGlyph? {
        func glyph(_ id: UInt16, bytes: UInt32) -> ShapedGlyph { ShapedGlyph(id: id, advance: 0, byteCount: bytes) }
        switch self[offset] {
        case 0x20..<0x7F: return nil
        case 0x09: return glyph(ShapedGlyph.tab, bytes: 1)
        case 0x0D where offset + 1 < count && self[offset + 1] == 0x0A: return glyph(ShapedGlyph.hardBreak, bytes: 2)
        case 0x0A...0x0D: return glyph(ShapedGlyph.hardBreak, bytes: 1)
        case 0x00...0x7F: return glyph(ShapedGlyph.blank, bytes: 1)
        case 0xC2 where self[offset + 1] == 0x85: return glyph(ShapedGlyph.hardBreak, bytes: 2)  // next line
        case 0xC2 where self[offset + 1] < 0xA0: return glyph(ShapedGlyph.blank, bytes: 2)
        case 0xE2 where self[offset + 1] == 0x80 && self[offset + 2] | 1 == 0xA9:  // U+2028 and U+2029
            return glyph(ShapedGlyph.hardBreak, bytes: 3)
        default: return nil
        }
    }

    func isSoftHyphen(at offset: Int, byteCount: UInt32) -> Bool {
        byteCount == 2 && self[offset] == 0xC2 && self[offset + 1] == 0xAD
    }

    /// Whether the cluster at `offset` is a space or an ideographic space, which may hang past the end of a line.
    func isSpace(at offset: Int, byteCount: UInt32) -> Bool {
        byteCount == 1
            ? self[offset] == 0x20
            : byteCount == 3 && self[offset] == 0xE3 && self[offset + 1] == 0x80 && self[offset + 2] == 0x80
    }
}
