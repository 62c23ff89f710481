/// Turns clicks and keys in a list into changes of its selection and its data.
@MainActor final class ListController: ElementBound {
    /// What the rows show besides the selection.
    struct Marks: Equatable {
        /// The row that keys act on.
        var cursor: ListRows.Key?
        var isKeyboardInUse: Bool = false
        /// The row beside which dragged rows would go.
        var dropRow: Member.ID?
        var dropsBelow: Bool = false
    }

    let index: MemberIndex = MemberIndex()
    let marks: StateStorage<Marks> = StateStorage(Marks())
    var selection: ListSelection?
    var isFocused: Bool = false
    weak var element: _Element?
    private let typeAhead: TypeAhead
    private var cursor: ListRows.Place?
    /// The fixed end of a range that Shift extends.
    private var anchor: ListRows.Place?
    /// Whether the user has parted the cursor from the selection, with Ctrl.
    private var isCursorApart: Bool = false
    private var press: (member: Member, place: ListRows.Place, start: CGPoint, destination: Int?)?

    init(_ element: _Element) { (self.element, typeAhead) = (element, TypeAhead(clock: element.graph.clock)) }

    var rows: ListRows { ListRows(index: index, selection: selection) }
    private var environment: EnvironmentValues { element?.environment ?? EnvironmentValues() }

    func isSelected(_ key: ListRows.Key) -> Bool { key.isSelectable && selection?.contains(key.value) == true }

    private func mark(_ change: (inout Marks) -> Void) {
        var new = marks.value
        change(&new)
        marks.set(new, transaction: Transaction())
    }

    private func reveal(_ position: Int) {
        if let element { index.reveal(position, within: element) }
    }

    // MARK: Selecting

    /// Where the cursor or the anchor is now, unless the selection has since gone elsewhere.
    private func remembered(_ place: ListRows.Place?) -> ListRows.Place? {
        guard let place, selection == nil || isCursorApart || isSelected(place.key) else { return nil }
        return rows.find(place)
    }

    private var firstSelected: ListRows.Place? {
        selection?.all().isEmpty == false ? rows.first(where: isSelected) : nil
    }

    /// The row that keys move from.
    private var current: ListRows.Place? { remembered(cursor) ?? firstSelected }

    /// The row that keys delete or reorder: in a list with a selection, only a selected one.
    private var subject: ListRows.Place? {
        guard let current else { return nil }
        return selection == nil || isSelected(current.key) ? current : firstSelected
    }

    private func move(to place: ListRows.Place, modifiers: EventModifiers, isKey: Bool) {
        let start = remembered(anchor) ?? current ?? place
        let extends = modifiers.contains(.shift) && selection?.isMultiple == true
        cursor = place
        anchor = extends ? start : place
        isCursorApart = modifiers.contains(.command) && selection?.isMultiple == true
        mark {
            $0.cursor = place.key
            $0.isKeyboardInUse = isKey
        }
        if isKey { reveal(place.position) }
        guard let selection, place.key.isSelectable else { return }
        if extends {
            select(from: start, to: place)
        } else if !modifiers.contains(.command) || isKey && !selection.isMultiple {
            select([place.key.value])
        } else if !isKey {
            toggle(place.key)
        }
    }

    /// For a click below the last row.
    func deselect() {
        isCursorApart = false
        select([])
    }

    private func select(from start: ListRows.Place, to end: ListRows.Place) {
        select(rows.places(from: start, to: end).filter(\.key.isSelectable).map(\.key.value))
    }

    private func toggle(_ key: ListRows.Key) {
        let others = selection?.isMultiple == true ? selection?.all().filter { $0 != key.value } ?? [] : []
        isCursorApart = selection?.isMultiple == true
        select(isSelected(key) ? others : others + [key.value])
    }

    private func select(_ values: [AnyHashable]) {
        guard let selection else { return }
        if values.count != 1 || !selection.contains(values[0]) { environment.navigationScope?.selectionDidChange() }
        selection.replace(values)
    }

    /// The rows that an action on `place` means: all that are selected if it is, and otherwise it alone.
    private func targets(_ place: ListRows.Place) -> [Member] {
        var places = [place]
        if isSelected(place.key), selection?.all().count != 1 {
            places = []
            rows.visit(0..<index.count) {
                if isSelected($0.key) { places.append($0) }
                return true
            }
        }
        return places.compactMap(rows.member)
    }

    // MARK: Acting

    private func activate(_ place: ListRows.Place) -> Bool {
        if let primary = environment.selectionActions?.primary, let selection {
            primary(selection.all())
        } else if let commands = rows.member(at: place)?.trait(RowCommands.self) {
            if let open = commands.open { open() } else { commands.isExpanded?.wrappedValue.toggle() }
        } else {
            return false
        }
        return true
    }

    @discardableResult private func delete(_ place: ListRows.Place) -> Bool {
        guard let place = rows.find(place) else { return false }
        let deletions = targets(place).compactMap(\.deletion)
        guard !deletions.isEmpty else { return false }
        // The last loop goes first, since emptying one may remove its section and renumber those after it.
        var offsets = Dictionary(grouping: deletions.map(\.row), by: \.loop).mapValues { IndexSet($0.map(\.offset)) }
        for (perform, row) in deletions.reversed() {
            if let due = offsets.removeValue(forKey: row.loop) { perform(due) }
        }
        // The cursor goes to the row that takes the place of the deleted one.
        element?.graph.afterLayout { [self] in
            guard element?.isMounted == true, rows.find(place) == nil else { return }
            if isSelected(place.key) { select([]) }
            let next = index.members(at: place.position).compactMap(rows.key).first
            guard marks.value.isKeyboardInUse,
                let heir = next.map({ ListRows.Place(key: $0, position: place.position) }) ?? rows.place(-1, from: nil)
            else { return }
            move(to: heir, modifiers: [], isKey: true)
        }
        return true
    }

    /// `destination` gets the offsets of the rows that would move.
    @discardableResult private func reorder(_ place: ListRows.Place, destination: (IndexSet) -> Int) -> Bool {
        guard let place = rows.find(place), let (perform, row) = rows.member(at: place)?.movement else { return false }
        let offsets = IndexSet(
            targets(place).compactMap(\.movement).filter { $0.row.loop == row.loop }.map(\.row.offset))
        let to = destination(offsets)
        guard (0...row.count).contains(to) else { return true }
        perform(offsets, to)
        element?.graph.afterLayout { [self] in
            if element?.isMounted == true, let moved = rows.find(place) { reveal(moved.position) }
        }
        return true
    }

    // MARK: The pointer

    func handle(_ drag: PointerDrag) {
        let hit = index.shown.first { $0.frame.minY <= drag.location.y && drag.location.y < $0.frame.maxY }
        switch drag.phase {
        case .began:
            guard let member = hit?.member, let place = rows.place(of: member) else { return }
            press = (member, place, drag.location, nil)
            // Pressing one of several selected rows may be the start of dragging them all.
            if !isSelected(place.key) || !drag.modifiers.chord.isEmpty {
                move(to: place, modifiers: drag.modifiers.chord, isKey: false)
            }
        case .moved:
            guard let press, let source = press.member.movement?.row,
                press.destination != nil || press.start.distance(to: drag.location) > Theme.clickSlop / 2
            else { return }
            aim(at: drag.location.y, in: source.loop)
        case .ended, .cancelled:
            mark { $0.dropRow = nil }
            guard let press = press.take(), drag.phase == .ended else { return }
            if let destination = press.destination {
                reorder(press.place) { _ in destination }
            } else if drag.modifiers.chord.isEmpty {
                move(to: press.place, modifiers: [], isKey: false)
                if drag.clickCount == 2 {
                    _ = activate(press.place)
                } else {
                    press.member.trait(RowCommands.self)?.open?()
                }
            }
        }
    }

    private func aim(at y: CGFloat, in loop: UInt64) {
        let candidates = index.shown.filter { $0.member.loopTrait(MoveAction.self)?.row.loop == loop }
        guard let (member, frame) = candidates.min(by: { abs($0.frame.midY - y) < abs($1.frame.midY - y) }),
            let offset = member.loopTrait(MoveAction.self)?.row.offset
        else { return }
        let isBelow = y > frame.midY
        press?.destination = offset + (isBelow ? 1 : 0)
        mark {
            $0.dropRow = member.id
            $0.dropsBelow = isBelow
        }
        if let position = index.position(of: member) { reveal(position + (isBelow ? 1 : -1)) }
    }

    // MARK: The context menu

    /// Selects the row at a point, or takes the cursor's, and returns its menu.
    func menu(at point: CGPoint?) -> RowMenu? {
        let key = current?.key
        let hit = index.shown.first { row in
            point.map(row.frame.contains) ?? (key != nil && rows.key(of: row.member) == key)
        }
        guard let (member, frame) = hit, let place = rows.place(of: member) else { return nil }
        let shared = environment.selectionActions
        let own = member.trait(ContextMenuTrait.self)?.items()
        let actions = member.traits(RowActions.self).map(\.items)
        guard shared != nil || own != nil || !actions.isEmpty || member.deletion != nil else { return nil }
        if !isSelected(place.key), !environment.isInSidebar { move(to: place, modifiers: [], isKey: false) }
        let values = isSelected(place.key) ? selection?.all() ?? [] : [place.key.value]
        let items = Group {
            Section { own ?? shared?.menu(values) }
            ForEach(actions.indices, id: \.self) { actions[$0] }
            if member.deletion != nil, own == nil, actions.isEmpty {
                Button("Delete", role: .destructive) { self.delete(place) }
            }
        }
        // A row that is only a disabled control still has a menu.
        var surroundings = own == nil && actions.isEmpty ? environment : member.environment
        surroundings.isEnabled = environment.isEnabled
        let belowRow = CGPoint(x: frame.minX + Theme.padding, y: frame.maxY)
        return RowMenu(
            items: AnyView(items), environment: surroundings,
            place: ContextMenuPlace(point: point ?? belowRow, isFromKeyboard: point == nil))
    }

    // MARK: Keys

    func handle(_ event: KeyEvent) -> Bool {
        if event.matches("a", .command) { return selectAll() }
        if event.matches(.upArrow, .option) { return moveRows { ($0.first ?? 0) - 1 } }
        if event.matches(.downArrow, .option) { return moveRows { ($0.last ?? 0) + 2 } }
        if event.chord.contains(.option) || event.matches(.space) && typeAhead.isUnderWay { return false }
        let page = max(1, index.shown.count - 2)
        let reached: ListRows.Place?
        switch event.key {
        case .downArrow: reached = rows.place(1, from: current)
        case .upArrow: reached = rows.place(-1, from: current)
        case .pageDown: reached = rows.place(page, from: current)
        case .pageUp: reached = rows.place(-page, from: current)
        case .home: reached = rows.place(1, from: nil)
        case .end: reached = rows.place(-1, from: nil)
        default: return act(on: event)
        }
        guard let reached else { return false }
        go(to: reached, modifiers: event.chord)
        return true
    }

    /// Takes a key that no shortcut has wanted.
    func type(_ event: KeyEvent) -> Bool {
        guard isFocused, typeAhead.take(event) else { return false }
        if let found = typeAhead.find(among: rows, from: current) { go(to: found, modifiers: []) }
        return true
    }

    private func go(to place: ListRows.Place, modifiers: EventModifiers) {
        move(to: place, modifiers: modifiers, isKey: true)
        if let commands = rows.member(at: place)?.trait(RowCommands.self), commands.isBeside { commands.open?() }
    }

    private func selectAll() -> Bool {
        guard selection?.isMultiple == true, let first = rows.place(1, from: nil), let last = rows.place(-1, from: nil)
        else { return false }
        select(from: first, to: last)
        return true
    }

    private func moveRows(destination: (IndexSet) -> Int) -> Bool {
        subject.map { reorder($0, destination: destination) } ?? false
    }

    private func act(on event: KeyEvent) -> Bool {
        let keys: [KeyEquivalent] = [.space, .return, .delete, .deleteForward, .leftArrow, .rightArrow]
        guard keys.contains(event.key), let place = current else { return false }
        mark { $0.isKeyboardInUse = true }
        if event.matches(.space, .command) {
            toggle(place.key)
            return true
        }
        guard event.chord.isEmpty else { return false }
        switch event.key {
        case .space, .return: return activate(place)
        case .delete, .deleteForward: return subject.map(delete) ?? false
        default:
            let isExpanded = rows.member(at: place)?.trait(RowCommands.self)?.isExpanded
            isExpanded?.wrappedValue = (event.key == .rightArrow) == (environment.layoutDirection == .leftToRight)
            return isExpanded != nil
        }
    }
}

/// The context menu of one row.
struct RowMenu {
    let items: AnyView
    /// That of the place where the items were written.
    let environment: EnvironmentValues
    let place: ContextMenuPlace
}
