internal import CMemoryFile
import CasementGraphics

/// A font of plain boxes with round metrics, so that tests of text layout can state exact numbers.
///
/// Every character is 1 em wide, and a line is 1 em tall: 0.8 above the baseline and 0.2 below. A box stands on the
/// baseline and is 0.7 tall. It is 0.8 wide and centred; in the bold face it fills the advance.
package struct BoxFont {
    package static let family: String = "Casement Boxes"
    /// The regular and the bold face, in memory. The paths are good for the life of this process.
    static let files: [String] = [BoxFont(isBold: false), BoxFont(isBold: true)].map { $0.storeInMemory() }

    private static let em: Int = 1000
    private static let ascent: Int = 800
    private static let descent: Int = 200
    private static let capHeight: Int = 700
    /// Glyph 0 is the missing-glyph box; these follow in order. The first is the space, which is blank.
    private static let characters: [ClosedRange<Int>] = [
        0x20...0x7E, 0xAA...0xAA, 0xB5...0xB5, 0xBA...0xBA, 0xC0...0xD6, 0xD8...0xF6, 0xF8...0xFF, 0x2026...0x2026,
    ]
    private static let glyphCount: Int = characters.reduce(1) { $0 + $1.count }

    let isBold: Bool

    var bytes: [UInt8] {
        let outlines = (0..<Self.glyphCount).map { $0 == 1 ? [] : box.bytes }
        let starts = outlines.reduce(into: [0]) { $0.append($0[$0.count - 1] + $1.count / 2) }
        return FontBytes.file(tables: [
            "head": header, "hhea": horizontalHeader, "maxp": limits, "OS/2": styleAndMetrics, "post": postScript,
            "name": names, "cmap": characterMap,
            "hmtx": FontBytes { $0.words(outlines.flatMap { _ in [Self.em, margin] }) },
            "loca": FontBytes { $0.words(starts) },
            "glyf": FontBytes { $0.append(outlines.joined()) },
        ]).bytes
    }

    private var margin: Int { isBold ? 0 : 100 }
    private var bounds: [Int] { [margin, 0, Self.em - margin, Self.capHeight] }

    private var box: FontBytes {
        let width = Self.em - 2 * margin
        return FontBytes {
            $0.words([1] + bounds)  // one contour
            $0.words(3, 0)  // its last point; no instructions
            $0.append([1, 1, 1, 1])  // four points on the curve
            $0.words(margin, 0, width, 0)  // steps in x
            $0.words(0, Self.capHeight, 0, -Self.capHeight)  // steps in y
        }
    }

    private var header: FontBytes {
        FontBytes {
            $0.longs(0x1_0000, 0x1_0000, 0, 0x5F0F_3CF5)  // version, revision, checksum, magic number
            $0.words(3, Self.em)  // the origin is at (0, 0)
            $0.zeros(16)  // dates
            $0.words(bounds)
            $0.words(isBold ? 1 : 0, 1, 2, 0, 0)  // style, least size, direction, 16-bit offsets, glyph format
        }
    }

    private var horizontalHeader: FontBytes {
        FontBytes {
            $0.longs(0x1_0000)
            $0.words(Self.ascent, -Self.descent, 0)
            $0.words(Self.em, margin, margin, Self.em - margin)  // advance, side bearings, extent
            $0.words(1, 0, 0)  // an upright caret
            $0.zeros(10)
            $0.words(Self.glyphCount)
        }
    }

    private var limits: FontBytes {
        FontBytes {
            $0.longs(0x1_0000)
            $0.words(Self.glyphCount, 4, 1, 0, 0, 1)  // points, contours, no composites, one zone
            $0.zeros(16)
        }
    }

    private var styleAndMetrics: FontBytes {
        FontBytes {
            $0.words(4, Self.em, isBold ? 700 : 400, 5, 0)  // version, mean width, weight, normal width, embedding
            $0.zeros(16)  // subscripts and superscripts
            $0.words(100, 400)  // the strikethrough's thickness and top
            $0.zeros(32)  // classification, Unicode ranges, vendor
            $0.words(isBold ? 0x20 : 0x40, 0x20, 0x2026)  // style, first and last character
            $0.words(Self.ascent, -Self.descent, 0, Self.ascent, Self.descent)
            $0.longs(1, 0)  // the Latin-1 code page
            $0.words(Self.capHeight, Self.capHeight, 0, 0x20, 1)  // x height, cap height, default, break, context
        }
    }

    private var postScript: FontBytes {
        FontBytes {
            $0.longs(0x3_0000, 0)  // no glyph names; upright
            $0.words(-100, 100)  // the underline's top and thickness
            $0.zeros(20)
        }
    }

    private var names: FontBytes {
        let style = isBold ? "Bold" : "Regular"
        let names = [(1, Self.family), (2, style), (4, "\(Self.family) \(style)"), (6, "CasementBoxes-\(style)")]
        return FontBytes { table in
            table.words(0, names.count, 6 + 12 * names.count)
            var offset = 0
            for (id, name) in names {
                table.words(3, 1, 0x409, id, 2 * name.count, offset)  // Windows, UTF-16, English
                offset += 2 * name.count
            }
            for (_, name) in names { table.words(name.utf16.map(Int.init)) }
        }
    }

    private var characterMap: FontBytes {
        FontBytes { table in
            table.words(0, 1, 3, 10)  // one subtable: Windows, all of Unicode
            table.longs(12)
            table.words(12, 0)  // the format that lists ranges
            table.longs(16 + 12 * Self.characters.count, 0, Self.characters.count)
            var glyph = 1
            for range in Self.characters {
                table.longs(range.lowerBound, range.upperBound, glyph)
                glyph += range.count
            }
        }
    }

    /// Xft opens fonts only by path, and again whenever it likes, so the file has no name and is never closed.
    private func storeInMemory() -> String {
        let descriptor = memfd_create("casement-boxes", MFD_CLOEXEC)
        let contents = bytes
        _ = write(descriptor, contents, contents.count)
        return "/proc/self/fd/\(descriptor)"
    }
}
