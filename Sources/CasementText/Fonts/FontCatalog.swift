internal import CXft
import CasementGraphics

/// A font request without its size.
struct FontStyle: Hashable {
    var family: FontRequest.Family
    var weight: Int
    var isItalic: Bool
}

/// The fonts that one engine may use, and the questions that fontconfig answers about them.
final class FontCatalog {
    /// The user's configuration. Reading it is most of what the first label costs.
    nonisolated(unsafe) static let systemConfiguration: OpaquePointer? = FcConfigReference(nil)
    /// Every style is matched at this size, and other sizes are copies, so no result depends on which came first.
    private static let matchingSize: Double = 16
    private static let roundedFamilies: [String] = ["Nunito", "Varela Round"]
    /// Stands in for the preferences in fontconfig's rules.
    private static let familiesWithoutRules: [String] = ["DejaVu Sans", "Noto Sans", "Noto Sans CJK JP"]

    let display: OpaquePointer
    private let screen: Int32
    private let settings: FontSettings
    private let rules: OpaquePointer?
    private let extraFonts: UnsafeMutablePointer<FcFontSet> = FcFontSetCreate()
    private var sets: [UnsafeMutablePointer<FcFontSet>?]
    var work: WorkCount = WorkCount()

    /// What tests count instead of timing.
    struct WorkCount: Equatable {
        var matches: Int = 0
        var sorts: Int = 0
        var fallbackSearches: Int = 0
        var facesOpened: Int = 0
        var facesClosed: Int = 0
    }

    init(display: OpaquePointer, screen: Int32, settings: FontSettings) {
        self.display = display
        self.screen = screen
        self.settings = settings
        rules = settings.followsSystemRules ? FcConfigReference(Self.systemConfiguration) : FcConfigCreate()
        sets = [extraFonts, FcConfigGetFonts(Self.systemConfiguration, FcSetSystem)]
        for file in settings.fontFiles where FcFreeTypeQueryAll(file, .max, nil, nil, extraFonts) == 0 {
            Diagnostics.report("The font file \(file) is missing or is not a font.")
        }
    }

    deinit {
        FcFontSetDestroy(extraFonts)
        FcConfigDestroy(rules)
    }

    /// The complete question to ask about a style.
    func query(for style: FontStyle) -> FontPattern {
        let query = FontPattern()
        query.set(FC_WEIGHT, FcWeightFromOpenType(Int32(min(max(style.weight, 1), 1000))))
        query.set(FC_SLANT, style.isItalic ? FC_SLANT_ITALIC : FC_SLANT_ROMAN)
        query.set(FC_PIXEL_SIZE, Self.matchingSize)
        switch style.family {
        case .system: break
        case .serif: query.append(FC_FAMILY, settings.serifFamily ?? "serif")
        case .monospaced: query.append(FC_FAMILY, settings.monospacedFamily ?? "monospace")
        case .rounded where settings.followsSystemRules:
            for family in Self.roundedFamilies { query.append(FC_FAMILY, family) }
        case .rounded: break
        case .named(let name): ask(query, forName: name, style: style)
        }
        // A second generic family would outrank the aliases of the first.
        if style.family != .serif, style.family != .monospaced {
            query.append(FC_FAMILY, settings.family ?? "sans-serif")
        }
        applySettings(to: query)
        return query
    }

    /// The best font, ready to be opened.
    func bestFont(for query: FontPattern) -> FontPattern? {
        work.matches += 1
        var result = FcResultMatch
        return FcFontSetMatch(rules, &sets, Int32(sets.count), query.pointer, &result).map(FontPattern.init(owning:))
    }

    /// fontconfig prefers any font that covers the user's language to a monospaced one that does not.
    func bestMonospacedFont(for query: FontPattern) -> FontPattern? {
        guard let best = bestFont(for: query) else { return nil }
        let isMonospaced = best.number(FC_SPACING) ?? 0 > 0 || best.string(FC_FAMILY)?.contains("Mono") == true
        guard !isMonospaced else { return best }
        let latin = query.copy()
        latin.remove(FC_LANG)
        latin.append(FC_LANG, "en")
        return bestFont(for: latin)
    }

    /// Every font that Xft can draw at any size, the best first. Each needs `prepare` before it is opened.
    func sortedFonts(for query: FontPattern) -> [FontPattern] {
        work.sorts += 1
        var result = FcResultMatch
        let sorted = FcFontSetSort(rules, &sets, Int32(sets.count), query.pointer, FcFalse, nil, &result)
        // Before 2.3.5, Xft ends the process with BadLength at the first colour glyph.
        let drawsColor = XftGetVersion() >= 20305
        return [FontPattern](consuming: sorted).filter { $0.flag(FC_COLOR) ? drawsColor : $0.flag(FC_OUTLINE) }
    }

    func prepare(_ font: FontPattern, for query: FontPattern) -> FontPattern {
        FontPattern(owning: FcFontRenderPrepare(rules, query.pointer, font.pointer))
    }

    /// A full or PostScript name stands for a family and a style, which the request can make bolder or italic.
    private func ask(_ query: FontPattern, forName name: String, style: FontStyle) {
        guard installedFont(whose: FC_FAMILY, is: name) == nil,
            let font = installedFont(whose: FC_FULLNAME, is: name) ?? installedFont(whose: FC_POSTSCRIPT_NAME, is: name)
        else { return query.append(FC_FAMILY, name) }
        query.append(FC_FAMILY, font.string(FC_FAMILY) ?? name)
        let inherited = [FC_WIDTH: true, FC_WEIGHT: style.weight == 400, FC_SLANT: !style.isItalic]
        for (property, isInherited) in inherited where isInherited {
            if let value = font.number(property) { query.set(property, value) }
        }
    }

    private func installedFont(whose property: String, is name: String) -> FontPattern? {
        let pattern = FontPattern()
        pattern.append(property, name)
        return [FontPattern](consuming: FcFontSetList(rules, &sets, Int32(sets.count), pattern.pointer, nil)).first
    }

    private func applySettings(to query: FontPattern) {
        if let value = settings.isAntialiased { query.set(FC_ANTIALIAS, value) }
        if let value = settings.isHinted { query.set(FC_HINTING, value) }
        if let value = settings.hintStyle { query.set(FC_HINT_STYLE, value.rawValue) }
        if let value = settings.subpixelOrder { query.set(FC_RGBA, value.rawValue) }
        if settings.followsSystemRules {
            FcConfigSubstitute(rules, query.pointer, FcMatchPattern)
            XftDefaultSubstitute(display, screen, query.pointer)
        } else {
            for family in Self.familiesWithoutRules { query.append(FC_FAMILY, family) }
            FcDefaultSubstitute(query.pointer)
        }
    }
}
