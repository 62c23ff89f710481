/// What travels with a change of state: above all, its animation.
public struct Transaction: @unchecked Sendable {
    /// An action that waits for the animations of one change.
    final class Completion {
        var action: (() -> Void)?
        /// Whether an animation has taken on the duty of running it.
        var isClaimed: Bool = false

        init(_ action: @escaping () -> Void) { self.action = action }
    }

    public var animation: Animation?
    /// Stops `animation(_:value:)` modifiers from adding an animation.
    public var disablesAnimations: Bool = false
    var completion: Completion?

    /// That of the changes being made now. It is per thread, not per task: a task started inside must not inherit it.
    package static var current: Transaction {
        running.pointer?.assumingMemoryBound(to: Transaction.self).pointee ?? Transaction()
    }

    fileprivate static let running: ThreadSlot = ThreadSlot()

    public init() {}

    public init(animation: Animation?) { self.animation = animation }

    /// That of an update that only shows the next frame of an animation.
    static var frame: Transaction {
        var transaction = Transaction()
        transaction.disablesAnimations = true
        return transaction
    }

    var isEmpty: Bool { animation == nil && !disablesAnimations }
}

/// Makes the state changes in `body` with a transaction.
public func withTransaction<Result>(_ transaction: Transaction, _ body: () throws -> Result) rethrows -> Result {
    var transaction = transaction
    return try withUnsafeMutablePointer(to: &transaction) { try Transaction.running.holding($0, body) }
}

/// Makes the state changes in `body` with one value of the current transaction replaced.
public func withTransaction<Result, Value>(
    _ keyPath: WritableKeyPath<Transaction, Value>, _ value: Value, _ body: () throws -> Result
) rethrows -> Result {
    var transaction = Transaction.current
    transaction[keyPath: keyPath] = value
    return try withTransaction(transaction, body)
}

/// When an animation counts as over. In Casement both mean when it has come to rest.
public enum AnimationCompletionCriteria: Sendable {
    case logicallyComplete, removed
}

/// Animates whatever the state changes in `body` change.
public func withAnimation<Result>(_ animation: Animation? = .default, _ body: () throws -> Result) rethrows -> Result {
    try withTransaction(Transaction(animation: animation), body)
}

/// Animates the changes in `body`, and calls `completion` when the animation ends, or soon if nothing animates.
@MainActor public func withAnimation<Result>(
    _ animation: Animation? = .default, completionCriteria: AnimationCompletionCriteria = .logicallyComplete,
    _ body: () throws -> Result, completion: @escaping () -> Void
) rethrows -> Result {
    var transaction = Transaction(animation: animation)
    let waiting = Transaction.Completion(completion)
    transaction.completion = waiting
    // Queued after the update that the changes ask for.
    defer { DispatchQueue.main.async { if !waiting.isClaimed { waiting.action.take()?() } } }
    return try withTransaction(transaction, body)
}

nonisolated extension View {
    /// Animates the changes inside the view that come with a change of `value`.
    public func animation(_ animation: Animation?, value: some Equatable) -> some View {
        transaction(value: value) { if !$0.disablesAnimations { $0.animation = animation } }
    }

    /// Animates every change inside the view.
    public func animation(_ animation: Animation?) -> some View {
        transaction { if !$0.disablesAnimations { $0.animation = animation } }
    }

    /// Changes the transaction of every update inside the view.
    public func transaction(_ transform: @escaping (inout Transaction) -> Void) -> some View {
        modifier(TransactionRewrite<Never>(trigger: nil, transform: transform))
    }

    /// Changes the transaction of the updates that come with a change of `value`.
    public func transaction(value: some Equatable, _ transform: @escaping (inout Transaction) -> Void) -> some View {
        modifier(TransactionRewrite(trigger: value, transform: transform))
    }
}

package struct TransactionRewrite<Value: Equatable> {
    /// Nil applies to every update.
    let trigger: Value?
    let transform: (inout Transaction) -> Void
}

extension TransactionRewrite: PrimitiveModifier {
    package func _element<Modified: View>(modifying content: Modified.Type, at site: _Site) -> _Element {
        Element<Modified>(self, at: site)
    }

    private final class Element<Content: View>: WrappingElement {
        private var modifier: TransactionRewrite
        private var triggeredRound: Int?

        init(_ modifier: TransactionRewrite, at site: _Site) {
            self.modifier = modifier
            super.init(at: site)
            graph.transactionRewriters += 1
        }

        override func didUnmount() { graph.transactionRewriters -= 1 }
        override func makeWrapper(for node: LayoutNode) -> UnaryNode { AnimationScopeNode(child: node) }

        override func update(from view: UnsafeRawPointer) {
            let old = modifier
            modifier = view.modifier(after: Content.self)
            if !isNew, old.trigger != modifier.trigger { triggeredRound = graph.round }
            var transaction = graph.transaction
            if !isNew { rewrite(&transaction) }
            graph.with(transaction) { show(at: view, as: Content.self) }
        }

        override func rewrite(_ transaction: inout Transaction) {
            guard modifier.trigger == nil || triggeredRound == graph.round else { return }
            modifier.transform(&transaction)
            let run = graph.animator.run(for: transaction)
            forEachWrapper { graph.animator.scope(unsafeDowncast($0, to: AnimationScopeNode.self), to: run) }
        }
    }
}
