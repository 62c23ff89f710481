/// A way to read and write a value that something else owns.
@propertyWrapper @dynamicMemberLookup public struct Binding<Value>: DynamicProperty {
    let location: BindingLocation<Value>
    /// What writes through the binding are made with.
    public var transaction: Transaction = Transaction()

    package init(location: BindingLocation<Value>) { self.location = location }

    public init(get: @escaping () -> Value, set: @escaping (Value) -> Void) {
        self.init(get: get) { value, _ in set(value) }
    }

    public init(get: @escaping () -> Value, set: @escaping (Value, Transaction) -> Void) {
        location = ClosureLocation(get: get, set: set)
    }

    public init(projectedValue: Binding<Value>) { self = projectedValue }

    /// A binding that ignores what is written to it.
    public static func constant(_ value: Value) -> Binding<Value> { Binding(get: { value }, set: { _ in }) }

    public var wrappedValue: Value {
        get { location.value }
        nonmutating set { location.set(newValue, transaction: transaction.isEmpty ? .current : transaction) }
    }

    public var projectedValue: Binding<Value> { self }

    public subscript<Subject>(dynamicMember keyPath: WritableKeyPath<Value, Subject>) -> Binding<Subject> {
        derived(MemberLocation(base: location, keyPath: keyPath))
    }

    public func transaction(_ transaction: Transaction) -> Binding<Value> {
        var binding = self
        binding.transaction = transaction
        return binding
    }

    /// A binding whose writes are animated.
    public func animation(_ animation: Animation? = .default) -> Binding<Value> {
        transaction(Transaction(animation: animation))
    }

    @MainActor public mutating func _link(to links: inout _PropertyLinks) {}

    private func derived<Subject>(_ location: BindingLocation<Subject>) -> Binding<Subject> {
        Binding<Subject>(location: location).transaction(transaction)
    }
}

extension Binding: @unchecked Sendable where Value: Sendable {}

extension Binding: ComparesAsInput {
    /// A body that reads the value is told of changes by its owner, so only the way to it counts here.
    package func isSameInput(as other: Binding) -> Bool {
        location.isSame(as: other.location) && transaction.animation == other.transaction.animation
    }
}

extension Binding {
    /// A binding to an optional that ignores writes of nil.
    public init<Wrapped>(_ base: Binding<Wrapped>) where Value == Wrapped? {
        self.init(get: { base.wrappedValue }, set: { if let value = $0 { base.wrappedValue = value } })
    }

    /// A binding to what an optional holds, if it holds anything. If that later goes, the last value stays readable.
    public init?(_ base: Binding<Value?>) {
        guard let last = base.wrappedValue else { return nil }
        self.init(get: { base.wrappedValue ?? last }, set: { base.wrappedValue = $0 })
    }
}

extension Binding: Identifiable where Value: Identifiable {
    public var id: Value.ID { wrappedValue.id }
}

extension Binding: Sequence, Collection where Value: MutableCollection {
    public typealias Element = Binding<Value.Element>
    public typealias Index = Value.Index
    public typealias Indices = Value.Indices
    public typealias Iterator = IndexingIterator<Binding<Value>>
    public typealias SubSequence = Slice<Binding<Value>>

    public var startIndex: Value.Index { wrappedValue.startIndex }
    public var endIndex: Value.Index { wrappedValue.endIndex }
    public var indices: Value.Indices { wrappedValue.indices }

    public func index(after index: Value.Index) -> Value.Index { wrappedValue.index(after: index) }

    /// If the collection shrinks past `position`, reading gives the last value and writing does nothing.
    public subscript(position: Value.Index) -> Binding<Value.Element> {
        derived(ElementLocation(base: location, last: wrappedValue[position], index: position, matches: nil))
    }

    /// A binding that finds its element by identity, wherever it moves.
    func element<ID: Hashable>(
        _ element: Value.Element, lastSeenAt index: Value.Index, id: KeyPath<Value.Element, ID>
    ) -> Binding<Value.Element> {
        let wanted = element[keyPath: id]
        return derived(ElementLocation(base: location, last: element, index: index) { $0[keyPath: id] == wanted })
    }
}

extension Binding: BidirectionalCollection where Value: MutableCollection & BidirectionalCollection {
    public func index(before index: Value.Index) -> Value.Index { wrappedValue.index(before: index) }
}

extension Binding: RandomAccessCollection where Value: MutableCollection & RandomAccessCollection {}
