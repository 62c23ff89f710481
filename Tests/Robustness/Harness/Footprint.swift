import CXRes
import TestSupport

@testable import CasementTesting
@testable import CasementViews
@testable import CasementX11

/// What a program holds, in its own heap and in the X server.
struct Footprint {
    var heapBytes = 0
    var pixmapBytes = 0
    var serverResources = 0
    /// Elements and nodes that have left the window but still exist, such as what was last pressed.
    let strays: Int

    @MainActor init(of window: TestWindow, strays: Int = 0) {
        self.strays = strays
        let (display, client) = (window.session.connection.server.display, window.host.window.id)
        var (count, bytes): (Int32, UInt) = (0, 0)
        var kinds: UnsafeMutablePointer<XResType>?
        XResQueryClientResources(display, client, &count, &kinds)
        defer { XFree(kinds) }
        XResQueryClientPixmapBytes(display, client, &bytes)
        serverResources = UnsafeBufferPointer(start: kinds, count: Int(count)).reduce(0) { $0 + Int($1.count) }
        pixmapBytes = Int(bytes)
        heapBytes = Self.heapInUse
    }

    static var heapInUse: Int {
        if let count = Sanitizer.allocatedBytes { return count() }
        let heap = mallinfo2()
        return heap.uordblks + heap.hblkhd
    }
}

/// Remembers, weakly, the elements and layout nodes that a window has had.
@MainActor struct Census {
    private var seen: [ObjectIdentifier: Weak<AnyObject>] = [:]

    /// Adds those that the window has now, and returns the types of those that have left it but still exist.
    @discardableResult mutating func take(of window: TestWindow) -> [String] {
        var present: [ObjectIdentifier: Weak<AnyObject>] = [:]
        func add(_ node: LayoutNode) {
            guard present.updateValue(Weak(node), forKey: ObjectIdentifier(node)) == nil else { return }
            node.forEachChild(add)
        }
        func add(_ element: _Element) {
            present[ObjectIdentifier(element)] = Weak(element)
            element.forEachChild(add)
            (element as? WrappingElement)?.forEachWrapper { add($0) }
            if let node = (element as? NodeElement)?.node { add(node) }
        }
        if let element = window.host.surface.element { add(element) }
        seen = seen.filter { $1.object != nil && present[$0] == nil }
        defer { seen.merge(present) { $1 } }
        return survivors
    }

    /// The survivors that no other has as a child, one of which something must be holding.
    var outermost: [String] {
        let objects = seen.values.compactMap(\.object)
        var inner: Set<ObjectIdentifier> = []
        for object in objects {
            (object as? LayoutNode)?.forEachChild { inner.insert(ObjectIdentifier($0)) }
            (object as? _Element)?.forEachChild { inner.insert(ObjectIdentifier($0)) }
            (object as? WrappingElement)?.forEachWrapper { inner.insert(ObjectIdentifier($0)) }
            if let node = (object as? NodeElement)?.node { inner.insert(ObjectIdentifier(node)) }
        }
        return objects.filter { !inner.contains(ObjectIdentifier($0)) }.map {
            String(String(reflecting: type(of: $0)).prefix(300))
        }
    }

    var survivors: [String] { seen.values.compactMap(\.object).map { String("\(type(of: $0))".prefix(60)) } }
}
