@_spi(Reflection) import Swift
import Synchronization

/// What reflection says about a type, found once: where its dynamic properties are, and how to compare two values.
final class FieldPlan: @unchecked Sendable {
    struct Field {
        let offset: Int
        let type: Any.Type
        let isStruct: Bool
    }

    private enum Comparison: @unchecked Sendable {
        case own(any ComparesAsInput.Type)
        case equatable(any Equatable.Type)
        case fields([(offset: Int, plan: FieldPlan)])
        case bytesOnly
    }

    private static let known: Mutex<[ObjectIdentifier: FieldPlan]> = Mutex([:])

    private let type: Any.Type
    private let size: Int
    /// Nil for a type that is neither a struct nor a tuple.
    let fields: [Field]?
    /// Asking whether a type conforms is slow the first time, so each of these waits until it is needed.
    private let knownComparison: Mutex<Comparison?> = Mutex(nil)
    @MainActor private(set) lazy var dynamicProperties: [(offset: Int, type: any DynamicProperty.Type)] =
        (fields ?? []).filter(\.isStruct).compactMap { field in
            (field.type as? any DynamicProperty.Type).map { (offset: field.offset, type: $0) }
        }

    static func of(_ type: Any.Type) -> FieldPlan {
        if let plan = known.withLock({ $0[ObjectIdentifier(type)] }) { return plan }
        let plan = FieldPlan(type)
        known.withLock { $0[ObjectIdentifier(type)] = plan }
        return plan
    }

    private init(_ type: Any.Type) {
        func size<T>(of type: T.Type) -> Int { MemoryLayout<T>.size }
        self.type = type
        self.size = _openExistential(type, do: size)
        fields = Self.storedFields(of: type)
    }

    /// The one use of the standard library's private reflection.
    private static func storedFields(of type: Any.Type) -> [Field]? {
        var fields: [Field] = []
        var kind: _MetadataKind?
        func findKind<T>(of type: T.Type) {
            _forEachField(of: (T, Void).self) { _, _, _, found in
                kind = found
                return false
            }
        }
        _openExistential(type, do: findKind)
        guard kind == .struct || kind == .tuple else { return nil }
        _forEachField(of: type) { _, offset, type, kind in
            fields.append(Field(offset: offset, type: type, isStruct: kind == .struct))
            return true
        }
        return fields
    }

    private var comparison: Comparison {
        if let known = knownComparison.withLock({ $0 }) { return known }
        let found = findComparison()
        knownComparison.withLock { $0 = found }
        return found
    }

    /// Whether a view given one value in place of the other would surely look the same.
    func isSame(_ left: UnsafeRawPointer, _ right: UnsafeRawPointer) -> Bool {
        if size == 0 || memcmp(left, right, size) == 0 { return true }
        switch comparison {
        case .own(let type): return type.isSame(left, right)
        case .equatable(let type): return type.isEqual(left, right)
        case .fields(let fields): return fields.allSatisfy { $0.plan.isSame(left + $0.offset, right + $0.offset) }
        case .bytesOnly: return false
        }
    }

    func isSame<T>(_ value: UnsafePointer<T>, as other: UnsafeRawPointer) -> Bool { isSame(value, other) }

    private func findComparison() -> Comparison {
        // An object is its identity. A one-word optional may be a weak reference, which must not be read as a strong one.
        guard fields != nil || size != MemoryLayout<Int>.size else { return .bytesOnly }
        if let type = type as? any ComparesAsInput.Type { return .own(type) }
        if let type = type as? any Equatable.Type { return .equatable(type) }
        guard let fields, !fields.isEmpty else { return .bytesOnly }
        return .fields(fields.map { ($0.offset, FieldPlan.of($0.type)) })
    }
}

/// A type that knows better than its fields whether a view that holds it needs to run again.
package protocol ComparesAsInput {
    func isSameInput(as other: Self) -> Bool
}

/// Whether a view given `right` in place of `left` would surely look the same.
package func isSameInput<T>(_ left: T, _ right: T) -> Bool {
    withUnsafePointer(to: left) { left in
        withUnsafePointer(to: right) { hasSameBytes(left, as: $0) || FieldPlan.of(T.self).isSame(left, $0) }
    }
}

/// The usual way of being the same input, which takes no plan to see.
@inlinable @inline(__always) func hasSameBytes<T>(_ value: UnsafePointer<T>, as other: UnsafeRawPointer) -> Bool {
    let size = MemoryLayout<T>.size
    guard size <= 64, MemoryLayout<T>.alignment == 8, size % 8 == 0 else { return memcmp(value, other, size) == 0 }
    // A value that has just been written word by word stalls wider reads.
    for offset in stride(from: 0, to: size, by: 8)
    where UnsafeRawPointer(value).load(fromByteOffset: offset, as: UInt64.self)
        != other.load(fromByteOffset: offset, as: UInt64.self)
    {
        return false
    }
    return true
}

extension ComparesAsInput {
    fileprivate static func isSame(_ left: UnsafeRawPointer, _ right: UnsafeRawPointer) -> Bool {
        left.value(as: Self.self).isSameInput(as: right.value(as: Self.self))
    }
}

extension Equatable {
    fileprivate static func isEqual(_ left: UnsafeRawPointer, _ right: UnsafeRawPointer) -> Bool {
        left.value(as: Self.self) == right.value(as: Self.self)
    }
}

/// A closure that goes straight to the standard library checks its executor at each call.
@inline(__always) func withAddress<Value>(of value: borrowing Value, _ body: (UnsafeRawPointer) -> Void) {
    withUnsafePointer(to: value) { body($0) }
}

extension UnsafeRawPointer {
    func value<T>(as type: T.Type) -> T { assumingMemoryBound(to: T.self).pointee }

    /// Lends the value with no copy, which only `inout` is sure to do. `body` must not change it.
    @inline(__always) func withValue<T, Result>(as type: T.Type, _ body: (inout T) -> Result) -> Result {
        body(&UnsafeMutableRawPointer(mutating: self).assumingMemoryBound(to: T.self).pointee)
    }

    /// The modifier of the `ModifiedContent` at this address. Naming that type would look it up at every call.
    func modifier<Content, Modifier>(after content: Content.Type) -> Modifier {
        address(of: Modifier.self, after: content).value(as: Modifier.self)
    }

    func address<Content, Modifier>(of modifier: Modifier.Type, after content: Content.Type) -> UnsafeRawPointer {
        let mask = MemoryLayout<Modifier>.alignment - 1
        return self + (MemoryLayout<Content>.size + mask) & ~mask
    }
}
