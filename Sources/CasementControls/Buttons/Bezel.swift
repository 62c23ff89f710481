/// The outline of bordered buttons.
public struct ButtonBorderShape: Equatable, Sendable {
    fileprivate let cornerRadius: CGFloat
    fileprivate var isSquare: Bool = false

    public static let automatic: ButtonBorderShape = roundedRectangle
    public static let roundedRectangle: ButtonBorderShape = roundedRectangle(radius: Theme.controlCornerRadius)
    /// A radius is cut to half of the shorter side.
    public static let capsule: ButtonBorderShape = roundedRectangle(radius: 10_000)
    public static let circle: ButtonBorderShape = ButtonBorderShape(cornerRadius: 10_000, isSquare: true)

    public static func roundedRectangle(radius: CGFloat) -> ButtonBorderShape {
        ButtonBorderShape(cornerRadius: radius.checked("a button border's radius", as: .limit))
    }
}

/// Whether a bordered button fits its label or takes the width that it is offered.
public enum ButtonSizing: Hashable, Sendable {
    case automatic, fitted, flexible
}

extension EnvironmentValues {
    @Entry fileprivate var buttonBorderShape: ButtonBorderShape = .automatic
    @Entry public fileprivate(set) var buttonSizing: ButtonSizing = .automatic

    var bezelShape: RoundedRectangle { RoundedRectangle(cornerRadius: buttonBorderShape.cornerRadius) }
}

nonisolated extension View {
    /// Sets the outline of the bordered buttons inside.
    public func buttonBorderShape(_ shape: ButtonBorderShape) -> some View {
        changingEnvironment(with: shape) { $0.buttonBorderShape = $1 }
    }

    /// Lets the bordered buttons inside take the width that they are offered.
    public func buttonSizing(_ sizing: ButtonSizing) -> some View {
        changingEnvironment(with: sizing) { $0.buttonSizing = $1 }
    }
}

enum BezelEmphasis {
    case flat, ordinary, chosen, prominent
}

/// The filled shape round the label of a button, a menu or a picker.
struct Bezel<Content: View>: View {
    let state: PressState
    var emphasis: BezelEmphasis = .ordinary
    var isDestructive: Bool = false
    @ViewBuilder let content: Content
    @Environment(\.self) private var environment: EnvironmentValues

    var body: some View {
        let size = environment.controlSize
        let isSquare = environment.buttonBorderShape.isSquare
        let padding = isSquare ? 3 : emphasis == .flat ? size.horizontalPadding * 0.6 : size.horizontalPadding
        HStack(spacing: Theme.labelIconSpacing) { content }
            .changingEnvironment(with: (foreground, size.font)) { environment, look in
                if let color = look.0 { environment.setForeground([color]) }
                if environment.font == nil { environment.font = look.1 }
            }
            .padding(EdgeInsets(top: 2, leading: padding, bottom: 2, trailing: padding))
            .frame(
                minWidth: size.height, maxWidth: environment.buttonSizing == .flexible ? .infinity : nil,
                minHeight: size.height
            )
            .background {
                environment.bezelShape.fill(fill)
                environment.bezelShape.fill(state.shade)
            }
            .dimmed(unless: environment.isEnabled)
    }

    private var foreground: Color? { emphasis == .prominent ? Theme.onAccent : isDestructive ? Theme.destructive : nil }

    private var fill: AnyShapeStyle {
        switch emphasis {
        case .flat: AnyShapeStyle(Color.clear)
        case .ordinary: AnyShapeStyle(Theme.controlFill)
        case .chosen: AnyShapeStyle(SelectionFill())
        case .prominent: isDestructive ? AnyShapeStyle(Theme.destructiveFill) : AnyShapeStyle(.tint)
        }
    }
}

/// A bordered button. The one that Return works is prominent.
struct BezelButton: View {
    let configuration: PrimitiveButtonStyleConfiguration
    var emphasis: BezelEmphasis = .ordinary
    @Environment(\.self) private var environment: EnvironmentValues

    var body: some View {
        let emphasis = environment.keyboardShortcut == .defaultAction ? .prominent : emphasis
        Pressable(ring: FocusRing(environment.bezelShape), action: configuration.trigger) { state in
            Bezel(state: state, emphasis: emphasis, isDestructive: configuration.role == .destructive) {
                configuration.label
            }
        }
    }
}
