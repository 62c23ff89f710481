/// The colours of the theme, under the names that AppKit and UIKit give them.
public struct SystemColor: Hashable, Sendable {
    fileprivate let color: Color

    private init(_ color: Color) { self.color = color }

    public init(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
        color = Color(red: red, green: green, blue: blue, opacity: alpha)
    }

    public init(white: CGFloat, alpha: CGFloat) { color = Color(white: white, opacity: alpha) }

    public func withAlphaComponent(_ alpha: CGFloat) -> SystemColor { SystemColor(color.opacity(alpha)) }

    public static var label: SystemColor { SystemColor(Theme.labels[0]) }
    public static var labelColor: SystemColor { label }
    public static var textColor: SystemColor { label }
    public static var controlTextColor: SystemColor { label }
    public static var secondaryLabel: SystemColor { SystemColor(Theme.labels[1]) }
    public static var secondaryLabelColor: SystemColor { secondaryLabel }
    public static var tertiaryLabel: SystemColor { SystemColor(Theme.labels[2]) }
    public static var tertiaryLabelColor: SystemColor { tertiaryLabel }
    public static var placeholderText: SystemColor { tertiaryLabel }
    public static var placeholderTextColor: SystemColor { tertiaryLabel }
    public static var disabledControlTextColor: SystemColor { tertiaryLabel }
    public static var quaternaryLabel: SystemColor { SystemColor(Theme.labels[3]) }
    public static var quaternaryLabelColor: SystemColor { quaternaryLabel }
    public static var systemBackground: SystemColor { SystemColor(Theme.window) }
    public static var windowBackgroundColor: SystemColor { systemBackground }
    public static var controlBackgroundColor: SystemColor { systemBackground }
    public static var secondarySystemGroupedBackground: SystemColor { systemBackground }
    public static var tertiarySystemBackground: SystemColor { systemBackground }
    public static var secondarySystemBackground: SystemColor { SystemColor(Theme.sidebar) }
    public static var systemGroupedBackground: SystemColor { secondarySystemBackground }
    public static var underPageBackgroundColor: SystemColor { secondarySystemBackground }
    public static var systemGray6: SystemColor { secondarySystemBackground }
    public static var textBackgroundColor: SystemColor { SystemColor(Theme.fieldFill) }
    public static var systemFill: SystemColor { SystemColor(Theme.controlFill) }
    public static var secondarySystemFill: SystemColor { systemFill }
    public static var tertiarySystemFill: SystemColor { systemFill }
    public static var controlColor: SystemColor { systemFill }
    public static var systemGray5: SystemColor { systemFill }
    public static var systemGray4: SystemColor { SystemColor(Theme.track) }
    public static var systemGray3: SystemColor { SystemColor(Theme.controlOutline) }
    public static var systemGray2: SystemColor { systemGray3 }
    public static var separator: SystemColor { SystemColor(Theme.separator) }
    public static var separatorColor: SystemColor { separator }
    public static var gridColor: SystemColor { separator }
    public static var link: SystemColor { SystemColor(Theme.link) }
    public static var linkColor: SystemColor { link }
    public static var controlAccentColor: SystemColor { SystemColor(.accentColor) }
    public static var selectedContentBackgroundColor: SystemColor { controlAccentColor }
    public static var selectedControlColor: SystemColor { SystemColor(Theme.selection) }
    public static var selectedTextBackgroundColor: SystemColor { selectedControlColor }
    public static var unemphasizedSelectedContentBackgroundColor: SystemColor { SystemColor(Theme.inactiveSelection) }
    public static var shadowColor: SystemColor { SystemColor(.black) }
    public static var lightGray: SystemColor { SystemColor(Color(white: 2 / 3)) }
    public static var darkGray: SystemColor { SystemColor(Color(white: 1 / 3)) }
    public static var systemRed: SystemColor { SystemColor(.red) }
    public static var systemOrange: SystemColor { SystemColor(.orange) }
    public static var systemYellow: SystemColor { SystemColor(.yellow) }
    public static var systemGreen: SystemColor { SystemColor(.green) }
    public static var systemMint: SystemColor { SystemColor(.mint) }
    public static var systemTeal: SystemColor { SystemColor(.teal) }
    public static var systemCyan: SystemColor { SystemColor(.cyan) }
    public static var systemBlue: SystemColor { SystemColor(.blue) }
    public static var systemIndigo: SystemColor { SystemColor(.indigo) }
    public static var systemPurple: SystemColor { SystemColor(.purple) }
    public static var systemPink: SystemColor { SystemColor(.pink) }
    public static var systemBrown: SystemColor { SystemColor(.brown) }
    public static var systemGray: SystemColor { SystemColor(.gray) }
}

public typealias NSColor = SystemColor
public typealias UIColor = SystemColor

extension Color {
    @_disfavoredOverload
    public init(_ color: SystemColor) { self = color.color }
    public init(nsColor: SystemColor) { self = nsColor.color }
    public init(uiColor: SystemColor) { self = uiColor.color }
}
