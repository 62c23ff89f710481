/// An sRGB colour with components from 0 to 1, not premultiplied.
package struct RGBA: Hashable, Sendable {
    package var red: Float
    package var green: Float
    package var blue: Float
    package var alpha: Float

    package static var clear: RGBA { RGBA(hex: 0, alpha: 0) }
    package static var black: RGBA { RGBA(hex: 0) }
    package static var white: RGBA { RGBA(hex: 0xFFFFFF) }

    /// Values out of range are clamped, and NaN is 0.
    package init(red: Float, green: Float, blue: Float, alpha: Float = 1) {
        func unit(_ value: Float) -> Float { value > 0 ? min(value, 1) : 0 }
        (self.red, self.green, self.blue, self.alpha) = (unit(red), unit(green), unit(blue), unit(alpha))
    }

    package init(hex: UInt32, alpha: Float = 1) {
        self.init(
            red: Float(hex >> 16 & 255) / 255, green: Float(hex >> 8 & 255) / 255, blue: Float(hex & 255) / 255,
            alpha: alpha)
    }

    package func opacity(_ factor: Float) -> RGBA { RGBA(red: red, green: green, blue: blue, alpha: alpha * factor) }
}

/// A blend of colours across a shape, in the coordinates of the shape's path. End colours extend outwards.
package struct GradientPaint: Hashable, Sendable {
    package struct Stop: Hashable, Sendable {
        package var color: RGBA
        package var location: CGFloat

        package init(color: RGBA, location: CGFloat) {
            self.color = color
            self.location = location
        }
    }

    package enum Geometry: Hashable, Sendable {
        case linear(start: CGPoint, end: CGPoint)
        case radial(center: CGPoint, startRadius: CGFloat, endRadius: CGFloat)
        case angular(center: CGPoint, start: Angle, end: Angle)
    }

    /// In order of location.
    package var stops: [Stop]
    package var geometry: Geometry

    package init(stops: [Stop], geometry: Geometry) {
        self.stops = stops
        self.geometry = geometry
    }
}

/// What fills or traces a path.
package enum Paint: Hashable, Sendable {
    case color(RGBA)
    indirect case gradient(GradientPaint)
}

/// How a view's colours combine with what lies under it.
public enum BlendMode: Hashable, Sendable, CaseIterable {
    case normal, multiply, screen, overlay, darken, lighten, colorDodge, colorBurn, softLight, hardLight
    case difference, exclusion, hue, saturation, color, luminosity
    case sourceAtop, destinationOver, destinationOut, plusLighter
}
