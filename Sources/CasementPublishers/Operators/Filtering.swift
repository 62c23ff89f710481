extension Publisher {
    /// Passes on the values that `isIncluded` accepts.
    public func filter(_ isIncluded: @escaping (Output) -> Bool) -> Publishers.Filter<Self> {
        Publishers.Filter(upstream: self, isIncluded: isIncluded)
    }

    /// Drops each value that `predicate` finds the same as the last one passed on.
    public func removeDuplicates(by predicate: @escaping (Output, Output) -> Bool) -> Publishers.RemoveDuplicates<Self>
    {
        Publishers.RemoveDuplicates(upstream: self, predicate: predicate)
    }

    /// Drops each value that equals the one before.
    public func removeDuplicates() -> Publishers.RemoveDuplicates<Self> where Output: Equatable {
        removeDuplicates(by: ==)
    }

    /// Drops the first `count` values.
    public func dropFirst(_ count: Int = 1) -> Publishers.Drop<Self> { Publishers.Drop(upstream: self, count: count) }

    /// Finishes after `maxLength` values.
    public func prefix(_ maxLength: Int) -> Publishers.Output<Self> {
        Publishers.Output(upstream: self, count: maxLength)
    }

    /// Finishes after the first value.
    public func first() -> Publishers.First<Self> { prefix(1) }

    /// Delivers the first value that `predicate` accepts, and finishes.
    public func first(where predicate: @escaping (Output) -> Bool) -> Publishers.FirstWhere<Self> {
        filter(predicate).first()
    }
}

extension Publishers {
    /// The result of `first()`.
    public typealias First<Upstream: Publisher> = Output<Upstream>
    /// The result of `first(where:)`.
    public typealias FirstWhere<Upstream: Publisher> = Output<Filter<Upstream>>

    /// The result of `filter(_:)`.
    public struct Filter<Upstream: Publisher>: Publisher {
        public typealias Output = Upstream.Output
        public typealias Failure = Upstream.Failure

        let upstream: Upstream
        let isIncluded: (Output) -> Bool

        public func receive<S: Subscriber<Output, Failure>>(subscriber: S) {
            let outlet = Outlet(to: subscriber)
            outlet.listen(to: upstream) { [isIncluded] in if isIncluded($0) { outlet.send($0) } }
        }
    }

    /// The result of `removeDuplicates()`.
    public struct RemoveDuplicates<Upstream: Publisher>: Publisher {
        public typealias Output = Upstream.Output
        public typealias Failure = Upstream.Failure

        let upstream: Upstream
        let predicate: (Output, Output) -> Bool

        public func receive<S: Subscriber<Output, Failure>>(subscriber: S) {
            let outlet = Outlet(to: subscriber)
            var last: Output?
            outlet.listen(to: upstream) { [predicate] value in
                if let last, predicate(last, value) { return }
                last = value
                outlet.send(value)
            }
        }
    }

    /// The result of `dropFirst(_:)`.
    public struct Drop<Upstream: Publisher>: Publisher {
        public typealias Output = Upstream.Output
        public typealias Failure = Upstream.Failure

        let upstream: Upstream
        let count: Int

        public func receive<S: Subscriber<Output, Failure>>(subscriber: S) {
            let outlet = Outlet(to: subscriber)
            var remaining = count
            outlet.listen(to: upstream) { if remaining > 0 { remaining -= 1 } else { outlet.send($0) } }
        }
    }

    /// The result of `prefix(_:)`.
    public struct Output<Upstream: Publisher>: Publisher {
        public typealias Output = Upstream.Output
        public typealias Failure = Upstream.Failure

        let upstream: Upstream
        let count: Int

        public func receive<S: Subscriber<Output, Failure>>(subscriber: S) {
            let outlet = Outlet(to: subscriber)
            guard count > 0 else { return outlet.complete() }
            var remaining = count
            outlet.listen(to: upstream) { value in
                remaining -= 1
                if remaining >= 0 { outlet.send(value) }
                if remaining <= 0 { outlet.complete() }
            }
        }
    }
}
