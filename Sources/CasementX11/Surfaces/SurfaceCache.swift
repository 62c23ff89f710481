import CasementGraphics

/// Keeps the surfaces used most recently, within a budget of the server's memory.
final class SurfaceCache<Key: Hashable> {
    /// Even a surface without pixels takes records on both sides.
    private static var entryLimit: Int { 4096 }
    /// Keeps the keys, which are in the program's own memory, to an eighth of the budget.
    private static var keyWeight: Int { 8 }

    private let leastCost: Int
    private var surfaces: BoundedCache<Key, Surface>
    /// How many surfaces have had to be made.
    private(set) var misses: Int = 0

    init(megabytes: Int) {
        surfaces = BoundedCache(capacity: megabytes << 20)
        leastCost = (megabytes << 20) / Self.entryLimit
    }

    var count: Int { surfaces.count }

    /// - Parameter keyBytes: The memory that the key holds on to.
    func surface(for key: Key, keyBytes: Int = 0, make: () -> Surface) -> Surface {
        if let surface = surfaces.value(for: key) { return surface }
        misses += 1
        let surface = make()
        return surfaces.insert(surface, for: key, cost: max(leastCost, surface.byteCount + keyBytes * Self.keyWeight))
    }

    func removeAll(where isUseless: (Key) -> Bool) { surfaces.removeAll(where: isUseless) }
}
