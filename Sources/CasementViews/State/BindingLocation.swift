/// Where a binding's value lives.
package class BindingLocation<Value> {
    package var value: Value { preconditionFailure("a subclass holds the value") }

    package func set(_ value: Value, transaction: Transaction) {}
    func isSame(as other: BindingLocation<Value>) -> Bool { self === other }
}

final class ClosureLocation<Value>: BindingLocation<Value> {
    private let read: () -> Value
    private let write: (Value, Transaction) -> Void

    init(get: @escaping () -> Value, set: @escaping (Value, Transaction) -> Void) { (read, write) = (get, set) }

    override var value: Value { read() }

    override func set(_ value: Value, transaction: Transaction) {
        withTransaction(transaction) { write(value, transaction) }
    }
}

final class MemberLocation<Base, Value>: BindingLocation<Value> {
    private let base: BindingLocation<Base>
    private let keyPath: WritableKeyPath<Base, Value>

    init(base: BindingLocation<Base>, keyPath: WritableKeyPath<Base, Value>) {
        self.base = base
        self.keyPath = keyPath
    }

    override var value: Value { base.value[keyPath: keyPath] }

    override func set(_ value: Value, transaction: Transaction) {
        withTransaction(transaction) {
            var whole = base.value
            whole[keyPath: keyPath] = value
            // A write that went through an object has arrived already.
            if !(keyPath is ReferenceWritableKeyPath<Base, Value>) { base.set(whole, transaction: transaction) }
        }
    }

    override func isSame(as other: BindingLocation<Value>) -> Bool {
        (other as? MemberLocation).map { keyPath == $0.keyPath && base.isSame(as: $0.base) } ?? false
    }
}

/// One element of a collection. A row can outlive its element by a moment, so a missing one is not a mistake.
final class ElementLocation<Base: MutableCollection>: BindingLocation<Base.Element> {
    private let base: BindingLocation<Base>
    private let last: Base.Element
    private let index: Base.Index
    private let matches: ((Base.Element) -> Bool)?

    init(base: BindingLocation<Base>, last: Base.Element, index: Base.Index, matches: ((Base.Element) -> Bool)?) {
        self.base = base
        self.last = last
        self.index = index
        self.matches = matches
    }

    private func position(in whole: Base) -> Base.Index? {
        if index >= whole.startIndex, index < whole.endIndex, matches?(whole[index]) != false { return index }
        return matches.flatMap { whole.firstIndex(where: $0) }
    }

    override var value: Base.Element {
        let whole = base.value
        return position(in: whole).map { whole[$0] } ?? last
    }

    override func set(_ value: Base.Element, transaction: Transaction) {
        var whole = base.value
        guard let position = position(in: whole) else { return }
        whole[position] = value
        base.set(whole, transaction: transaction)
    }
}
