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
    /// Only an app keeps one. It says so before it opens any font.
    nonisolated(unsafe) static var usesMatchCache: Bool = false
    static let matchCache: MatchCache? = usesMatchCache ? MatchCache.ofProgram() : nil
    /// Every style is matched at this size, and other sizes are copies, so no result depends on which came first.
    private static let matchingSize: Double = 16
    private static let roundedFamilies: [String] = ["Nunito", "Varela Round"]
    /// Stands in for the preferences in fontconfig's rules.
    private static let familiesWithoutRules: [String] = ["DejaVu Sans", "Noto Sans", "Noto Sans CJK JP"]

    let display: OpaquePointer
    private let screen: Int32
    private let settings: FontSettings
    private let cache: MatchCache?
    /// An empty configuration, if the system's has no say.
    private let noRules: OpaquePointer?
    private let extraFonts: UnsafeMutablePointer<FcFontSet> = FcFontSetCreate()
    private lazy var sets: [UnsafeMutablePointer<FcFontSet>?] = [
        extraFonts, FcConfigGetFonts(SystemFontConfiguration.shared, FcSetSystem),
    ]
    var work: WorkCount = WorkCount()

    /// What tests count instead of timing.
    struct WorkCount: Equatable {
        var matches: Int = 0
        var sorts: Int = 0
        var fallbackSearches: Int = 0
        var facesOpened: Int = 0
        var facesClosed: Int = 0
    }

    init(display: OpaquePointer, screen: Int32, settings: FontSettings, cache: MatchCache? = matchCache) {
        self.display = display
        self.screen = screen
        self.settings = settings
        self.cache = settings.followsSystemRules && settings.fontFiles.isEmpty ? cache : nil
        noRules = settings.followsSystemRules ? nil : FcConfigCreate()
        for file in settings.fontFiles where FcFreeTypeQueryAll(file, .max, nil, nil, extraFonts) == 0 {
            Diagnostics.report("The font file \(file) is missing or is not a font.")
        }
    }

    deinit {
        FcFontSetDestroy(extraFonts)
        if let noRules { FcConfigDestroy(noRules) }
    }

    private var rules: OpaquePointer? { noRules ?? SystemFontConfiguration.shared }

    /// The font that a style stands for, ready to be opened; nil if none is installed.
    func font(for style: FontStyle) -> FontPattern? {
        guard let cache else { return match(style) }
        let key = cacheKey(for: style)
        if let known = cache.font(for: key).flatMap(font(named:)) { return known }
        guard let found = match(style) else { return nil }
        let name = found.name
        let survivesAsName = font(named: name)?.withoutPoints().equals(found.withoutPoints()) == true
        if survivesAsName { updateCache { $0.remember(name, for: key) } }
        return found
    }

    /// A name leaves out Xft's own properties.
    private func font(named name: String) -> FontPattern? {
        let font = FontPattern(name: name)
        if let font { XftDefaultSubstitute(display, screen, font.pointer) }
        return font
    }

    private func match(_ style: FontStyle) -> FontPattern? {
        let query = query(for: style)
        return style.family == .monospaced ? bestMonospacedFont(for: query) : bestFont(for: query)
    }

    /// All that a match depends on, apart from the configuration. The full name and the spacing are only tags here.
    private func cacheKey(for style: FontStyle) -> String {
        let key = request(for: style) { $0.append(FC_FULLNAME, $1) }
        XftDefaultSubstitute(display, screen, key.pointer)
        if style.family == .monospaced { key.set(FC_SPACING, FC_MONO) }
        return key.name
    }

    /// It is saved from the main queue, which is served once the frame has been shown.
    private func updateCache(_ change: (MatchCache) -> Void) {
        guard let cache else { return }
        change(cache)
        DispatchQueue.main.async {
            cache.save(sources: SystemFontConfiguration.sources(of: SystemFontConfiguration.shared))
        }
    }

    /// The complete question to ask about a style.
    func query(for style: FontStyle) -> FontPattern {
        let query = request(for: style) { ask($0, forName: $1, style: style) }
        if settings.followsSystemRules {
            FcConfigSubstitute(rules, query.pointer, FcMatchPattern)
            XftDefaultSubstitute(display, screen, query.pointer)
        } else {
            for family in Self.familiesWithoutRules { query.append(FC_FAMILY, family) }
            FcDefaultSubstitute(query.pointer)
        }
        return query
    }

    /// What the style and the settings ask for, before any rule is applied.
    private func request(for style: FontStyle, addName: (FontPattern, String) -> Void) -> FontPattern {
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
        case .named(let name): addName(query, name)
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
        updateCache { $0.rememberFallback() }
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
    }
}

extension FontPattern {
    /// These lose digits in a name, and Xft goes by pixels alone.
    fileprivate func withoutPoints() -> FontPattern {
        let pattern = copy()
        for property in [FC_SIZE, FC_DPI] { pattern.remove(property) }
        return pattern
    }
}
