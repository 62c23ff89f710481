/// Menus and menu items for the menu bar.
@MainActor @preconcurrency public protocol Commands {
    associatedtype Body: Commands

    @CommandsBuilder var body: Body { get }

    var _view: AnyView { get }
}

extension Commands {
    public var _view: AnyView { AnyView(LinkedBody(self) { $0.body._view }) }
}

public typealias CommandsBuilder = _PartsBuilder<any Commands>
public typealias _CommandParts = _Parts<any Commands>

extension _PartsBuilder where Kind == any Commands {
    @MainActor public static func buildExpression(_ content: some Commands) -> Parts { Parts(content._view) }
}

extension _Parts: Commands where Kind == any Commands {}

extension Group: Commands where Content == _CommandParts {
    @_disfavoredOverload
    public init(@CommandsBuilder content: () -> _CommandParts) { self.init(holding: content(), as: Content.self) }

    public var _view: AnyView { content._view }
    @_implements(Commands,Body) public typealias _CommandsBody = _CommandParts
    @_implements(Commands,body) public var _commandsBody: _CommandParts { content }
}

/// A place among the standard menus. Menus with no items are left out.
public struct CommandGroupPlacement: Equatable, Sendable {
    enum Menu: Int, CaseIterable {
        case file, edit, view, custom, window, help
    }

    let menu: Menu
    let index: Int

    public static let newItem: CommandGroupPlacement = CommandGroupPlacement(menu: .file, index: 0)
    public static let saveItem: CommandGroupPlacement = CommandGroupPlacement(menu: .file, index: 1)
    public static let importExport: CommandGroupPlacement = CommandGroupPlacement(menu: .file, index: 2)
    public static let printItem: CommandGroupPlacement = CommandGroupPlacement(menu: .file, index: 3)
    public static let appSettings: CommandGroupPlacement = CommandGroupPlacement(menu: .file, index: 4)
    public static let systemServices: CommandGroupPlacement = CommandGroupPlacement(menu: .file, index: 5)
    public static let appVisibility: CommandGroupPlacement = CommandGroupPlacement(menu: .file, index: 6)
    public static let appTermination: CommandGroupPlacement = CommandGroupPlacement(menu: .file, index: 7)
    public static let undoRedo: CommandGroupPlacement = CommandGroupPlacement(menu: .edit, index: 0)
    public static let pasteboard: CommandGroupPlacement = CommandGroupPlacement(menu: .edit, index: 1)
    public static let textEditing: CommandGroupPlacement = CommandGroupPlacement(menu: .edit, index: 2)
    public static let textFormatting: CommandGroupPlacement = CommandGroupPlacement(menu: .edit, index: 3)
    public static let toolbar: CommandGroupPlacement = CommandGroupPlacement(menu: .view, index: 0)
    public static let sidebar: CommandGroupPlacement = CommandGroupPlacement(menu: .view, index: 1)
    public static let windowSize: CommandGroupPlacement = CommandGroupPlacement(menu: .window, index: 0)
    public static let windowArrangement: CommandGroupPlacement = CommandGroupPlacement(menu: .window, index: 1)
    public static let windowList: CommandGroupPlacement = CommandGroupPlacement(menu: .window, index: 2)
    public static let singleWindowList: CommandGroupPlacement = CommandGroupPlacement(menu: .window, index: 3)
    public static let help: CommandGroupPlacement = CommandGroupPlacement(menu: .help, index: 0)
    public static let appInfo: CommandGroupPlacement = CommandGroupPlacement(menu: .help, index: 1)
}

/// The trait that says where some items go.
struct MenuContribution {
    enum Relation: Comparable {
        case before, standard, replacing, after
    }

    let placement: CommandGroupPlacement
    let relation: Relation
    /// That of a menu of the program's own.
    var title: Text?
    /// Nil if there are none.
    let items: AnyView?
}

/// A menu of the program's own, between View and Window.
public struct CommandMenu<Content: View>: Commands {
    public let body: _CommandParts

    public init(_ title: Text, @ViewBuilder content: () -> Content) {
        let placement = CommandGroupPlacement(menu: .custom, index: 0)
        body = _Parts(
            Color.clear.trait(
                MenuContribution(placement: placement, relation: .after, title: title, items: AnyView(content()))))
    }

    public init(_ titleKey: LocalizedStringKey, @ViewBuilder content: () -> Content) {
        self.init(Text(titleKey), content: content)
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, @ViewBuilder content: () -> Content) {
        self.init(Text(title), content: content)
    }
}

/// Items in one of the standard menus.
public struct CommandGroup<Content: View>: Commands {
    public let body: _CommandParts

    private init(_ relation: MenuContribution.Relation, _ placement: CommandGroupPlacement, _ content: Content) {
        let items = Content.self == EmptyView.self ? nil : AnyView(content)
        body = _Parts(Color.clear.trait(MenuContribution(placement: placement, relation: relation, items: items)))
    }

    /// Items that Casement supplies, unless the program replaces them.
    package init(standard group: CommandGroupPlacement, @ViewBuilder content: () -> Content) {
        self.init(.standard, group, content())
    }
    public init(before group: CommandGroupPlacement, @ViewBuilder addition: () -> Content) {
        self.init(.before, group, addition())
    }
    public init(after group: CommandGroupPlacement, @ViewBuilder addition: () -> Content) {
        self.init(.after, group, addition())
    }
    public init(replacing group: CommandGroupPlacement, @ViewBuilder addition: () -> Content) {
        self.init(.replacing, group, addition())
    }
}

/// No commands.
public struct EmptyCommands: Commands {
    public init() {}

    public var body: some Commands {}
}

/// Adds "Toggle Sidebar" to the View menu.
public struct SidebarCommands: Commands {
    @Environment(\.surface) private var surface: Surface?

    public init() {}

    public var body: some Commands {
        CommandGroup(standard: .sidebar) { Button("Toggle Sidebar") { surface?.sendShortcut(.function(9)) } }
    }
}
