/// Delivers one value to each subscriber, and finishes.
public struct Just<Output>: Publisher {
    public typealias Failure = Never

    /// The value.
    public let output: Output

    /// Creates a publisher of `output`.
    public init(_ output: Output) { self.output = output }

    public func receive<S: Subscriber<Output, Never>>(subscriber: S) {
        CollectionOfOne(output).publisher.subscribe(subscriber)
    }
}

extension Just: Equatable where Output: Equatable {}

/// Delivers no value.
public struct Empty<Output, Failure: Error>: Publisher, Equatable {
    /// Whether it finishes at once, or never.
    public let completeImmediately: Bool

    /// Creates a publisher that finishes at once, or never.
    public init(completeImmediately: Bool = true) { self.completeImmediately = completeImmediately }

    public func receive<S: Subscriber<Output, Failure>>(subscriber: S) {
        let outlet = Outlet(to: subscriber)
        if completeImmediately { outlet.complete() }
    }
}

extension Publishers {
    /// Delivers the elements of a sequence, and finishes.
    public struct Sequence<Elements: Swift.Sequence, Failure: Error>: Publisher {
        public typealias Output = Elements.Element

        let sequence: Elements

        public func receive<S: Subscriber<Output, Failure>>(subscriber: S) {
            let outlet = Outlet(to: subscriber)
            var elements = sequence.makeIterator()
            while outlet.isOpen, let element = elements.next() { outlet.send(element) }
            outlet.complete()
        }
    }
}

extension Sequence {
    /// A publisher of the elements.
    public var publisher: Publishers.Sequence<Self, Never> { Publishers.Sequence(sequence: self) }
}
