extension Publisher {
    /// Delivers the latest value of each publisher whenever either delivers, once both have.
    public func combineLatest<P>(_ other: P) -> Publishers.CombineLatest<Self, P> {
        Publishers.CombineLatest(self, other)
    }

    /// Transforms the latest value of each publisher whenever either delivers, once both have.
    public func combineLatest<P, T>(
        _ other: P, _ transform: @escaping (Output, P.Output) -> T
    ) -> Publishers.Map<Publishers.CombineLatest<Self, P>, T> {
        combineLatest(other).map(transform)
    }

    /// Delivers the latest value of each publisher whenever any delivers, once all have.
    public func combineLatest<P, Q>(_ publisher1: P, _ publisher2: Q) -> Publishers.CombineLatest3<Self, P, Q> {
        Publishers.CombineLatest3(self, publisher1, publisher2)
    }
}

extension Publishers {
    /// Delivers the latest values of two publishers, and finishes when both have.
    public struct CombineLatest<A: Publisher, B: Publisher>: Publisher where A.Failure == B.Failure {
        public typealias Output = (A.Output, B.Output)
        public typealias Failure = A.Failure

        private enum Change {
            case first(A.Output)
            case second(B.Output)
        }

        private let changes: Merge<Map<A, Change>, Map<B, Change>>

        /// Combines `a` and `b`.
        public init(_ a: A, _ b: B) { changes = a.map(Change.first).merge(with: b.map(Change.second)) }

        public func receive<S: Subscriber<Output, Failure>>(subscriber: S) {
            let outlet = Outlet(to: subscriber)
            var (first, second): (A.Output?, B.Output?)
            outlet.listen(to: changes) { change in
                switch change {
                case .first(let value): first = value
                case .second(let value): second = value
                }
                if let first, let second { outlet.send((first, second)) }
            }
        }
    }

    /// Delivers the latest values of three publishers, and finishes when all have.
    public struct CombineLatest3<A: Publisher, B: Publisher, C: Publisher>: Publisher
    where A.Failure == B.Failure, B.Failure == C.Failure {
        public typealias Output = (A.Output, B.Output, C.Output)
        public typealias Failure = A.Failure

        private let all: AnyPublisher<Output, Failure>

        /// Combines `a`, `b` and `c`.
        public init(_ a: A, _ b: B, _ c: C) {
            all = AnyPublisher(a.combineLatest(b).combineLatest(c) { ($0.0, $0.1, $1) })
        }

        public func receive<S: Subscriber<Output, Failure>>(subscriber: S) { all.subscribe(subscriber) }
    }
}
