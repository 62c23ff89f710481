/// Items of a toolbar.
@MainActor @preconcurrency public protocol ToolbarContent {
    associatedtype Body: ToolbarContent

    @ToolbarContentBuilder var body: Body { get }

    var _view: AnyView { get }
}

extension ToolbarContent {
    public var _view: AnyView { AnyView(LinkedBody(self) { $0.body._view }) }
}

public typealias CustomizableToolbarContent = ToolbarContent
public typealias ToolbarContentBuilder = _PartsBuilder<any ToolbarContent>
public typealias _ToolbarParts = _Parts<any ToolbarContent>

extension _Parts: ToolbarContent where Kind == any ToolbarContent {}

extension _PartsBuilder where Kind == any ToolbarContent {
    @MainActor public static func buildExpression(_ content: some ToolbarContent) -> Parts { Parts(content._view) }
}

extension Group: ToolbarContent where Content == _ToolbarParts {
    @_disfavoredOverload
    public init(@ToolbarContentBuilder content: () -> _ToolbarParts) { self.init(holding: content(), as: Content.self) }

    public var _view: AnyView { content._view }
    @_implements(ToolbarContent,Body) public typealias _ToolbarBody = _ToolbarParts
    @_implements(ToolbarContent,body) public var _toolbarBody: _ToolbarParts { content }
}

/// Where an item goes: in a window's toolbar, or in the row at the foot of a sheet.
public struct ToolbarItemPlacement: Equatable, Sendable {
    enum Zone: Comparable {
        case sidebarToggle, back, leading, title, centre, destructive, trailing, cancellation, confirmation, search
    }

    let zone: Zone

    public static let automatic: ToolbarItemPlacement = ToolbarItemPlacement(zone: .trailing)
    public static let navigation: ToolbarItemPlacement = ToolbarItemPlacement(zone: .leading)
    public static let principal: ToolbarItemPlacement = ToolbarItemPlacement(zone: .centre)
    public static let status: ToolbarItemPlacement = principal
    public static let primaryAction: ToolbarItemPlacement = automatic
    public static let secondaryAction: ToolbarItemPlacement = automatic
    public static let bottomBar: ToolbarItemPlacement = automatic
    public static let destructiveAction: ToolbarItemPlacement = ToolbarItemPlacement(zone: .destructive)
    /// In a sheet, Escape works it.
    public static let cancellationAction: ToolbarItemPlacement = ToolbarItemPlacement(zone: .cancellation)
    /// In a sheet, Return works it.
    public static let confirmationAction: ToolbarItemPlacement = ToolbarItemPlacement(zone: .confirmation)
    public static let navigationBarLeading: ToolbarItemPlacement = navigation
    public static let navigationBarTrailing: ToolbarItemPlacement = automatic
    public static let topBarLeading: ToolbarItemPlacement = navigation
    public static let topBarTrailing: ToolbarItemPlacement = automatic

    static let sidebarToggle: ToolbarItemPlacement = ToolbarItemPlacement(zone: .sidebarToggle)
    static let back: ToolbarItemPlacement = ToolbarItemPlacement(zone: .back)
    static let search: ToolbarItemPlacement = ToolbarItemPlacement(zone: .search)
}

/// Views in a toolbar.
public struct ToolbarItemGroup<Content: View>: ToolbarContent {
    public let body: _ToolbarParts

    public init(placement: ToolbarItemPlacement = .automatic, @ViewBuilder content: () -> Content) {
        body = _Parts(content().inToolbar(zone: placement.zone))
    }
}

/// A view in a toolbar.
public struct ToolbarItem<ID, Content: View>: ToolbarContent {
    public let body: _ToolbarParts

    public init(placement: ToolbarItemPlacement = .automatic, @ViewBuilder content: () -> Content) where ID == Void {
        body = _Parts(content().inToolbar(zone: placement.zone))
    }

    public init(id: String, placement: ToolbarItemPlacement = .automatic, @ViewBuilder content: () -> Content)
    where ID == String {
        body = _Parts(content().id(id).inToolbar(zone: placement.zone))
    }
}

extension View {
    fileprivate func inToolbar(zone: ToolbarItemPlacement.Zone) -> some View {
        changingEnvironment(with: zone) { environment, zone in
            guard environment.dialogBar == nil else {
                environment.keyboardShortcut =
                    zone == .confirmation ? .defaultAction : zone == .cancellation ? .cancelAction : nil
                return
            }
            environment.menuLook = .flat
            environment.controlSize = .large
            environment.areLabelsHidden = true
            environment.setStyle(AccessoryBarButtonStyle()) { $0.makeBody(configuration: $1) }
            environment.setStyle(ButtonToggleStyle(restingEmphasis: .flat)) { $0.makeBody(configuration: $1) }
            environment.setStyle(ToolbarLabelStyle()) { $0.makeBody(configuration: $1) }
        }
        .trait(zone)
    }
}

/// The icon, with the title as its tooltip.
private struct ToolbarLabelStyle: LabelStyle {
    func makeBody(configuration: Configuration) -> some View {
        let icon = IconOnlyLabelStyle().makeBody(configuration: configuration).font(.title3)
        if let title = configuration.title.text { icon.help(title) } else { icon }
    }
}
