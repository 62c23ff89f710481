import CasementGraphics
import CasementText

/// The user's preferences. The environment outranks XSETTINGS, which outranks the X resources. Junk is ignored.
package struct DesktopSettings: Equatable, Sendable {
    private static let plausibleScales: ClosedRange<Double> = 0.25...16
    private static let dotsPerInchAtScale1: Double = 96

    /// Device pixels per point.
    package var scale: CGFloat
    package var font: FontSettings
    package var isDark: Bool
    /// The longest time between the clicks of a double click, in seconds.
    package var doubleClickInterval: Double
    /// How long a caret takes to go off and on again, in seconds; nil if it stays on.
    package var caretBlinkTime: Double?
    var cursorTheme: CursorTheme

    init(desktop: XSettings, resources: [UInt8], environment: (String) -> String?) {
        let scales = [
            environment("CASEMENT_SCALE").flatMap(Double.init),
            desktop.integers["Xft/DPI"].map { Double($0) / 1024 / Self.dotsPerInchAtScale1 },
            Self.dotsPerInch(in: resources).map { $0 / Self.dotsPerInchAtScale1 },
        ]
        scale = CGFloat(scales.compactMap { $0 }.first(where: Self.plausibleScales.contains) ?? 1)
        font = FontSettings(desktop: desktop)
        switch environment("CASEMENT_COLOR_SCHEME") {
        case "light": isDark = false
        case "dark": isDark = true
        default: isDark = Self.isDark(theme: environment("GTK_THEME") ?? desktop.strings["Net/ThemeName"] ?? "")
        }
        let milliseconds = desktop.integers["Net/DoubleClickTime"] ?? 0
        doubleClickInterval = (1...5000).contains(milliseconds) ? Double(milliseconds) / 1000 : 0.4
        let blinkTime = desktop.integers["Net/CursorBlinkTime"].flatMap { (100...10_000).contains($0) ? $0 : nil }
        caretBlinkTime = desktop.integers["Net/CursorBlink"] == 0 ? nil : Double(blinkTime ?? 1200) / 1000
        let cursorSizes = [environment("XCURSOR_SIZE").flatMap { Int($0) }, desktop.integers["Gtk/CursorThemeSize"]]
        cursorTheme = CursorTheme(
            name: environment("XCURSOR_THEME") ?? desktop.strings["Gtk/CursorThemeName"],
            size: cursorSizes.compactMap { $0 }.first { (1...1024).contains($0) })
    }

    /// Themes say so in their names: "Adwaita:dark", "Yaru-blue-dark", "BreezeDark". "Arc-Darker" is light.
    private static func isDark(theme: String) -> Bool {
        theme.lowercased().split { !$0.isLetter }.contains { $0.hasSuffix("dark") }
    }

    /// Xlib's parser of resources would load the locale's tables first, which takes longer than a whole frame.
    private static func dotsPerInch(in resources: [UInt8]) -> Double? {
        let key = Array("Xft.dpi:".utf8)
        guard let line = resources.split(separator: UInt8(ascii: "\n")).last(where: { $0.starts(with: key) })
        else { return nil }
        return Double(String(decoding: line.dropFirst(key.count).filter { $0 > UInt8(ascii: " ") }, as: UTF8.self))
    }
}

/// What is nil is left to libXcursor, which reads the X resources.
struct CursorTheme: Equatable {
    var name: String?
    var size: Int?
}

extension FontSettings {
    /// The words with which a Pango font description gives a style after the family.
    private static let styleWords: Set<String> = [
        "regular", "normal", "book", "medium", "light", "thin", "bold", "semi-bold", "semibold", "italic", "oblique",
    ]

    fileprivate init(desktop: XSettings) {
        self.init()
        family = desktop.strings["Gtk/FontName"].flatMap(Self.family)
        // A negative value asks for the default.
        isAntialiased = desktop.integers["Xft/Antialias"].flatMap { $0 < 0 ? nil : $0 > 0 }
        isHinted = desktop.integers["Xft/Hinting"].flatMap { $0 < 0 ? nil : $0 > 0 }
        let hintStyles: [String?: HintStyle] = [
            "hintnone": .none, "hintslight": .slight, "hintmedium": .medium, "hintfull": .full,
        ]
        let orders: [String?: SubpixelOrder] = [
            "none": .none, "rgb": .rgb, "bgr": .bgr, "vrgb": .verticalRGB, "vbgr": .verticalBGR,
        ]
        hintStyle = hintStyles[desktop.strings["Xft/HintStyle"]]
        subpixelOrder = orders[desktop.strings["Xft/RGBA"]]
    }

    /// "Noto Sans, 10" and "Noto Sans Bold 10" both give "Noto Sans".
    private static func family(inDescription description: String) -> String? {
        var words = description.prefix { $0 != "," }.split(separator: " ")
        if !description.contains(",") {
            if words.last?.first?.isNumber == true { words.removeLast() }
            while let last = words.last, styleWords.contains(last.lowercased()) { words.removeLast() }
        }
        return words.isEmpty ? nil : words.joined(separator: " ")
    }
}
