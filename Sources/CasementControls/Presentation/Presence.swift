/// The item of a presentation that has none.
struct Presence: Identifiable {
    var id: Int { 0 }
}

extension Binding<Bool> {
    var asItem: Binding<Presence?> {
        Binding<Presence?>(get: { wrappedValue ? Presence() : nil }, set: { wrappedValue = $0 != nil })
    }
}

extension Binding {
    /// Whether the optional has a value. Setting it to false empties it.
    func isPresent<Wrapped>() -> Binding<Bool> where Value == Wrapped? {
        Binding<Bool>(get: { wrappedValue != nil }, set: { if !$0 { wrappedValue = nil } })
    }

    /// Whether the optional still holds `item`. Setting it to false spares another that has taken its place.
    func holds<Item: Identifiable>(_ item: Item) -> Binding<Bool> where Value == Item? {
        func isReplaced() -> Bool {
            // An identity that is new at every reading says nothing, and must not keep a dialog from closing.
            let (first, second) = (wrappedValue?.id, wrappedValue?.id)
            return first == second && first != item.id
        }
        return Binding<Bool>(get: { !isReplaced() }, set: { if !$0, !isReplaced() { wrappedValue = nil } })
    }
}
