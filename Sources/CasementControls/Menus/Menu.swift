/// A button that opens a menu. Inside another menu, it is a submenu.
public struct Menu<Label: View, Content: View>: View {
    private let content: Content
    private let label: Label
    private var primaryAction: (() -> Void)?
    @Environment(\.controlContext) private var context: ControlContext

    public init(@ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label) {
        self.content = content()
        self.label = label()
    }

    /// A button that runs `primaryAction`, with the menu on an arrow beside it.
    public init(
        @ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label, primaryAction: @escaping () -> Void
    ) {
        self.init(content: content, label: label)
        self.primaryAction = primaryAction
    }

    public var body: some View {
        switch context {
        case .menu: Submenu(label: _StylePart(label), content: AnyView(content))
        case .closedMenu: content
        case .window, .alert:
            HStack(spacing: 1) {
                if let primaryAction { Button(action: { primaryAction() }, label: { label }) }
                MenuButton(label: _StylePart(primaryAction == nil ? label : nil), content: AnyView(content))
            }
        }
    }
}

extension Menu where Label == Text {
    public init(_ titleKey: LocalizedStringKey, @ViewBuilder content: () -> Content) {
        self.init(content: content) { Text(titleKey) }
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, @ViewBuilder content: () -> Content) {
        self.init(content: content) { Text(title) }
    }

    public init(
        _ titleKey: LocalizedStringKey, @ViewBuilder content: () -> Content, primaryAction: @escaping () -> Void
    ) {
        self.init(content: content, label: { Text(titleKey) }, primaryAction: primaryAction)
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, @ViewBuilder content: () -> Content, primaryAction: @escaping () -> Void)
    {
        self.init(content: content, label: { Text(title) }, primaryAction: primaryAction)
    }
}

extension Menu where Label == CasementViews.Label<Text, Image> {
    public init(_ titleKey: LocalizedStringKey, systemImage: String, @ViewBuilder content: () -> Content) {
        self.init(content: content) { Label(titleKey, systemImage: systemImage) }
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, systemImage: String, @ViewBuilder content: () -> Content) {
        self.init(content: content) { Label(title, systemImage: systemImage) }
    }
}

private struct MenuButton: View {
    let label: _StylePart
    let content: AnyView
    @Environment(\.self) private var environment: EnvironmentValues

    var body: some View {
        MenuOpener(content: content) { state in
            if environment.menuLook == .borderless {
                HStack(spacing: 4) { face }.dimmed(unless: environment.isEnabled).contentShape(Rectangle())
                    .controlFont()
            } else {
                Bezel(state: state, emphasis: environment.menuLook == .flat ? .flat : .ordinary) { face }
            }
        }
        .semantics(.menu)
        .answeringShortcuts(of: content)
    }

    @ViewBuilder private var face: some View {
        label
        if environment.menuIndicatorVisibility != .hidden { Glyph(.down, side: 10) }
    }
}

/// Opens a menu below itself as soon as the button goes down, so that one stroke can choose from it.
struct MenuOpener<Face: View>: View {
    let content: AnyView
    var onKey: (KeyEvent) -> Bool = { _ in false }
    @ViewBuilder let face: (PressState) -> Face
    @State private var isOpen: Bool = false
    @State private var isFromKeyboard: Bool = false
    @State private var isHovered: Bool = false
    @Environment(\.self) private var environment: EnvironmentValues

    var body: some View {
        HStack { face(PressState(isPressed: isOpen, isHovered: isHovered && environment.isEnabled)) }
            .onPointerDrag {
                if $0.phase == .began {
                    isOpen = true
                    isFromKeyboard = false
                }
            }
            .onHover { isHovered = $0 }
            .focusTarget(ring: FocusRing(environment.bezelShape), onKey: handle)
            .popup(isPresented: $isOpen, placement: PopupPlacement(gap: 2, isAtLeastAsWideAsAnchor: true)) {
                MenuList(startsOnFirstItem: isFromKeyboard, content: content)
            }
    }

    private func handle(_ event: KeyEvent) -> Bool {
        if onKey(event) { return true }
        guard [.space, .return, .downArrow].contains(event.key), !event.chord.contains(.command) else { return false }
        isOpen = true
        isFromKeyboard = true
        return true
    }
}

extension View {
    /// Keeps the shortcuts of a menu's items working while it is closed.
    func answeringShortcuts(of menu: some View) -> some View {
        background {
            ZStack { menu.presented(in: .closedMenu) }
                .frame(width: 0, height: 0)
                .opacity(0)
                .allowsHitTesting(false)
                .accessibilityHidden(true)
        }
    }
}
