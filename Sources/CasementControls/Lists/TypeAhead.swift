/// Collects the letters that are typed to find a row of a list or a menu.
@MainActor final class TypeAhead {
    /// A row must be built to be read, so a search of a list ends after this many.
    private static let rowLimit: Int = 2000

    private let clock: FrameClock
    private var typed: String = ""
    private var lastTime: Double = -.infinity
    /// Whether a search for the start of `typed` has found nothing.
    private var isHopeless: Bool = false

    init(clock: FrameClock) { self.clock = clock }

    /// Whether the next letter adds to those before it.
    var isUnderWay: Bool { clock.now - lastTime <= Theme.typeAheadPause }

    /// Returns whether the key types anything.
    func take(_ event: KeyEvent) -> Bool {
        if !isUnderWay { (typed, isHopeless) = ("", false) }
        guard !event.text.isEmpty, event.text != " " || isUnderWay else { return false }
        typed += event.text.lowercased()
        lastTime = clock.now
        return true
    }

    func matches(_ member: Member) -> Bool { member.spokenText.lowercased().hasPrefix(typed) }

    /// The next row that matches, going round. A first letter leaves the current row, and later ones may stay there.
    func find(among rows: ListRows, from current: ListRows.Place?) -> ListRows.Place? {
        guard !isHopeless else { return nil }
        let count = rows.index.count
        let start = current.map { $0.position + (typed.count == 1 ? 1 : 0) } ?? 0
        for position in (start..<start + min(count, Self.rowLimit)).lazy.map({ $0 % count }) {
            for member in rows.index.members(at: position) where matches(member) {
                guard let key = rows.key(of: member), key.isSelectable || rows.selection == nil else { continue }
                return ListRows.Place(key: key, position: position)
            }
        }
        isHopeless = true
        return nil
    }
}
