internal import CHarfBuzz
internal import CXft
import CasementGraphics

/// The typeface that a style matches, and the ones that supply the characters it lacks.
final class TypefaceChain {
    let catalog: FontCatalog
    let primary: Typeface
    let primaryHasASCII: Bool
    private let style: FontStyle
    private lazy var query: FontPattern = catalog.query(for: style)
    private lazy var candidates: [FontPattern] = catalog.sortedFonts(for: query)
    /// By index in `candidates`.
    private var fallbacks: [Int: Typeface] = [:]
    private var choices: BoundedCache<Character, Typeface> = BoundedCache(capacity: 16384)

    /// Fails if no font is installed.
    init?(style: FontStyle, catalog: FontCatalog) {
        self.catalog = catalog
        self.style = style
        guard let best = catalog.font(for: style) else { return nil }
        let primary = Typeface(best, style: style)
        self.primary = primary
        primaryHasASCII = (0x20...0x7E as ClosedRange<UInt8>).allSatisfy { primary.has(Unicode.Scalar($0)) }
    }

    /// The typeface that draws a grapheme. If none can, it is the primary, which shows its missing-glyph box.
    func typeface(for grapheme: Character) -> Typeface {
        let wantsColor = grapheme.prefersEmoji
        if !wantsColor, grapheme.unicodeScalars.allSatisfy({ primary.has($0) || !$0.needsGlyph }) { return primary }
        if let composed = grapheme.composed, primary.has(composed) { return primary }
        if let known = choices.value(for: grapheme) { return known }
        return choices.insert(search(for: grapheme, wantsColor: wantsColor) ?? primary, for: grapheme)
    }

    /// Prefers a font that has the whole grapheme to one that has its base, and then the presentation asked for.
    private func search(for grapheme: Character, wantsColor: Bool) -> Typeface? {
        catalog.work.fallbackSearches += 1
        let scalars = grapheme.unicodeScalars.filter(\.needsGlyph).map(\.value)
        for needed in [scalars[...], scalars.prefix(1)] {
            let able = candidates.indices.lazy.filter { [candidates] index in
                let characters = candidates[index].characters
                return needed.allSatisfy { FcCharSetHasChar(characters, $0) == FcTrue }
            }
            if let index = able.first(where: { candidates[$0].flag(FC_COLOR) == wantsColor }) ?? able.first {
                return fallback(at: index)
            }
        }
        return nil
    }

    private func fallback(at index: Int) -> Typeface {
        if let known = fallbacks[index] { return known }
        let typeface = Typeface(catalog.prepare(candidates[index], for: query), style: style)
        fallbacks[index] = typeface
        return typeface
    }
}

extension Character {
    /// The one scalar that a letter and its accents amount to, which HarfBuzz uses if the font lacks the accents.
    fileprivate var composed: Unicode.Scalar? {
        guard unicodeScalars.count > 1, var result = unicodeScalars.first?.value else { return nil }
        for accent in unicodeScalars.dropFirst() {
            guard hb_unicode_compose(hb_unicode_funcs_get_default(), result, accent.value, &result) != 0 else {
                return nil
            }
        }
        return Unicode.Scalar(result)
    }

    /// Whether Unicode asks for a colour picture: by a variation selector, a skin tone or the character's default.
    fileprivate var prefersEmoji: Bool {
        guard utf8.count > 2, let base = unicodeScalars.first?.properties, base.isEmoji else { return false }
        if unicodeScalars.contains("\u{FE0E}") { return false }
        return base.isEmojiPresentation || unicodeScalars.contains { $0 == "\u{FE0F}" || $0.properties.isEmojiModifier }
    }
}

extension Unicode.Scalar {
    /// HarfBuzz hides joiners and selectors, and makes any space from the ordinary one.
    fileprivate var needsGlyph: Bool {
        !properties.isDefaultIgnorableCodePoint && !properties.isWhitespace && properties.generalCategory != .control
    }
}
