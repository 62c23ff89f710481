/// A value that belongs to a view's identity. Changing it runs the bodies that read it.
@propertyWrapper public struct State<Value>: DynamicProperty {
    private let initialValue: Value
    private var storage: StateStorage<Value>?

    public init(wrappedValue value: Value) { initialValue = value }
    public init(initialValue value: Value) { initialValue = value }

    public var wrappedValue: Value {
        get { if let storage { storage.value } else { initialValue } }
        nonmutating set { storage?.set(newValue, transaction: .current) }
    }

    public var projectedValue: Binding<Value> {
        if let storage { Binding(location: storage) } else { .constant(initialValue) }
    }

    @MainActor public mutating func _link(to links: inout _PropertyLinks) {
        storage = links.storage { StateStorage(initialValue, mayChangeInBody: false) }
    }
}

extension State where Value: ExpressibleByNilLiteral {
    public init() { self.init(wrappedValue: nil) }
}

extension State: @unchecked Sendable where Value: Sendable {}

extension State: ComparesAsInput {
    /// Only the first initial value counts.
    package func isSameInput(as other: State) -> Bool { true }
}

/// A value that tells the bodies that read it when it changes.
package final class StateStorage<Value>: BindingLocation<Value> {
    private let dependency: Dependency = Dependency()
    /// Programs do write state from other threads, and that must not corrupt it.
    private let lock: NSLock = NSLock()
    private var stored: Value
    /// True of what a control keeps in step with its inputs.
    private let mayChangeInBody: Bool

    package init(_ value: Value, mayChangeInBody: Bool = true) {
        (stored, self.mayChangeInBody) = (value, mayChangeInBody)
    }

    package override var value: Value {
        dependency.wasRead()
        return unwatchedValue
    }

    /// The value, for a body that need not run again when it changes.
    package var unwatchedValue: Value { lock.withLock { stored } }

    package override func set(_ value: Value, transaction: Transaction) {
        let old = lock.withLock {
            defer { stored = value }
            return stored
        }
        if dependency.hasReaders, !CasementViews.isSameInput(old, value) {
            if !mayChangeInBody { Reader.reportIfInBody() }
            dependency.didChange(transaction: transaction)
        }
    }
}
