import SwiftUI

/// The gallery's colours. White text is legible on each hue, and each hue on either scheme.
enum Palette {
    static let accent: Color = Color(red: 0.38, green: 0.39, blue: 0.94)
    static let coral: Color = Color(red: 0.93, green: 0.35, blue: 0.40)
    static let amber: Color = Color(red: 0.91, green: 0.55, blue: 0.12)
    static let jade: Color = Color(red: 0.07, green: 0.64, blue: 0.52)
    static let sky: Color = Color(red: 0.13, green: 0.58, blue: 0.90)
    static let plum: Color = Color(red: 0.66, green: 0.36, blue: 0.89)

    static let recess: Color = Color(red: 0.45, green: 0.46, blue: 0.62).opacity(0.08)
    static let dusk: LinearGradient = LinearGradient(
        colors: [accent, plum, coral], startPoint: .topLeading, endPoint: .bottomTrailing)

    static func hue(_ index: Int) -> Color { [accent, coral, jade, amber, sky, plum][index % 6] }
}

extension Color {
    /// This hue for thin strokes: darker in the light scheme and lighter in the dark one.
    var ink: Color { mix(with: .primary, by: 0.28) }
}

extension View {
    /// Puts the view on a raised sheet.
    func card(cornerRadius: CGFloat = 10) -> some View {
        background {
            RoundedRectangle(cornerRadius: cornerRadius).fill(.background)
                .shadow(color: .black.opacity(0.08), radius: 4, y: 2)
        }
        .overlay { RoundedRectangle(cornerRadius: cornerRadius).strokeBorder(.separator).allowsHitTesting(false) }
    }

    /// Shows the view's frame.
    func outlined(_ color: Color = Palette.accent) -> some View {
        background(color.opacity(0.1), in: .rect(cornerRadius: 4))
            .overlay {
                RoundedRectangle(cornerRadius: 4).strokeBorder(color, style: StrokeStyle(lineWidth: 1, dash: [3, 3]))
            }
    }
}
