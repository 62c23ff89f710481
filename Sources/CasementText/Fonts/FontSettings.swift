/// What the desktop, or a test, says about fonts. Whatever is nil is left to fontconfig.
package struct FontSettings: Equatable, Sendable {
    /// The raw values are fontconfig's.
    package enum HintStyle: Int32, Sendable {
        case none, slight, medium, full
    }

    /// The order of the colours in a pixel of the screen. The raw values are fontconfig's.
    package enum SubpixelOrder: Int32, Sendable {
        case rgb = 1
        case bgr, verticalRGB, verticalBGR
        /// Grayscale antialiasing.
        case none
    }

    /// The interface font; nil is fontconfig's sans-serif.
    package var family: String?
    package var serifFamily: String?
    package var monospacedFamily: String?
    package var isAntialiased: Bool?
    package var isHinted: Bool?
    package var hintStyle: HintStyle?
    package var subpixelOrder: SubpixelOrder?
    /// Fonts to use besides the installed ones.
    package var fontFiles: [String] = []
    /// Whether fontconfig's rules, the locale and the server's `Xft` resources have a say.
    package var followsSystemRules: Bool = true

    package init() {}

    /// DejaVu in grayscale with slight hinting, whatever the user has configured. `BoxFont` is available by name.
    package static var pinned: FontSettings {
        var settings = FontSettings()
        settings.family = "DejaVu Sans"
        settings.serifFamily = "DejaVu Serif"
        settings.monospacedFamily = "DejaVu Sans Mono"
        settings.isAntialiased = true
        settings.isHinted = true
        settings.hintStyle = .slight
        settings.subpixelOrder = SubpixelOrder.none
        settings.fontFiles = BoxFont.files
        settings.followsSystemRules = false
        return settings
    }

    /// Like `pinned`, with `BoxFont` as the interface font.
    package static var boxes: FontSettings {
        var settings = pinned
        settings.family = BoxFont.family
        return settings
    }
}
