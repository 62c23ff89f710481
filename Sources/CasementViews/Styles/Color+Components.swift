/// The value of a `#colorLiteral`, which Apple's platforms take from AppKit or UIKit.
public struct ColorLiteral: _ExpressibleByColorLiteral, Hashable, Sendable {
    fileprivate let rgba: RGBA

    public init(_colorLiteralRed red: Float, green: Float, blue: Float, alpha: Float) {
        rgba = RGBA(red: red, green: green, blue: blue, alpha: alpha)
    }
}

/// The name under which the compiler looks for the type of a `#colorLiteral`.
public typealias _ColorLiteralType = ColorLiteral

extension Color {
    /// A colour's sRGB components, from 0 to 1.
    public struct Resolved: Hashable, Codable, ShapeStyle {
        public var red: Float
        public var green: Float
        public var blue: Float
        public var opacity: Float

        public init(red: Float, green: Float, blue: Float, opacity: Float = 1) {
            self.red = red
            self.green = green
            self.blue = blue
            self.opacity = opacity
        }

        fileprivate var rgba: RGBA { RGBA(red: red, green: green, blue: blue, alpha: opacity) }

        public func _fill(in environment: EnvironmentValues) -> _Fill { _Fill(.color(rgba)) }
    }

    public init(_ literal: ColorLiteral) { self.init(literal.rgba) }
    public init(_ resolved: Resolved) { self.init(resolved.rgba) }

    public func resolve(in environment: EnvironmentValues) -> Resolved {
        let color = rgba(in: environment)
        return Resolved(red: color.red, green: color.green, blue: color.blue, opacity: color.alpha)
    }
}
