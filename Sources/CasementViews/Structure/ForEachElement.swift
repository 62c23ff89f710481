/// A row of a `ForEach`, apart from its types: code that knows them looks them up at each use.
private class RowElement: _Element {
    @exclusivity(unchecked) final var offset: Int = 0
    /// For a row that is several slots: those that the lazy container is showing.
    @exclusivity(unchecked) final var heldSlots: [ObjectIdentifier] = []
}

/// Keeps the rows of a `ForEach` that have been asked for, and matches them to new data by identity.
final class ForEachElement<Data: RandomAccessCollection, ID: Hashable, Content: View>: _Element {
    private final class Row: RowElement {
        let id: ID

        init(id: ID, offset: Int, at site: _Site) {
            self.id = id
            super.init(at: site)
            self.offset = offset
        }

        private var owner: ForEachElement { unsafeDowncast(parent!, to: ForEachElement.self) }

        override func isOneSlot(exact: Bool) -> Bool { owner.slotsPerRow(exact: exact) == 1 }

        override func describe(member: inout Member, reachedThrough child: _Element) {
            let owner = owner
            member.add(
                row: Member.Row(
                    id: id, offset: offset, loop: owner.identity, count: owner.count,
                    isOneView: owner.rowCount == .exactly(1), idAtOffset: owner.id))
        }

        override func refresh() {
            isDirty = false
            graph.bodyEvaluations += 1
            let owner = owner
            owner.rowViews = nil
            show(tracking { owner.loop.makeRow(owner.loop, offset) })
        }
    }

    @exclusivity(unchecked) private var loop: Loop<Data, ID, Content>
    @exclusivity(unchecked) private var count: Int = 0
    /// The rows that exist, in order.
    @exclusivity(unchecked) private var rows: [RowElement] = []
    /// Nil once a row has gone, moved or run by itself, as each new one does.
    @exclusivity(unchecked) private var rowViews: RowViews<Content>?
    /// Where each row's slots start, and where the last ends, if rows differ in how many they have.
    private var slotStarts: [Int]?
    /// The keys in the vault that each released row left behind.
    private var savedKeys: [ID: [UInt64]] = [:]
    private lazy var rowCount: _ViewCount = .of(Content.self)
    /// A range has none, and members repeat only if the rows that they come from do.
    @exclusivity(unchecked) private var looksForDuplicates: Bool =
        Data.self != Range<Int>.self && Data.Element.self != Member.self
    /// Those that a lazy container has asked for lately.
    private lazy var recentRows: SeenRows = SeenRows(capacity: 256)

    init(_ view: ForEach<Data, ID, Content>, at site: _Site) {
        loop = view.loop
        super.init(at: site)
        if let saved = takeSavedState() { savedKeys = saved as? [ID: [UInt64]] ?? [:] }
    }

    private func id(at offset: Int) -> ID { loop.findID(loop, offset) }
    private func id(of row: RowElement) -> ID { unsafeDowncast(row, to: Row.self).id }

    // MARK: Updating

    override func update(from pointer: UnsafeRawPointer) {
        let old = loop
        loop = pointer.assumingMemoryBound(to: ForEach<Data, ID, Content>.self).pointee.loop
        // A collection whose reads are tracked, such as a binding, can change while its value stays the same.
        if isNew || reader != nil || !isSameInput(old.data, loop.data) { matchRowsToData() }
        refreshRows()
    }

    override func refresh() {
        matchRowsToData()
        refreshRows()
    }

    /// Watching for observable objects costs more than a simple row, so rows are watched all together until one reads any.
    private func refreshRows() {
        let rows = rows
        guard isMounted, rows.count > 2, !isOfObservingType, !rows[0].isOfObservingType else {
            for row in rows { row.refresh() }
            return
        }
        if hasChildThatReads { for row in rows { row.prepareToRun() } }
        graph.bodyEvaluations += rows.count
        let changed = tracking(isFresh: false) { remakeViews(of: rows) }
        guard let views = rowViews else { return }
        for position in changed { rows[position].show(at: views.start + position, as: Content.self) }
    }

    /// Runs the closure for each row, and returns the positions of those whose views may have changed.
    private func remakeViews(of rows: [RowElement]) -> [Int] {
        let loop = loop
        if let views = rowViews, rows.count == count {
            return rows.withUnmanaged { loop.remakeRows(loop, views.start, $0) }
        }
        rowViews = RowViews(count: rows.count) { position in
            RunningBody.running = .passUnretained(rows[position])
            return loop.makeRow(loop, rows[position].offset)
        }
        return Array(rows.indices)
    }

    private func matchRowsToData() {
        let oldCount = count
        isDirty = false
        count = tracking { loop.data.count }
        guard !isNew else { return }
        let hasMoved = rows.contains { $0.offset >= count || id(at: $0.offset) != id(of: $0) }
        if hasMoved { rematchRows() }
        if hasMoved || count != oldCount { listDidChange() }
        if !savedKeys.isEmpty { dropStateOfRemovedRows() }
    }

    /// - Complexity: O(data), though it stops once every row that exists has been found.
    private func rematchRows() {
        // Rows that wrongly share an identity wait their turn.
        var (unmatched, waiting) = ([ID: RowElement](minimumCapacity: rows.count), [ID: [RowElement]]())
        for row in rows.reversed() {
            if let later = unmatched.updateValue(row, forKey: id(of: row)) {
                waiting[id(of: row), default: []].append(later)
            }
        }
        rows.removeAll(keepingCapacity: true)
        rowViews = nil
        for offset in 0..<count {
            guard !unmatched.isEmpty else { break }
            let id = id(at: offset)
            guard let row = unmatched.removeValue(forKey: id) else { continue }
            if !waiting.isEmpty { unmatched[id] = waiting[id]?.popLast() }
            row.offset = offset
            rows.append(row)
        }
        for row in (Array(unmatched.values) + waiting.values.joined()).sorted(by: { $0.offset < $1.offset }) {
            remove(row)
        }
    }

    private func dropStateOfRemovedRows() {
        var removed = savedKeys
        for offset in 0..<count {
            guard !removed.isEmpty else { return }
            removed[id(at: offset)] = nil
        }
        for id in removed.keys { dropSavedState(of: id) }
    }

    private func dropSavedState(of id: ID) {
        for key in savedKeys.removeValue(forKey: id) ?? [] { graph.vault[key] = nil }
    }

    override var savedState: Any? { savedKeys.isEmpty ? nil : savedKeys }
    override var keysInVault: [UInt64] { Array(savedKeys.values.joined()) }

    override func didUnmount() {
        rowViews = nil
        // If an enclosing row is only scrolling away, it has put this element's keys in the vault to be taken up again.
        guard !savedKeys.isEmpty, graph.vault[identity] == nil else { return }
        for id in savedKeys.keys { dropSavedState(of: id) }
    }

    // MARK: Rows

    override func forEachChild(_ body: (_Element) -> Void) {
        for row in rows { body(row) }
    }

    /// Where in `rows` the row at `offset` is, or would go.
    private func position(of offset: Int) -> Int {
        if offset < rows.count, rows[offset].offset == offset { return offset }
        return rows.last?.offset ?? -1 < offset ? rows.count : rows.partitioningIndex { $0.offset >= offset }
    }

    private func row(at offset: Int) -> RowElement {
        let position = position(of: offset)
        if position < rows.count, rows[position].offset == offset { return rows[position] }
        let row = makeRow(at: offset)
        rows.insert(row, at: position)
        if looksForDuplicates { reportIfDuplicate(row, among: &recentRows) }
        return row
    }

    private func makeRow(at offset: Int) -> RowElement {
        let id = id(at: offset)
        let row = Row(id: id, offset: offset, at: site(position: id.hashValue))
        row.refresh()
        return row
    }

    private func buildAllRows() {
        guard rows.count < count else { return }
        var existing = rows[...]
        var all: [RowElement] = []
        all.reserveCapacity(count)
        for offset in 0..<count {
            all.append(existing.first?.offset == offset ? existing.removeFirst() : makeRow(at: offset))
        }
        rows = all
        guard looksForDuplicates, count > 1 else { return }
        var seen = SeenRows(capacity: count)
        for row in rows { reportIfDuplicate(row, among: &seen) }
    }

    private func reportIfDuplicate(_ row: RowElement, among seen: inout SeenRows) {
        guard let other = seen.insert(row.identity, at: row.offset), looksForDuplicates, other < count,
            id(at: other) == id(of: row)
        else { return }
        looksForDuplicates = false
        Diagnostics.reportMistake(
            "a ForEach has the id \(id(of: row)) more than once, so rows may swap their state", at: self)
    }

    override func appendNodes(to nodes: inout [LayoutNode]) {
        buildAllRows()
        for row in rows { row.appendNodes(to: &nodes) }
    }

    override func listDidChange() {
        slotStarts = nil
        super.listDidChange()
    }

    override func descendant(identifiedBy id: AnyHashable) -> _Element? {
        if let found = super.descendant(identifiedBy: id) { return found }
        if let offset = (id.base as? ID).flatMap(loop.offset(of:)) { return row(at: offset) }
        guard rows.count < count, Content.self is any ExplicitlyIdentified.Type else { return nil }
        return loop.offset { (loop.content($0) as? any ExplicitlyIdentified)?.explicitID == id }.map(row(at:))
    }

    // MARK: Slots

    /// How many slots every row has; nil if the rows must be built to tell.
    private func slotsPerRow(exact: Bool) -> Int? {
        switch rowCount {
        case .exactly(let count): exact || count == 0 ? count : 1
        case .few: exact ? nil : 1
        case .many: nil
        }
    }

    private func starts(exact: Bool) -> [Int] {
        if let slotStarts { return slotStarts }
        buildAllRows()
        var starts = [0]
        for row in rows { starts.append(starts[starts.count - 1] + row.slotCount(exact: exact)) }
        slotStarts = starts
        return starts
    }

    override func slotCount(exact: Bool) -> Int {
        slotsPerRow(exact: exact).map { $0 * count } ?? starts(exact: exact)[count]
    }

    override func slot(at index: Int, exact: Bool) -> _Element {
        guard let slotsPerRow = slotsPerRow(exact: exact) else {
            let starts = starts(exact: exact)
            let offset = starts.partitioningIndex { $0 > index } - 1
            return rows[offset].slot(at: index - starts[offset], exact: exact)
        }
        let row = row(at: index / slotsPerRow)
        let slot = slotsPerRow == 1 ? row : row.slot(at: index % slotsPerRow, exact: exact)
        if !row.heldSlots.contains(ObjectIdentifier(slot)) { row.heldSlots.append(ObjectIdentifier(slot)) }
        return slot
    }

    override func slotOffset(of child: _Element, exact: Bool) -> Int {
        let offset = unsafeDowncast(child, to: RowElement.self).offset
        return slotsPerRow(exact: exact).map { $0 * offset } ?? starts(exact: exact)[offset]
    }

    override func appendSections(to sections: inout [LazySection], offset: Int, exact: Bool) {
        guard rowCount == .many else { return }
        for (start, row) in zip(starts(exact: exact), rows) {
            row.appendSections(to: &sections, offset: offset + start, exact: exact)
        }
    }

    override func release(_ slot: _Element, in child: _Element) {
        let row = unsafeDowncast(child, to: Row.self)
        guard let held = row.heldSlots.firstIndex(of: ObjectIdentifier(slot)) else { return }
        row.heldSlots.remove(at: held)
        guard row.heldSlots.isEmpty else { return }
        var keys: [UInt64] = []
        row.saveState(keys: &keys)
        // State that the row has not taken back yet, such as that of an inner row, is still the row's.
        keys += (savedKeys[row.id] ?? []).filter { graph.vault[$0] != nil && !keys.contains($0) }
        savedKeys[row.id] = keys.isEmpty ? nil : keys
        rows.remove(at: position(of: row.offset))
        rowViews = nil
        remove(row)
    }
}

extension [RowElement] {
    fileprivate func withUnmanaged(_ body: (UnsafeBufferPointer<Unmanaged<_Element>>) -> [Int]) -> [Int] {
        withUnsafeBytes { body($0.assumingMemoryBound(to: Unmanaged<_Element>.self)) }
    }
}

extension _Element {
    /// Puts the subtree's state in the vault.
    fileprivate final func saveState(keys: inout [UInt64]) {
        if let savedState {
            graph.vault[identity] = savedState
            keys += [identity] + keysInVault
        }
        forEachChild { $0.saveState(keys: &keys) }
    }
}
