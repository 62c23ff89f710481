/// An immutable value behind a reference.
package final class Boxed<Value>: @unchecked Sendable {
    package let value: Value

    package init(_ value: Value) { self.value = value }
}

/// Keeps a rarely needed value out of the object that owns it.
package final class Box<Value> {
    package var value: Value

    package init(_ value: Value) { self.value = value }
}

/// A reference that does not keep its object alive, for use in collections.
package struct Weak<Object: AnyObject> {
    package weak var object: Object?

    package init(_ object: Object) { self.object = object }
}

extension Array where Element: AnyObject {
    /// The array keeps its elements alive, and retaining each as well would cost more than most visits.
    @inlinable @inline(__always) package func forEachUnretained(_ body: (Element) -> Void) {
        withUnsafeBytes { bytes in
            for element in bytes.assumingMemoryBound(to: Unmanaged<Element>.self) {
                element._withUnsafeGuaranteedRef(body)
            }
        }
    }
}
