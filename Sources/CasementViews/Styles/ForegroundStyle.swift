/// The styles that one `foregroundStyle` set, and those that were in force outside it.
final class Foreground {
    fileprivate let levels: [any ShapeStyle]
    fileprivate let outer: Foreground?

    fileprivate init(levels: [any ShapeStyle], outer: Foreground?) {
        self.levels = levels
        self.outer = outer
    }
}

/// One of the levels of the foreground style, each fainter than the last unless it was given a style of its own.
public struct HierarchicalShapeStyle: ShapeStyle, Equatable {
    fileprivate let level: Int

    public func _fill(in environment: EnvironmentValues) -> _Fill {
        guard let foreground = environment.common.foreground else {
            return _Fill(.color(Theme.labels[level].rgba(in: environment)))
        }
        let last = foreground.levels.count - 1
        let style = foreground.levels[min(level, last)]
        let fade = level > last ? Theme.labelOpacities[level] / Theme.labelOpacities[last] : 1
        if type(of: style) == Color.self { return _Fill(style.fill(in: environment).opacity(fade)) }
        // A style such as `.secondary` means a level of the foreground outside the one that it sets.
        var outer = environment
        outer.common.foreground = foreground.outer
        return _Fill(style.fill(in: outer).opacity(fade))
    }
}

/// The style of text and of shapes that are given none.
public struct ForegroundStyle: ShapeStyle {
    public init() {}

    public func _fill(in environment: EnvironmentValues) -> _Fill {
        HierarchicalShapeStyle.primary._fill(in: environment)
    }
}

extension ShapeStyle where Self == HierarchicalShapeStyle {
    public static var primary: HierarchicalShapeStyle { HierarchicalShapeStyle(level: 0) }
    public static var secondary: HierarchicalShapeStyle { HierarchicalShapeStyle(level: 1) }
    public static var tertiary: HierarchicalShapeStyle { HierarchicalShapeStyle(level: 2) }
    public static var quaternary: HierarchicalShapeStyle { HierarchicalShapeStyle(level: 3) }
    public static var quinary: HierarchicalShapeStyle { HierarchicalShapeStyle(level: 4) }
}

extension ShapeStyle where Self == ForegroundStyle {
    public static var foreground: ForegroundStyle { ForegroundStyle() }
}

extension ShapeStyle {
    public var secondary: some ShapeStyle { opacity(Double(Theme.labelOpacities[1])) }
    public var tertiary: some ShapeStyle { opacity(Double(Theme.labelOpacities[2])) }
    public var quaternary: some ShapeStyle { opacity(Double(Theme.labelOpacities[3])) }
    public var quinary: some ShapeStyle { opacity(Double(Theme.labelOpacities[4])) }
}

extension EnvironmentValues {
    /// Whether `foregroundStyle` was given a second style.
    var hasSecondaryForeground: Bool { common.foreground?.levels.count ?? 0 > 1 }

    /// Goes back to the standard font, text options and foreground.
    package mutating func resetAppearance() {
        (common.foreground, common.textStyle, common.textOptions) = (nil, TextStyle(), TextOptions())
    }

    package mutating func setForeground(_ levels: [any ShapeStyle]) {
        common.foreground = levels.isEmpty ? nil : Foreground(levels: levels, outer: common.foreground)
    }
}

nonisolated extension View {
    /// Sets the style of the text, symbols and plain shapes inside.
    public func foregroundStyle(_ style: some ShapeStyle) -> some View {
        changingEnvironment(with: style) { $0.setForeground([$1]) }
    }

    public func foregroundStyle(_ primary: some ShapeStyle, _ secondary: some ShapeStyle) -> some View {
        changingEnvironment(with: (primary, secondary)) { $0.setForeground([$1.0, $1.1]) }
    }

    public func foregroundStyle(_ primary: some ShapeStyle, _ secondary: some ShapeStyle, _ tertiary: some ShapeStyle)
        -> some View
    {
        changingEnvironment(with: (primary, secondary, tertiary)) { $0.setForeground([$1.0, $1.1, $1.2]) }
    }

    /// Nil goes back to the default.
    public func foregroundColor(_ color: Color?) -> some View {
        changingEnvironment(with: color) { $0.setForeground($1.map { [$0] } ?? []) }
    }
}
