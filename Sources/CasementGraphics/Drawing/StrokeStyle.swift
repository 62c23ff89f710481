/// How the end of an open line is drawn.
public enum CGLineCap: Int32, Sendable {
    case butt, round, square
}

/// How two segments of a line meet.
public enum CGLineJoin: Int32, Sendable {
    case miter, round, bevel
}

/// How a path is traced.
public struct StrokeStyle: Hashable, Sendable {
    public var lineWidth: CGFloat
    public var lineCap: CGLineCap
    public var lineJoin: CGLineJoin
    public var miterLimit: CGFloat
    public var dash: [CGFloat]
    public var dashPhase: CGFloat
    package var isAntialiased: Bool = true

    public init(
        lineWidth: CGFloat = 1, lineCap: CGLineCap = .butt, lineJoin: CGLineJoin = .miter, miterLimit: CGFloat = 10,
        dash: [CGFloat] = [], dashPhase: CGFloat = 0
    ) {
        lineWidth.check("a stroke's lineWidth", as: .size)
        miterLimit.check("a stroke's miterLimit", as: .limit)
        for length in dash { length.check("a stroke's dash", as: .limit) }
        dashPhase.check("a stroke's dashPhase")
        self.lineWidth = lineWidth
        self.lineCap = lineCap
        self.lineJoin = lineJoin
        self.miterLimit = miterLimit
        self.dash = dash
        self.dashPhase = dashPhase
    }
}

/// How the inside of a path is found and drawn.
public struct FillStyle: Hashable, Sendable {
    public var isEOFilled: Bool
    public var isAntialiased: Bool

    public init(eoFill: Bool = false, antialiased: Bool = true) {
        isEOFilled = eoFill
        isAntialiased = antialiased
    }
}
