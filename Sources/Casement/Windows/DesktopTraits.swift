import CasementImages
import CasementText
import CasementX11

/// What every window of a session starts from.
@MainActor package struct DesktopTraits {
    package var surface: Surface.Traits
    private let font: FontSettings

    package init(font: FontSettings, on connection: XConnection) {
        self.font = font
        surface = Surface.Traits(textEngine: connection.makeTextEngine(settings: font), imageSource: ImageLibrary())
    }

    /// Keeps the fonts of `old` open if the desktop's have not changed.
    static func ofDesktop(_ connection: XConnection, replacing old: DesktopTraits? = nil) -> DesktopTraits {
        let settings = connection.settings
        var traits =
            old.flatMap { $0.font == settings.font ? $0 : nil } ?? DesktopTraits(font: settings.font, on: connection)
        (traits.surface.scale, traits.surface.colorScheme) = (settings.scale, settings.isDark ? .dark : .light)
        traits.surface.multiClickInterval = settings.doubleClickInterval
        traits.surface.caretBlinkTime = settings.caretBlinkTime
        traits.surface.layoutDirection = .ofUser
        return traits
    }
}
