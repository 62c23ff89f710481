import CasementTesting
import TestSupport

/// Data that changes under the views that show it, whatever they are in the middle of.
@MainActor @Observable final class Stock {
    struct Item: Identifiable, Hashable {
        let id: Int
        var name: String
        var isOn = false
        var parts: [Item]?
    }

    var items: [Item] = []
    var selection: Set<Int> = []
    var chosen: Int?
    var path: [Int] = []
    var text = ""
    var number = 0.5
    var date = Date(timeIntervalSince1970: 1_700_000_000)
    var color = Color.orange
    var sheetItem: Item?
    var popoverItem: Item?
    var showsAlert = false
    var showsDialog = false
    var showsCover = false
    var variant = 0
    @ObservationIgnored private var random = SeededGenerator(Effort.seed)
    @ObservationIgnored private var lastID = 0

    init() { items = (0..<30).map { _ in makeItem() } }

    var few: [Item] { Array(items.prefix(4)) }

    func remove(_ id: Int) { items.removeAll { $0.id == id } }
    func add() { if items.count < 60 { items.insert(makeItem(), at: random.below(min(items.count, 6) + 1)) } }

    func binding<Value>(_ field: WritableKeyPath<Item, Value>, of item: Item) -> Binding<Value> {
        Binding {
            (self.items.first { $0.id == item.id } ?? item)[keyPath: field]
        } set: { value in
            if let index = self.items.firstIndex(where: { $0.id == item.id }) {
                self.items[index][keyPath: field] = value
            }
        }
    }

    func change() {
        guard random.isOne(in: 2) else { return }
        withAnimation(random.isOne(in: 3) ? .default : nil) {
            let some = items.isEmpty ? nil : items[random.below(min(items.count, 8))]
            switch random.below(20) {
            case 0..<4: add()
            case 4..<7: some.map { remove($0.id) }
            case 7: items.shuffle(using: &random)
            case 8: items = (0..<random.pick([0, 1, 5, 40, 40])).map { _ in makeItem() }
            case 9: some.map { binding(\.name, of: $0).wrappedValue = makeName() }
            case 10: some.map { binding(\.isOn, of: $0).wrappedValue.toggle() }
            case 11: (selection, chosen) = (Set([some?.id, -1].compactMap(\.self)), random.pick([some?.id, -1, nil]))
            case 12: path = random.pick([[], [], [], few.map(\.id)])
            case 13: (text, number) = (makeName(), Double(random.below(30) - 10) / 10)
            case 14: (sheetItem, popoverItem) = (random.pick([some, nil, nil]), random.pick([some, nil, nil]))
            case 15:
                (showsAlert, showsDialog, showsCover) = (random.isOne(in: 4), random.isOne(in: 4), random.isOne(in: 6))
            case 16: if items.count < 60 { some.map { items.append($0) } }
            default: variant = random.below(12)
            }
        }
    }

    private func makeName() -> String { random.string(of: Array("abc é字"), length: 0...12) }

    private func makeItem(depth: Int = 0) -> Item {
        lastID += 1
        var item = Item(id: lastID, name: makeName())
        if depth < 2, random.isOne(in: 3) { item.parts = (0..<random.below(4)).map { _ in makeItem(depth: depth + 1) } }
        return item
    }
}
