nonisolated extension View {
    /// Calls `action` on the main actor with each value that `publisher` sends while the view exists.
    public func onReceive<P: Publisher>(_ publisher: P, perform action: @escaping (P.Output) -> Void) -> some View
    where P.Failure == Never {
        modifier(OnReceive(publisher: publisher, action: action))
    }
}

private struct OnReceive<P: Publisher> where P.Failure == Never {
    let publisher: P
    let action: (P.Output) -> Void
}

extension OnReceive: PrimitiveModifier {
    func _element<Modified: View>(modifying content: Modified.Type, at site: _Site) -> _Element {
        Element<Modified>(self, at: site)
    }

    private final class Element<Content: View>: _Element {
        private var modifier: OnReceive
        private var subscription: AnyCancellable?
        /// Values wait here for the main actor, since they may come on any thread or in the middle of an update.
        private let arrivals: Arrivals<P.Output> = Arrivals()

        init(_ modifier: OnReceive, at site: _Site) {
            self.modifier = modifier
            super.init(at: site)
        }

        override func update(from view: UnsafeRawPointer) {
            let old = modifier
            modifier = view.modifier(after: Content.self)
            if isNew || !isSameInput(old.publisher, modifier.publisher) {
                // The new one comes first, so that a shared timer is not stopped in between.
                subscription = arrivals.collect(from: modifier.publisher)
                refresh()
            }
            show(at: view, as: Content.self)
        }

        override func refresh() {
            for (value, transaction) in tracking({ arrivals.take() }) {
                graph.afterLayout { [self] in if isMounted { withTransaction(transaction) { modifier.action(value) } } }
            }
        }

        override func didUnmount() { subscription = nil }
    }
}

private final class Arrivals<Value>: @unchecked Sendable {
    private let dependency: Dependency = Dependency()
    private let lock: NSLock = NSLock()
    private var values: [(Value, Transaction)] = []

    func collect(from publisher: some Publisher<Value, Never>) -> AnyCancellable {
        publisher.sink { [self] value in
            lock.withLock { values.append((value, .current)) }
            dependency.didChange(transaction: Transaction())
        }
    }

    /// Also makes the running body a reader of the next arrival.
    func take() -> [(Value, Transaction)] {
        dependency.wasRead()
        return lock.withLock {
            defer { values = [] }
            return values
        }
    }
}
