extension Publisher {
    /// Delivers the values of both publishers as they come, and finishes when both have.
    public func merge<P: Publisher<Output, Failure>>(with other: P) -> Publishers.Merge<Self, P> {
        Publishers.Merge(self, other)
    }
}

extension Publishers {
    /// Delivers the values of two publishers as they come, and finishes when both have.
    public struct Merge<A: Publisher, B: Publisher<A.Output, A.Failure>>: Publisher {
        public typealias Output = A.Output
        public typealias Failure = A.Failure

        private let both: MergeMany<AnyPublisher<Output, Failure>>

        /// Merges `a` and `b`.
        public init(_ a: A, _ b: B) { both = MergeMany(AnyPublisher(a), AnyPublisher(b)) }

        public func receive<S: Subscriber<Output, Failure>>(subscriber: S) { both.subscribe(subscriber) }
    }

    /// Delivers the values of several publishers as they come, and finishes when all have.
    public struct MergeMany<Upstream: Publisher>: Publisher {
        public typealias Output = Upstream.Output
        public typealias Failure = Upstream.Failure

        private let publishers: [Upstream]

        /// Merges the publishers listed.
        public init(_ upstream: Upstream...) { publishers = upstream }

        /// Merges the publishers of a sequence.
        public init(_ upstream: some Swift.Sequence<Upstream>) { publishers = Array(upstream) }

        public func receive<S: Subscriber<Output, Failure>>(subscriber: S) {
            let outlet = Outlet(to: subscriber)
            var unfinished = publishers.count
            if unfinished == 0 { outlet.complete() }
            for publisher in publishers {
                outlet.listen(to: publisher) { completion in
                    if case .finished = completion, unfinished > 1 {
                        unfinished -= 1
                        return
                    }
                    outlet.complete(completion)
                } value: {
                    outlet.send($0)
                }
            }
        }
    }
}
