/// A dictionary that forgets what has not been used lately.
///
/// Entries live in two generations. Using an old entry makes it young, and when the young fill half of the capacity,
/// the old are dropped and the young grow old. Every operation is O(1).
@usableFromInline package struct BoundedCache<Key: Hashable, Value> {
    @usableFromInline typealias Entry = (value: Value, cost: Int)

    @usableFromInline let capacity: Int
    @usableFromInline var young: [Key: Entry] = [:]
    @usableFromInline var old: [Key: Entry] = [:]
    @usableFromInline var youngCost: Int = 0

    /// The entries' costs add up to at most `capacity`, unless one alone costs more than half of it.
    package init(capacity: Int) { self.capacity = capacity }

    package var count: Int { young.count + old.count }

    @inlinable package mutating func value(for key: Key) -> Value? {
        if let entry = young[key] { return entry.value }
        guard let entry = old[key] else { return nil }
        insert(entry.value, for: key, cost: entry.cost)
        return entry.value
    }

    /// Stores `value` and returns it.
    @discardableResult
    @inlinable package mutating func insert(_ value: Value, for key: Key, cost: Int = 1) -> Value {
        old[key] = nil
        youngCost -= young.removeValue(forKey: key)?.cost ?? 0
        if youngCost + cost > capacity / 2 { (old, young, youngCost) = (young, [:], 0) }
        young[key] = (value, cost)
        youngCost += cost
        return value
    }

    /// - Complexity: O(*n*).
    package mutating func removeAll(where isUseless: (Key) -> Bool) {
        for key in old.keys.filter(isUseless) { old[key] = nil }
        for key in young.keys.filter(isUseless) { youngCost -= young.removeValue(forKey: key)?.cost ?? 0 }
    }
}
