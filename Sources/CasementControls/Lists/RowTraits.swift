struct RowInsets { let insets: EdgeInsets? }
struct RowBackground { let view: AnyView? }
struct RowSeparator { let visibility: Visibility }
struct RowBadge { let text: Text? }
struct RowActions { let items: AnyView }
struct SelectionDisabled { let isDisabled: Bool }
struct DeleteDisabled { let isDisabled: Bool }
struct MoveDisabled { let isDisabled: Bool }
struct DeleteAction { let perform: ((IndexSet) -> Void)? }
struct MoveAction { let perform: ((IndexSet, Int) -> Void)? }

/// What lets a list work a row that is a navigation link or that opens to show more.
struct RowCommands {
    var isCurrent: Bool = false
    /// Whether it shows its destination beside the list, and so follows the selection.
    var isBeside: Bool = false
    var open: (() -> Void)?
    var isExpanded: Binding<Bool>?
}

nonisolated extension View {
    /// Replaces the margins of this row.
    public func listRowInsets(_ insets: EdgeInsets?) -> some View {
        trait(RowInsets(insets: insets?.checked("listRowInsets")))
    }

    /// Puts a view behind this row.
    public func listRowBackground<Background: View>(_ view: Background?) -> some View {
        trait(RowBackground(view: view.map { AnyView($0) }))
    }

    /// Shows or hides the line below a row.
    public func listRowSeparator(_ visibility: Visibility) -> some View { trait(RowSeparator(visibility: visibility)) }

    /// Colours the icon of a row in a sidebar.
    public func listItemTint(_ tint: Color?) -> some View { self.tint(tint) }

    /// Keeps the user from selecting this row.
    public func selectionDisabled(_ isDisabled: Bool = true) -> some View {
        trait(SelectionDisabled(isDisabled: isDisabled))
    }

    /// Keeps the user from deleting this row.
    public func deleteDisabled(_ isDisabled: Bool) -> some View { trait(DeleteDisabled(isDisabled: isDisabled)) }

    /// Keeps the user from moving this row.
    public func moveDisabled(_ isDisabled: Bool) -> some View { trait(MoveDisabled(isDisabled: isDisabled)) }

    /// Shows a note at the end of a row or a tab.
    public func badge(_ label: Text?) -> some View { trait(RowBadge(text: label)) }
    /// Zero shows nothing.
    public func badge(_ count: Int) -> some View { badge(count == 0 ? nil : Text(verbatim: String(count))) }
    public func badge(_ key: LocalizedStringKey?) -> some View { badge(key.map { Text($0) }) }
    @_disfavoredOverload
    public func badge(_ label: (some StringProtocol)?) -> some View { badge(label.map { Text($0) }) }

    /// A mouse cannot swipe, so the buttons go in the row's context menu.
    public func swipeActions(
        edge: HorizontalEdge = .trailing, allowsFullSwipe: Bool = true, @ViewBuilder content: () -> some View
    ) -> some View {
        trait(RowActions(items: AnyView(content())))
    }
}

/// Views that are made from a collection.
public protocol DynamicViewContent: View {
    associatedtype Data: Collection

    var data: Data { get }
}

extension ForEach: DynamicViewContent where Content: View {}

extension ModifiedContent: DynamicViewContent where Content: DynamicViewContent, Modifier: ViewModifier {
    public var data: Content.Data { content.data }
}

extension DynamicViewContent {
    /// Lets the user delete rows of a list: with Delete, from the context menu, or in edit mode.
    public func onDelete(perform action: ((IndexSet) -> Void)?) -> some DynamicViewContent {
        trait(DeleteAction(perform: action))
    }

    /// Lets the user reorder rows of a list: by dragging, or with Alt and the arrow keys.
    public func onMove(perform action: ((IndexSet, Int) -> Void)?) -> some DynamicViewContent {
        trait(MoveAction(perform: action))
    }
}

extension Member {
    var deletion: (perform: (IndexSet) -> Void, row: Row)? {
        guard trait(DeleteDisabled.self)?.isDisabled != true, let (action, row) = loopTrait(DeleteAction.self) else {
            return nil
        }
        return action.perform.map { ($0, row) }
    }

    var movement: (perform: (IndexSet, Int) -> Void, row: Row)? {
        guard trait(MoveDisabled.self)?.isDisabled != true, let (action, row) = loopTrait(MoveAction.self) else {
            return nil
        }
        return action.perform.map { ($0, row) }
    }
}
