import CXft
import CasementGraphics
import CasementHeadless
import Testing

@testable import CasementText

/// One connection for all tests, which is never closed, because faces must not outlive it.
@MainActor enum Server {
    private static var connection: OpaquePointer?

    static func display() throws -> OpaquePointer {
        if connection == nil { connection = XOpenDisplay(try HeadlessServer.displayName()) }
        return try #require(connection)
    }
}

extension XftTextEngine {
    @MainActor convenience init(_ settings: FontSettings) throws {
        self.init(display: try Server.display(), screen: 0, settings: settings)
    }

    func shape(_ string: String, _ font: FontRequest = .sized(10), isRightToLeft: Bool = false) -> any ShapedText {
        shape([TextSpan(string, font: font)], isRightToLeft: isRightToLeft)
    }

    func face(_ font: FontRequest) throws -> XftFace { try #require(shape("x", font).naturalLayout.faces.first) }
}

extension FontRequest {
    static func sized(_ size: CGFloat, _ family: Family = .system, weight: Int = 400, italic: Bool = false) -> Self {
        var font = FontRequest(pixelSize: size)
        (font.family, font.weight, font.isItalic) = (family, weight, italic)
        return font
    }
}

extension TextConstraints {
    static func room(
        width: Int = .max, height: Int = .max, lines: Int = .max, spacing: Int = 0, cut: TextTruncationMode = .tail
    ) -> Self {
        var room = TextConstraints()
        (room.width, room.height, room.lineLimit, room.lineSpacing, room.truncation) = (
            width, height, lines, spacing, cut
        )
        return room
    }
}

extension ShapedText {
    var naturalLayout: TextLayout { layout(within: .room(), alignment: .leading) }

    /// What each line shows, from left to right, for text that has one glyph for each character.
    func lines(_ room: TextConstraints = .room()) -> [String] {
        let layout = layout(within: room, alignment: .leading)
        let alphabet = [0x20...0x7E, 0x5D0...0x5EA, 0x2026...0x2026].joined().compactMap { Unicode.Scalar($0) }
        var lines: [Int32: String] = [:]
        for (run, face) in zip(layout.runs, layout.faces) {
            for glyph in layout.glyphs[run.range] {
                let scalar = alphabet.first { face.glyph(for: $0.value) == glyph.id } ?? "?"
                lines[glyph.y, default: ""].unicodeScalars.append(scalar)
            }
        }
        return lines.sorted { $0.key < $1.key }.map(\.value)
    }
}

extension TextLayout {
    var faces: [XftFace] { runs.compactMap { $0.face as? XftFace } }

    /// The pixels that Xft draws, in black on white, with the text's origin at (`margin`, `margin`).
    @MainActor func pixels(width: Int, height: Int, margin: Int = 0) throws -> [UInt32] {
        let display = try Server.display()
        let (columns, rows) = (UInt32(width), UInt32(height))
        let pixmap = XCreatePixmap(display, XDefaultRootWindow(display), columns, rows, 24)
        let draw = XftDrawCreate(display, pixmap, XDefaultVisual(display, 0), XDefaultColormap(display, 0))
        defer {
            XftDrawDestroy(draw)
            XFreePixmap(display, pixmap)
        }
        var white = XftColor(pixel: 0, color: XRenderColor(red: .max, green: .max, blue: .max, alpha: .max))
        var black = XftColor(pixel: 0, color: XRenderColor(red: 0, green: 0, blue: 0, alpha: .max))
        XftDrawRect(draw, &white, 0, 0, columns, rows)
        for (run, face) in zip(runs, faces) {
            let specs = glyphs[run.range].map {
                XftGlyphSpec(glyph: $0.id, x: Int16(Int($0.x) + margin), y: Int16(Int($0.y) + margin))
            }
            XftDrawGlyphSpec(draw, &black, face.font, specs, Int32(specs.count))
        }
        let image = try #require(XGetImage(display, pixmap, 0, 0, columns, rows, .max, ZPixmap))
        defer { _ = image.pointee.f.destroy_image(image) }
        return (0..<width * height).map {
            UInt32(image.pointee.f.get_pixel(image, Int32($0 % width), Int32($0 / width)) & 0xFFFFFF)
        }
    }
}

extension XftFace {
    var pattern: FontPattern { FontPattern(sharing: font.pointee.pattern) }
    var name: String? { pattern.string(FC_POSTSCRIPT_NAME) }
}
