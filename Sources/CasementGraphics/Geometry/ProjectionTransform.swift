/// A 3×3 matrix that maps the row vector (x, y, 1), and so can show perspective.
public struct ProjectionTransform: Hashable, Sendable {
    public var m11: CGFloat = 1
    public var m12: CGFloat = 0
    public var m13: CGFloat = 0
    public var m21: CGFloat = 0
    public var m22: CGFloat = 1
    public var m23: CGFloat = 0
    public var m31: CGFloat = 0
    public var m32: CGFloat = 0
    public var m33: CGFloat = 1

    public init() {}

    public init(_ t: CGAffineTransform) {
        (m11, m12, m21, m22, m31, m32) = (t.a, t.b, t.c, t.d, t.tx, t.ty)
    }

    public var isIdentity: Bool { self == ProjectionTransform() }
    public var isAffine: Bool { m13 == 0 && m23 == 0 && m33 == 1 }

    /// The same mapping without perspective, if it has none.
    package var affine: CGAffineTransform? {
        isAffine ? CGAffineTransform(a: m11, b: m12, c: m21, d: m22, tx: m31, ty: m32) : nil
    }

    /// This transform followed by `next`.
    public func concatenating(_ next: ProjectionTransform) -> ProjectionTransform {
        var result = self
        (result.m11, result.m12, result.m13) = next.multiplying(m11, m12, m13)
        (result.m21, result.m22, result.m23) = next.multiplying(m21, m22, m23)
        (result.m31, result.m32, result.m33) = next.multiplying(m31, m32, m33)
        return result
    }

    /// Inverts the matrix, or leaves it and returns false if it has no inverse.
    public mutating func invert() -> Bool {
        let m = self
        let (c1, c2, c3) = (m22 * m33 - m23 * m32, m23 * m31 - m21 * m33, m21 * m32 - m22 * m31)
        let determinant: CGFloat = m11 * c1 + m12 * c2 + m13 * c3
        guard determinant != 0, determinant.isFinite else { return false }
        (m11, m21, m31) = (c1 / determinant, c2 / determinant, c3 / determinant)
        m12 = (m.m13 * m.m32 - m.m12 * m.m33) / determinant
        m22 = (m.m11 * m.m33 - m.m13 * m.m31) / determinant
        m32 = (m.m12 * m.m31 - m.m11 * m.m32) / determinant
        m13 = (m.m12 * m.m23 - m.m13 * m.m22) / determinant
        m23 = (m.m13 * m.m21 - m.m11 * m.m23) / determinant
        m33 = (m.m11 * m.m22 - m.m12 * m.m21) / determinant
        return true
    }

    /// The inverse, or this transform if it has none.
    public func inverted() -> ProjectionTransform {
        var inverse = self
        _ = inverse.invert()
        return inverse
    }

    fileprivate func multiplying(_ x: CGFloat, _ y: CGFloat, _ w: CGFloat) -> (CGFloat, CGFloat, CGFloat) {
        let first: CGFloat = x * m11 + y * m21 + w * m31
        let second: CGFloat = x * m12 + y * m22 + w * m32
        let third: CGFloat = x * m13 + y * m23 + w * m33
        return (first, second, third)
    }
}

extension CGPoint {
    public func applying(_ transform: ProjectionTransform) -> CGPoint {
        let (x, y, w) = transform.multiplying(x, y, 1)
        // A point behind the eye goes far away instead of through infinity to the other side.
        let depth = Swift.max(w, 1e-6)
        return CGPoint(x: x / depth, y: y / depth)
    }
}

extension CGRect {
    package func applying(_ transform: ProjectionTransform) -> CGRect {
        CGRect(enclosing: corners.map { $0.applying(transform) })
    }
}
