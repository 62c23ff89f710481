extension ProjectionTransform {
    /// A turn about an axis through (0, 0, `anchorZ`), seen from a distance of 1 / `nearness`.
    init(rotationAngle angle: Double, axis: SIMD3<Double>, anchorZ: Double, nearness: Double) {
        self.init()
        let length = (axis * axis).sum().squareRoot()
        guard length > 0 else { return }
        // Quarter turns are made exact, so that they keep text and edges on whole pixels.
        func exact(_ value: Double) -> Double { abs(value - value.rounded()) < 1e-12 ? value.rounded() : value }
        let (unit, sine, cosine) = (axis / length, exact(sin(angle)), exact(cos(angle)))
        // Rodrigues' formula.
        func turned(_ v: SIMD3<Double>) -> SIMD3<Double> {
            let cross = SIMD3(unit.y * v.z - unit.z * v.y, unit.z * v.x - unit.x * v.z, unit.x * v.y - unit.y * v.x)
            let along: Double = (unit * v).sum() * (1 - cosine)
            return (v * cosine).addingProduct(cross, sine).addingProduct(unit, along)
        }
        let (x, y, origin) = (turned(SIMD3(1, 0, 0)), turned(SIMD3(0, 1, 0)), turned(SIMD3(0, 0, -anchorZ)))
        (m11, m12, m13) = (x.x, x.y, -nearness * x.z)
        (m21, m22, m23) = (y.x, y.y, -nearness * y.z)
        (m31, m32, m33) = (origin.x, origin.y, 1 - nearness * (origin.z + anchorZ))
    }

    /// The same transform with `point` as its origin.
    func about(_ point: CGPoint) -> ProjectionTransform {
        guard !isIdentity else { return self }
        let shift = CGAffineTransform(translationX: point.x, y: point.y)
        return ProjectionTransform(shift.inverted()).concatenating(self).concatenating(ProjectionTransform(shift))
    }
}

/// The nine numbers of a projection, which animate one by one.
struct MatrixData: VectorArithmetic {
    private var numbers: SIMD16<Double> = .zero

    static var zero: MatrixData { MatrixData(numbers: .zero) }
    var magnitudeSquared: Double { (numbers * numbers).sum() }

    private static var entries: [WritableKeyPath<ProjectionTransform, CGFloat>] {
        [\.m11, \.m12, \.m13, \.m21, \.m22, \.m23, \.m31, \.m32, \.m33]
    }

    private init(numbers: SIMD16<Double>) { self.numbers = numbers }

    init(_ transform: ProjectionTransform) {
        for (index, entry) in Self.entries.enumerated() { numbers[index] = transform[keyPath: entry] }
    }

    var transform: ProjectionTransform {
        var transform = ProjectionTransform()
        for (index, entry) in Self.entries.enumerated() { transform[keyPath: entry] = numbers[index] }
        return transform
    }

    static func + (left: Self, right: Self) -> Self { Self(numbers: left.numbers + right.numbers) }
    static func - (left: Self, right: Self) -> Self { Self(numbers: left.numbers - right.numbers) }
    mutating func scale(by factor: Double) { numbers *= factor }
}
