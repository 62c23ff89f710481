import CasementGraphics

/// Shapes text with HarfBuzz over the fonts and the advances that Xft gives for one display.
///
/// Nothing is opened until the first question. The display must stay open as long as the engine, or any text or
/// layout that it made, lives. Xft has global state, so all engines must be used from the main thread.
package final class XftTextEngine: TextEngine {
    /// A glyph of the largest size still fits in one X request.
    package static let pixelSizes: ClosedRange<CGFloat> = 1...1024
    /// How many sizes stay open when no text uses them.
    static let openFontLimit: Int = 64

    package let settings: FontSettings
    private let display: OpaquePointer
    private let screen: Int32
    private(set) lazy var catalog: FontCatalog = FontCatalog(display: display, screen: screen, settings: settings)
    private(set) lazy var shaper: Shaper = Shaper()
    private var chains: BoundedCache<FontStyle, TypefaceChain> = BoundedCache(capacity: 64)
    private var fonts: BoundedCache<FontRequest, SizedFont> = BoundedCache(capacity: openFontLimit)
    /// Lets the main thread space texts apart without stopping the thread that shapes them.
    private lazy var metricsOfLentFonts: BoundedCache<FontRequest, FontMetrics> = BoundedCache(capacity: 64)
    /// Neighbouring labels nearly always share one or two fonts, and comparing is cheaper than hashing.
    @exclusivity(unchecked) private var latest: (request: FontRequest, font: SizedFont)?
    @exclusivity(unchecked) private var previous: (request: FontRequest, font: SizedFont)?

    package init(display: OpaquePointer, screen: Int32, settings: FontSettings) {
        self.display = display
        self.screen = screen
        self.settings = settings
    }

    /// Starts finding out about fonts on another thread, while the caller connects and builds its views.
    package static func preloadFonts() {
        FontCatalog.usesMatchCache = true
        SideThread.start {
            if FontCatalog.matchCache?.needsConfiguration != false { _ = SystemFontConfiguration.shared }
        }
    }

    package func metrics(of font: FontRequest) -> FontMetrics {
        guard ShapingThread.queue != nil else { return self.font(for: font).metrics }
        return metricsOfLentFonts.value(for: font)
            ?? metricsOfLentFonts.insert(
                expect([TextSpan("", font: font)], isRightToLeft: false).text.metrics, for: font)
    }

    package func shape(_ spans: [TextSpan], isRightToLeft: Bool) -> any ShapedText {
        ShapingThread.stop()
        return BreakableText(draft(spans, isRightToLeft: isRightToLeft).finished, of: spans)
    }

    package func expect(_ spans: [TextSpan], isRightToLeft: Bool) -> any ExpectedText {
        let job = ShapingThread.Job(spans, isRightToLeft: isRightToLeft, engine: self)
        ShapingThread.add(job)
        return job
    }

    /// For the thread that has the fonts.
    func draft(_ spans: [TextSpan], isRightToLeft: Bool) -> GlyphDraft {
        shaper.shape(spans, fonts: spans.map { font(for: $0.font) }, isRightToLeft: isRightToLeft)
    }

    private func font(for request: FontRequest) -> SizedFont {
        if let latest, latest.request == request { return latest.font }
        swap(&latest, &previous)
        if let latest, latest.request == request { return latest.font }
        var usable = request
        usable.pixelSize = Self.usableSize(request.pixelSize)
        let font = fonts.value(for: usable) ?? fonts.insert(open(usable), for: usable)
        latest = (request, font)
        return font
    }

    private func open(_ request: FontRequest) -> SizedFont {
        for family in [request.family, .system, .serif, .monospaced] {
            guard let chain = chain(for: FontStyle(family: family, weight: request.weight, isItalic: request.isItalic)),
                let font = SizedFont(
                    chain, pixelSize: request.pixelSize, features: request.features)
            else { continue }
            return font
        }
        Diagnostics.report("No font can be opened. Install one, for example Debian's fonts-dejavu-core.")
        exit(EXIT_FAILURE)
    }

    private func chain(for style: FontStyle) -> TypefaceChain? {
        if let known = chains.value(for: style) { return known }
        return TypefaceChain(style: style, catalog: catalog).map { chains.insert($0, for: style) }
    }

    /// The nearest size that can be drawn, in FreeType's 64ths of a pixel.
    private static func usableSize(_ size: CGFloat) -> CGFloat {
        if pixelSizes.contains(size) { return (size * 64).rounded() / 64 }
        // Animations pass through tiny sizes, and the message has no number, so that they cannot flood the log.
        if !(size >= 0 && size < pixelSizes.lowerBound) {
            Diagnostics.report("A font size must be from 0 to 1024 pixels. The nearest such size is used.")
        }
        return size > pixelSizes.upperBound ? pixelSizes.upperBound : pixelSizes.lowerBound
    }
}
