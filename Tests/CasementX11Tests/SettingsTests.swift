import CasementGraphics
import TestSupport
import Testing

@testable import CasementX11

struct SettingsTests {
    /// An integer, a colour and a string, as the XSETTINGS specification lays them out.
    func property(isBigEndian: Bool) -> [UInt8] {
        func number(_ value: Int, size: Int = 4) -> [UInt8] {
            let bytes = (0..<size).map { UInt8(truncatingIfNeeded: value >> (8 * $0)) }
            return isBigEndian ? bytes.reversed() : bytes
        }
        let parts: [[UInt8]] = [
            [isBigEndian ? 1 : 0, 0, 0, 0], number(7), number(3),
            [0, 0], number(7, size: 2), Array("Xft/DPI\0".utf8), number(1), number(-147_456),
            [2, 0], number(4, size: 2), Array("Tint".utf8), number(1), number(0, size: 8),
            [1, 0], number(1, size: 2), Array("N\0\0\0".utf8), number(1), number(5), Array("héla\0\0\0".utf8),
        ]
        return Array(parts.joined())
    }

    func settings(
        _ integers: [String: Int] = [:], strings: [String: String] = [:], resources: String = "",
        environment: [String: String] = [:]
    ) -> DesktopSettings {
        var desktop = XSettings()
        (desktop.integers, desktop.strings) = (integers, strings)
        return DesktopSettings(desktop: desktop, resources: Array(resources.utf8)) { environment[$0] }
    }

    @Test(arguments: [false, true]) func bothByteOrdersAreRead(isBigEndian: Bool) {
        let settings = XSettings(parsing: property(isBigEndian: isBigEndian))
        #expect(settings.integers == ["Xft/DPI": -147_456])
        #expect(settings.strings == ["N": "héla"])
    }

    @Test func aDamagedPropertyKeepsTheSettingsBeforeTheDamage() {
        let whole = property(isBigEndian: false)
        for length in 0..<whole.count {
            let settings = XSettings(parsing: Array(whole[..<length]))
            #expect(settings.integers.count == (length >= 32 ? 1 : 0) && settings.strings.isEmpty)
        }
        var generator = SeededGenerator()
        for _ in 0..<2000 {
            let junk = whole[32...].map { Int.random(in: 0..<6, using: &generator) == 0 ? 255 : $0 }
            #expect(XSettings(parsing: whole[..<32] + junk).integers["Xft/DPI"] == -147_456)
        }
    }

    @Test func theScaleComesFromTheFirstSourceThatMakesSense() {
        let (desktop, resources) = (["Xft/DPI": 192 * 1024], "Xcursor.size:\t24\nXft.dpi:\t120\n")
        #expect(settings(desktop, resources: resources, environment: ["CASEMENT_SCALE": "1.5"]).scale == 1.5)
        for junk in ["", "big", "nan", "inf", "0", "-2", "1e9"] {
            #expect(settings(desktop, resources: resources, environment: ["CASEMENT_SCALE": junk]).scale == 2)
        }
        #expect(settings(["Xft/DPI": -1], resources: resources).scale == 1.25)
        #expect(settings(resources: "Xft.dpi: lots").scale == 1)
    }

    @Test(arguments: [
        ("Cantarell 11", "Cantarell"), ("Noto Sans,  10", "Noto Sans"), ("Ubuntu Medium Italic 10.5", "Ubuntu"),
        ("Source Sans 3 12", "Source Sans 3"), ("12", nil), ("", nil),
    ])
    func theFamilyIsTakenFromAFontDescription(description: String, family: String?) {
        #expect(settings(strings: ["Gtk/FontName": description]).font.family == family)
    }

    @Test func renderingSettingsAreTranslated() {
        let font = settings(
            ["Xft/Antialias": 0, "Xft/Hinting": -1], strings: ["Xft/HintStyle": "hintnone", "Xft/RGBA": "bgr"]
        )
        .font
        #expect(font.isAntialiased == false && font.isHinted == nil)
        #expect(font.hintStyle == .some(.none) && font.subpixelOrder == .bgr)
    }

    @Test func theCaretBlinksAsTheDesktopSaysIfThatMakesSense() {
        let times = [500, 0, -1, 1 << 30].map { settings(["Net/CursorBlinkTime": $0]).caretBlinkTime }
        #expect(times == [0.5, 1.2, 1.2, 1.2] && settings(["Net/CursorBlink": 0]).caretBlinkTime == nil)
    }

    @Test func darknessFollowsTheThemeUnlessOverridden() {
        let dark = ["Net/ThemeName": "Yaru-blue-dark"]
        #expect(settings(strings: dark).isDark && settings(environment: ["GTK_THEME": "Adwaita:dark"]).isDark)
        #expect(!settings(strings: ["Net/ThemeName": "Arc-Darker"]).isDark)
        #expect(!settings(strings: dark, environment: ["CASEMENT_COLOR_SCHEME": "light"]).isDark)
        #expect(settings(strings: dark, environment: ["CASEMENT_COLOR_SCHEME": "mauve"]).isDark)
    }
}
