/// An alignment guide on either axis.
package struct Guide: Equatable, Sendable {
    package enum Line: Equatable, Sendable {
        case start, center, end, firstBaseline, lastBaseline
        case custom(CustomLine)
    }

    /// Sorts of guide, for asking cheaply whether a subtree could set one.
    package struct Kinds: OptionSet, Sendable {
        package let rawValue: UInt8

        package init(rawValue: UInt8) { self.rawValue = rawValue }

        static var edges: Kinds { Kinds(rawValue: 1) }
        static var baselines: Kinds { Kinds(rawValue: 2) }
        static var custom: Kinds { Kinds(rawValue: 4) }
        static var all: Kinds { Kinds(rawValue: 7) }
    }

    package let axis: Axis
    let line: Line

    var kind: Kinds {
        switch line {
        case .start, .center, .end: .edges
        case .firstBaseline, .lastBaseline: .baselines
        case .custom: .custom
        }
    }

    /// The share of a view's length that lies before the guide by default; nil for a custom guide.
    var fraction: CGFloat? {
        switch line {
        case .start: 0
        case .center: 0.5
        case .end, .firstBaseline, .lastBaseline: 1
        case .custom: nil
        }
    }

    func defaultValue(in dimensions: @autoclosure () -> ViewDimensions, size: CGSize) -> CGFloat {
        switch line {
        case .start: 0
        case .center: size[axis] / 2
        case .end, .firstBaseline, .lastBaseline: size[axis]
        case .custom(let custom): custom.id.defaultValue(in: dimensions())
        }
    }

    /// Where the guide lies in an empty rectangle.
    func defaultValue(in size: CGSize) -> CGFloat { defaultValue(in: ViewDimensions(size: size), size: size) }

    /// The value that a container takes from the explicit values of its children.
    func combining(_ values: [CGFloat]) -> CGFloat? {
        switch line {
        case .start, .center, .end: nil
        case .firstBaseline: values.min()
        case .lastBaseline: values.max()
        case .custom: values.isEmpty ? nil : values.reduce(0, +) / CGFloat(values.count)
        }
    }
}

/// A type is only a name here, and is never asked anything off the thread that lays out.
package struct CustomLine: Equatable, @unchecked Sendable {
    let id: any AlignmentID.Type

    init(_ id: any AlignmentID.Type) { self.id = id }

    package static func == (left: CustomLine, right: CustomLine) -> Bool { left.id == right.id }
}

/// Gathers views that share a guide, and tells how much room they need together.
struct AlignedExtent {
    /// Where the guide lies from the start of the group.
    private(set) var line: CGFloat = -.infinity
    private var beyond: CGFloat = -.infinity
    private var longest: CGFloat = 0
    private var isStaggered: Bool = false

    var length: CGFloat { isStaggered && longest.isFinite ? max(line + beyond, longest) : longest }

    @inline(__always) mutating func add(length: CGFloat, guide: CGFloat) {
        // While one view both starts and ends the group, its own length is exact where a sum would not be.
        let (starts, ends) = (guide >= line, length - guide >= beyond)
        let isInside = guide <= line && length - guide <= beyond
        if !isInside { isStaggered = !(starts && ends) }
        if starts { line = guide }
        if ends { beyond = length - guide }
        if length > longest { longest = length }
    }
}
