extension ConnectablePublisher {
    /// Connects for the first subscriber, and disconnects when the last has gone.
    public func autoconnect() -> Publishers.Autoconnect<Self> { Publishers.Autoconnect(upstream: self) }
}

extension Publishers {
    /// The result of `autoconnect()`.
    public final class Autoconnect<Upstream: ConnectablePublisher>: Publisher {
        public typealias Output = Upstream.Output
        public typealias Failure = Upstream.Failure

        /// The publisher that is connected.
        public let upstream: Upstream
        /// Recursive, because connecting can deliver a value that makes a subscriber leave.
        private let lock: NSRecursiveLock = NSRecursiveLock()
        private var subscriberCount: Int = 0
        private var connection: (any Cancellable)?

        init(upstream: Upstream) { self.upstream = upstream }

        public func receive<S: Subscriber<Output, Failure>>(subscriber: S) {
            let outlet = Outlet(to: subscriber, keeping: .dropped)
            outlet.listen(to: upstream, value: outlet.send)
            lock.withLock {
                subscriberCount += 1
                if subscriberCount == 1 { connection = upstream.connect() }
            }
            outlet.hold(Cancellation(action: removeSubscriber))
        }

        private func removeSubscriber() {
            lock.withLock {
                subscriberCount -= 1
                if subscriberCount == 0 { connection.take()?.cancel() }
            }
        }
    }
}
