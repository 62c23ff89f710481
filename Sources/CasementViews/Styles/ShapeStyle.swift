/// A colour, a gradient or anything else that paints a shape.
public protocol ShapeStyle: Sendable {
    associatedtype Resolved: ShapeStyle = Never

    /// The style that this one stands for in an environment.
    func resolve(in environment: EnvironmentValues) -> Resolved

    func _fill(in environment: EnvironmentValues) -> _Fill
}

/// A style as the layout tree takes it.
public struct _Fill {
    let value: Fill

    package init(_ value: Fill) { self.value = value }
}

extension ShapeStyle {
    public func _fill(in environment: EnvironmentValues) -> _Fill { resolve(in: environment)._fill(in: environment) }

    package func fill(in environment: EnvironmentValues) -> Fill { _fill(in: environment).value }

    @_disfavoredOverload
    public func opacity(_ opacity: Double) -> some ShapeStyle {
        FadedStyle(base: self, opacity: opacity.checked("a style's opacity", as: .fraction))
    }
}

extension ShapeStyle where Resolved == Never {
    public func resolve(in environment: EnvironmentValues) -> Never {
        fatalError("\(Self.self) resolves to no other style")
    }
}

extension Never: ShapeStyle {}

/// A style whose type is hidden.
public struct AnyShapeStyle: ShapeStyle, ComparesAsInput {
    private let base: any ShapeStyle

    public init(_ style: some ShapeStyle) { base = style }

    public func _fill(in environment: EnvironmentValues) -> _Fill { base._fill(in: environment) }

    package func isSameInput(as other: AnyShapeStyle) -> Bool {
        func open<Style: ShapeStyle>(_ style: Style) -> Bool {
            (other.base as? Style).map { CasementViews.isSameInput(style, $0) } ?? false
        }
        return open(base)
    }
}

private struct FadedStyle<Base: ShapeStyle>: ShapeStyle {
    let base: Base
    let opacity: Double

    func _fill(in environment: EnvironmentValues) -> _Fill { _Fill(base.fill(in: environment).opacity(Float(opacity))) }
}

/// A fill that has been worked out already.
struct FixedStyle: ShapeStyle {
    private let value: Fill

    init(_ value: Fill) { self.value = value }

    func _fill(in environment: EnvironmentValues) -> _Fill { _Fill(value) }
}

/// The style of a link in text: the tint if one is set.
package struct LinkStyle: ShapeStyle {
    package init() {}

    package func _fill(in environment: EnvironmentValues) -> _Fill {
        _Fill(environment[TintShapeStyle.Key.self] ?? Theme.link.fill(in: environment))
    }
}

/// What lies behind a selected row: a pale version of the tint, if one is set.
package struct SelectionFill: ShapeStyle {
    package init() {}

    package func _fill(in environment: EnvironmentValues) -> _Fill {
        let strength: Float = environment.colorScheme == .light ? 0.2 : 0.36
        return _Fill(environment[TintShapeStyle.Key.self]?.opacity(strength) ?? Theme.selection.fill(in: environment))
    }
}

/// The style behind content: the window's colour, unless `backgroundStyle(_:)` has set another.
public struct BackgroundStyle: ShapeStyle {
    fileprivate enum Key: EnvironmentKey {
        static var defaultValue: Fill? { nil }
    }

    public init() {}

    public func _fill(in environment: EnvironmentValues) -> _Fill {
        _Fill(environment[Key.self] ?? Theme.window.fill(in: environment))
    }
}

/// The style that marks controls as chosen or active: the accent colour, unless `tint(_:)` has set another.
public struct TintShapeStyle: ShapeStyle {
    fileprivate enum Key: EnvironmentKey {
        static var defaultValue: Fill? { nil }
    }

    public init() {}

    public func _fill(in environment: EnvironmentValues) -> _Fill {
        _Fill(environment[Key.self] ?? Color.accentColor.fill(in: environment))
    }
}

extension ShapeStyle where Self == BackgroundStyle {
    public static var background: BackgroundStyle { BackgroundStyle() }
}

extension ShapeStyle where Self == TintShapeStyle {
    public static var tint: TintShapeStyle { TintShapeStyle() }
}

extension ShapeStyle where Self == Color {
    public static var selection: Color { .accentColor }
    public static var windowBackground: Color { Theme.window }
    public static var fill: Color { Theme.labels[3] }
    public static var link: Color { Theme.link }
    public static var placeholder: Color { Theme.labels[2] }
}

nonisolated extension View {
    /// Sets what `.background` stands for inside.
    public func backgroundStyle(_ style: some ShapeStyle) -> some View {
        changingEnvironment(with: style) { $0[BackgroundStyle.Key.self] = $1.fill(in: $0) }
    }

    /// Sets the colour that marks the controls inside as chosen or active.
    public func tint<Style: ShapeStyle>(_ tint: Style?) -> some View { tinted(tint) }

    @_disfavoredOverload
    public func tint(_ tint: Color?) -> some View { tinted(tint) }

    private func tinted<Style: ShapeStyle>(_ tint: Style?) -> some View {
        changingEnvironment(with: tint) { environment, tint in
            environment[TintShapeStyle.Key.self] = tint?.fill(in: environment)
        }
    }
}
