/// A look for text fields.
@MainActor @preconcurrency public protocol TextFieldStyle {
    associatedtype _Body: View
    typealias _Label = _TextFieldStyleLabel

    /// `configuration` is the field with no border.
    @ViewBuilder func _body(configuration: TextField<_Label>) -> _Body
}

/// The label of a field that has been handed to a style.
public struct _TextFieldStyleLabel: View {
    let title: Text?
    let placeholder: AnyView

    public var body: some View { placeholder }
}

/// A fill and a line with round corners, which is also what `automatic` gives.
public struct RoundedBorderTextFieldStyle: TextFieldStyle {
    nonisolated public init() {}

    public func _body(configuration: TextField<_Label>) -> some View {
        configuration.environment(\.fieldCornerRadius, Theme.controlCornerRadius)
    }
}

public typealias DefaultTextFieldStyle = RoundedBorderTextFieldStyle

/// A fill and a line with square corners.
public struct SquareBorderTextFieldStyle: TextFieldStyle {
    nonisolated public init() {}

    public func _body(configuration: TextField<_Label>) -> some View {
        configuration.environment(\.fieldCornerRadius, 0)
    }
}

/// Only the text: no border, padding or focus ring.
public struct PlainTextFieldStyle: TextFieldStyle {
    nonisolated public init() {}

    public func _body(configuration: TextField<_Label>) -> some View { configuration }
}

extension TextFieldStyle where Self == RoundedBorderTextFieldStyle {
    public static var automatic: DefaultTextFieldStyle { DefaultTextFieldStyle() }
    public static var roundedBorder: RoundedBorderTextFieldStyle { RoundedBorderTextFieldStyle() }
}

extension TextFieldStyle where Self == SquareBorderTextFieldStyle {
    public static var squareBorder: SquareBorderTextFieldStyle { SquareBorderTextFieldStyle() }
}

extension TextFieldStyle where Self == PlainTextFieldStyle {
    public static var plain: PlainTextFieldStyle { PlainTextFieldStyle() }
}

extension View {
    /// Sets the style of the text fields inside.
    public func textFieldStyle(_ style: some TextFieldStyle) -> some View {
        changingEnvironment(with: style) { $0.textFieldStyle = $1 }
    }
}

extension EnvironmentValues {
    private enum TextFieldStyleKey: EnvironmentKey { static var defaultValue: (any TextFieldStyle)? { nil } }
    private enum CornerRadiusKey: EnvironmentKey { static var defaultValue: CGFloat? { Theme.controlCornerRadius } }

    /// Nil once it has been applied.
    fileprivate var textFieldStyle: (any TextFieldStyle)? {
        get { self[TextFieldStyleKey.self] }
        set { self[TextFieldStyleKey.self] = newValue }
    }

    /// Nil for a field with no border.
    var fieldCornerRadius: CGFloat? {
        get { self[CornerRadiusKey.self] }
        set { self[CornerRadiusKey.self] = newValue }
    }
}

/// A field in the environment's style.
struct StyledField: View {
    let value: FieldValue
    let kind: EditorKind
    let label: _TextFieldStyleLabel
    @Environment(\.textFieldStyle) private var style: (any TextFieldStyle)?

    var body: some View {
        if let style {
            style.applied(to: TextField(value, kind: kind, label: label))
        } else {
            FieldBody(value: value, kind: kind, label: label).id(kind)
        }
    }
}

extension TextFieldStyle {
    fileprivate func applied(to field: TextField<_Label>) -> AnyView {
        AnyView(
            StyleBody(style: Linked(self), field: field).changingEnvironment(with: ()) { environment, _ in
                (environment.textFieldStyle, environment.fieldCornerRadius) = (nil, nil)
            })
    }
}

/// Runs a style as a view, so that its state and environment work as a view's do.
private struct StyleBody<Style: TextFieldStyle>: View {
    let style: Linked<Style>
    let field: TextField<_TextFieldStyleLabel>

    var body: some View { style.value._body(configuration: field) }
}
