import CasementGraphics

/// Conversions to and from 0xAARRGGBB.
extension RGBA {
    init(premultiplied pixel: UInt32) {
        let alpha = Float(pixel >> 24)
        self.init(
            red: Float(pixel >> 16 & 255) / alpha, green: Float(pixel >> 8 & 255) / alpha,
            blue: Float(pixel & 255) / alpha, alpha: alpha / 255)
    }

    var premultiplied: UInt32 { Self.pack(alpha, red * alpha, green * alpha, blue * alpha) }
    var straight: UInt32 { Self.pack(alpha, red, green, blue) }

    private static func pack(_ alpha: Float, _ red: Float, _ green: Float, _ blue: Float) -> UInt32 {
        func byte(_ value: Float) -> UInt32 { value > 0 ? UInt32(min(value, 1) * 255 + 0.5) : 0 }
        return byte(alpha) << 24 | byte(red) << 16 | byte(green) << 8 | byte(blue)
    }
}
