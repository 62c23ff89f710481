/// An angle. Positive angles turn clockwise on screen, where y grows downwards.
public struct Angle: Hashable, Comparable, Codable, Sendable, AdditiveArithmetic {
    public var radians: Double

    public var degrees: Double {
        get { radians * 180 / .pi }
        set { radians = newValue * .pi / 180 }
    }

    public static var zero: Angle { Angle() }

    public init() { radians = 0 }
    public init(radians: Double) { self.radians = radians }
    public init(degrees: Double) { radians = degrees * .pi / 180 }

    public static func radians(_ radians: Double) -> Angle { Angle(radians: radians) }
    public static func degrees(_ degrees: Double) -> Angle { Angle(degrees: degrees) }

    public static func < (left: Angle, right: Angle) -> Bool { left.radians < right.radians }
    public static func + (left: Angle, right: Angle) -> Angle { .radians(left.radians + right.radians) }
    public static func - (left: Angle, right: Angle) -> Angle { .radians(left.radians - right.radians) }
    public static func * (angle: Angle, factor: Double) -> Angle { .radians(angle.radians * factor) }
    public static func / (angle: Angle, divisor: Double) -> Angle { .radians(angle.radians / divisor) }
    public static prefix func - (angle: Angle) -> Angle { .radians(-angle.radians) }
}
