/// The sorts of view that the one editing core stands behind.
enum EditorKind {
    case line
    case secureLine
    /// A field that wraps and grows.
    case paragraphs
    /// The content of a scroll view.
    case document
    /// Only the selection of a `Text`, which draws its own glyphs.
    case selectionOnly

    var isOneLine: Bool { self == .line || self == .secureLine }
    /// Whether Return submits it and Tab leaves it.
    var isField: Bool { isOneLine || self == .paragraphs }
}

/// What the environment says about how an editor looks.
struct EditorStyle: Equatable {
    /// Its width is left to layout.
    var appearance: EditorAppearance
    let scale: CGFloat
    /// The fewest and the most lines that a growing field has room for.
    let lines: ClosedRange<Int>
    let ink: RGBA
    let selection: RGBA
    let inactiveSelection: RGBA

    init(_ environment: EnvironmentValues) {
        let options = environment.common.textOptions
        scale = environment.displayScale
        appearance = EditorAppearance(font: environment.fontRequest)
        appearance.lineSpacing = max(0, PixelRect.nearest(options.lineSpacing * scale))
        appearance.alignment = options.alignment
        appearance.isRightToLeft = environment.layoutDirection == .rightToLeft
        appearance.caretWidth = max(1, PixelRect.integer(scale))
        let fewest = max(1, options.reservedLines)
        lines = fewest...max(fewest, options.lineLimit)
        switch ForegroundStyle().fill(in: environment) {
        case .color(let color): ink = color
        case .gradient(let stops, _): ink = stops.first?.color ?? .clear
        default: ink = Theme.labels[0].rgba(in: environment)
        }
        selection = Theme.textSelection.rgba(in: environment)
        inactiveSelection = Theme.inactiveTextSelection.rgba(in: environment)
    }
}
