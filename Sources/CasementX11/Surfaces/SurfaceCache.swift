import CasementGraphics

/// Keeps the surfaces used most recently, within a budget of the server's memory.
final class SurfaceCache<Key: Hashable> {
    /// Even a surface without pixels takes records on both sides.
    private static var overheadInBytes: Int { 512 }

    private var surfaces: BoundedCache<Key, Surface>
    /// How many surfaces have had to be made.
    private(set) var misses: Int = 0

    init(megabytes: Int) { surfaces = BoundedCache(capacity: megabytes << 20) }

    var count: Int { surfaces.count }

    func surface(for key: Key, make: () -> Surface) -> Surface {
        if let surface = surfaces.value(for: key) { return surface }
        misses += 1
        let surface = make()
        return surfaces.insert(surface, for: key, cost: surface.byteCount + Self.overheadInBytes)
    }

    func removeAll(where isUseless: (Key) -> Bool) { surfaces.removeAll(where: isUseless) }
}
