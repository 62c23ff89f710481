/// What a numeric parameter of the API stands for, which says what values make sense in it.
///
/// Checking a good value is a comparison or two. Everything else happens only for a bad one.
@frozen @usableFromInline package enum Quantity {
    /// An offset, a spacing or a factor, of either sign.
    case number
    /// A length, a radius or a time.
    case size
    /// A ratio, a speed or a step.
    case positive
    /// A maximum, where infinity means none.
    case limit
    /// An opacity or a colour's component. Springs overshoot 0 and 1, so there is a margin.
    case fraction
    /// The program's own data, of any magnitude.
    case amount
    /// Something that is only compared.
    case rank

    /// Beyond any window's content, and where a `Double` stops resolving a ten-thousandth of a point.
    @inlinable package static var huge: Double { 1e12 }

    @inlinable @inline(__always) package func admits(_ value: Double) -> Bool {
        switch self {
        case .number: abs(value) < Self.huge
        case .size: value >= 0 && value < Self.huge
        case .positive: value > 0 && value < Self.huge
        case .limit: value >= 0
        case .fraction: value > -1 && value <= 2
        case .amount: value.isFinite
        case .rank: !value.isNaN
        }
    }

    private var rule: String {
        switch self {
        case .number: "between -1e12 and 1e12"
        case .size: "at least 0 and below 1e12"
        case .positive: "above 0 and below 1e12"
        case .limit: "at least 0"
        case .fraction: "from 0 to 1"
        case .amount: "finite"
        case .rank: "a number"
        }
    }

    /// Reports a value that is not admitted, and returns the nearest that can stand in for it, if any can.
    @usableFromInline @inline(never) @discardableResult
    func refuse(_ value: Double, for parameter: StaticString, at place: AnyObject?) -> Double? {
        Diagnostics.reportMistake("\(parameter) is \(value), but must be \(rule)", kind: "\(parameter)", at: place)
        switch self {
        case .size, .limit: return value < 0 && value.isFinite ? 0 : nil
        case .fraction: return value.isNaN ? nil : Self.number.admits(value) ? value : value < 0 ? 0 : 1
        case .number, .positive, .amount, .rank: return nil
        }
    }
}

extension Double {
    /// Reports this number if it makes no sense as `quantity`, for code that copes with any.
    @inlinable @inline(__always) package func check(_ parameter: StaticString, as quantity: Quantity = .number) {
        if !quantity.admits(self) { quantity.refuse(self, for: parameter, at: nil) }
    }

    /// This number if it makes sense as `quantity`; otherwise, after a report, the nearest that does, or `fallback`.
    @inlinable @inline(__always)
    package func checked(_ parameter: StaticString, as quantity: Quantity = .number, else fallback: Double = 0)
        -> Double
    {
        quantity.admits(self) ? self : quantity.refuse(self, for: parameter, at: nil) ?? fallback
    }
}

extension CGFloat {
    @inlinable @inline(__always) package func check(_ parameter: StaticString, as quantity: Quantity = .number) {
        native.check(parameter, as: quantity)
    }

    @inlinable @inline(__always)
    package func checked(_ parameter: StaticString, as quantity: Quantity = .number, else fallback: CGFloat = 0)
        -> CGFloat
    {
        CGFloat(native.checked(parameter, as: quantity, else: fallback.native))
    }
}

extension CGFloat? {
    /// The same where nil is the fallback. `place` is the element or node to blame, if no body is running.
    @inlinable @inline(__always)
    package func checked(_ parameter: StaticString, as quantity: Quantity = .number, at place: AnyObject? = nil)
        -> CGFloat?
    {
        guard let self, !quantity.admits(self.native) else { return self }
        return quantity.refuse(self.native, for: parameter, at: place).map { CGFloat($0) }
    }
}

extension Int {
    @inlinable package func check(_ parameter: StaticString, as quantity: Quantity) {
        Double(self).check(parameter, as: quantity)
    }
}

extension CGPoint {
    @inlinable package var isSound: Bool { Quantity.number.admits(x.native) && Quantity.number.admits(y.native) }

    @inlinable package func checked(_ parameter: StaticString) -> CGPoint {
        CGPoint(x: x.checked(parameter), y: y.checked(parameter))
    }
}

extension CGSize {
    @inlinable package func checked(
        _ parameter: StaticString, as quantity: Quantity = .number, else fallback: CGFloat = 0
    ) -> CGSize {
        CGSize(
            width: width.checked(parameter, as: quantity, else: fallback),
            height: height.checked(parameter, as: quantity, else: fallback))
    }
}

extension CGRect {
    package func check(_ parameter: StaticString) {
        _ = (origin.checked(parameter), size.checked(parameter))
    }
}

extension Angle {
    /// A huge angle is reported but kept, since programs do turn things by the time since 1970.
    package func checked(_ parameter: StaticString) -> Angle {
        degrees.check(parameter)
        return radians.isFinite ? self : .zero
    }
}

extension ProjectionTransform {
    package func check(_ parameter: StaticString) {
        for entry in [m11, m12, m13, m21, m22, m23, m31, m32, m33] { entry.check(parameter) }
    }
}
