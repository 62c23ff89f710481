/// Every colour and measure of Casement's own look, light and dark.
package enum Theme {
    // MARK: Colours

    package static let window: Color = Color(light: 0xFFFFFF, dark: 0x1E1E20)
    package static let accent: Color = Color(light: 0x0A6CE6, dark: 0x2470E0)
    package static let separator: Color = ink(0.12, dark: 0.14)
    package static let link: Color = Color(light: 0x0A62D0, dark: 0x5AA4FF)
    /// What a material is before it is made translucent.
    package static let material: Color = Color(light: 0xEEEEF0, dark: 0x343437)
    package static let scrollBar: Color = ink(1)

    /// Primary to quinary text. The first two have a contrast of at least 4.5:1 on the window.
    package static let labels: [Color] = [ink(0.87), ink(0.57, dark: 0.6), ink(0.3), ink(0.1), ink(0.05)]
    /// How strong each level of a foreground style is beside the first.
    package static let labelOpacities: [Float] = [1, 0.6, 0.35, 0.18, 0.08]

    package static let onAccent: Color = .white
    package static let controlFill: Color = ink(0.07, dark: 0.13)
    package static let controlOutline: Color = ink(0.3, dark: 0.32)
    package static let hoverShade: Color = ink(0.05, dark: 0.06)
    package static let pressedShade: Color = ink(0.12)
    package static let fieldFill: Color = Color(light: 0xFFFFFF, dark: 0x2A2A2D)
    /// A control or a part of one that stands above its track: a knob, or the chosen segment.
    package static let raised: Color = Color(light: 0xFFFFFF, dark: 0x5E5E64)
    package static let track: Color = ink(0.15, dark: 0.2)
    package static let destructive: Color = Color(light: 0xC9252D, dark: 0xFF8580)
    package static let destructiveFill: Color = Color(light: 0xC9252D, dark: 0xC9353C)

    /// Behind selected rows. It is faint, so that what lies on it keeps its own colours.
    package static let selection: Color = Color(light: 0xCFE2FC, dark: 0x22426E)
    package static let inactiveSelection: Color = ink(0.09, dark: 0.12)
    package static let stripe: Color = ink(0.025, dark: 0.03)
    package static let sidebar: Color = Color(light: 0xF4F4F6, dark: 0x262629)
    package static let bar: Color = Color(light: 0xF9F9FA, dark: 0x29292C)
    /// The fill of a box that groups controls.
    package static let group: Color = ink(0.03, dark: 0.045)
    /// Dims the window behind a dialog.
    package static let scrim: Color = Color(light: RGBA(hex: 0, alpha: 0.25), dark: RGBA(hex: 0, alpha: 0.5))

    package static let focusRing: Color = Color(light: 0x3D8BF0, dark: 0x5C9DF5)
    package static let popup: Color = Color(light: 0xFFFFFF, dark: 0x2C2C2F)
    package static let popupBorder: Color = Color(light: 0xBFBFC4, dark: 0x55555A)

    // MARK: Measures

    package static let padding: CGFloat = 16
    package static let labelIconSpacing: CGFloat = 6
    package static let labelLineSpacing: CGFloat = 2
    package static let controlCornerRadius: CGFloat = 6
    package static let groupCornerRadius: CGFloat = 8
    package static let dialogCornerRadius: CGFloat = 12
    /// Between a control and its label.
    package static let controlSpacing: CGFloat = 8
    package static let rowHeight: CGFloat = 24
    package static let listMargin: CGFloat = 8
    package static let listRowInsets: EdgeInsets = EdgeInsets(top: 5, leading: 8, bottom: 5, trailing: 8)
    package static let listHeaderInsets: EdgeInsets = EdgeInsets(top: 12, leading: 8, bottom: 4, trailing: 8)
    package static let sidebarRowInsets: EdgeInsets = EdgeInsets(top: 6, leading: 8, bottom: 6, trailing: 8)
    package static let tableRowInsets: EdgeInsets = EdgeInsets(top: 2, leading: 0, bottom: 2, trailing: 0)
    package static let sidebarWidth: CGFloat = 200
    /// In seconds: before a held button repeats, and between repeats.
    package static let repeatDelay: Double = 0.4
    package static let repeatInterval: Double = 0.06
    /// How long the pointer must rest on a row to open or close a submenu, so that it can cross others on its way.
    package static let submenuDelay: Double = 0.15
    /// How long a pause ends the letters typed to find a row.
    package static let typeAheadPause: Double = 1
    package static let disabledOpacity: Double = 0.45
    /// How far the pointer may stray during a click.
    package static let clickSlop: CGFloat = 10
    package static let wheelStep: CGFloat = 60
    package static let arrowKeyStep: CGFloat = 40
    /// How much of the viewport Page Up and Page Down move.
    package static let pageKeyShare: CGFloat = 0.9

    package static let focusRingWidth: CGFloat = 2
    /// From a control's edge to the middle of its ring, which leaves a gap that sets the ring off from any fill.
    package static let focusRingOutset: CGFloat = 2
    package static let focusRingCornerRadius: CGFloat = 3
    package static let popupBorderWidth: CGFloat = 1
    package static let tooltipPadding: EdgeInsets = EdgeInsets(top: 4, leading: 8, bottom: 4, trailing: 8)
    package static let tooltipMaximumWidth: CGFloat = 360
    /// In seconds.
    package static let tooltipDelay: Double = 0.5
    package static let pointerHeight: CGFloat = 18

    // MARK: Text fields

    package static let placeholder: Color = labels[1]
    package static let textSelection: Color = Color(light: 0xB3D4FC, dark: 0x2F548C)
    package static let inactiveTextSelection: Color = ink(0.14, dark: 0.2)
    package static let fieldMargin: CGFloat = 6
    package static let editorMargin: CGFloat = 5
    /// In seconds.
    package static let caretBlinkingTime: Double = 10

    /// Black in the light scheme and white in the dark one.
    private static func ink(_ light: Float, dark: Float? = nil) -> Color {
        Color(light: RGBA(hex: 0, alpha: light), dark: RGBA(hex: 0xFFFFFF, alpha: dark ?? light))
    }
}
