@_exported import Foundation

/// Delivers values over time, and then perhaps a completion.
public protocol Publisher<Output, Failure> {
    associatedtype Output
    associatedtype Failure: Error

    /// Attaches a subscriber. Publishers implement this; their users call `subscribe(_:)`.
    func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure
}

/// A publisher that delivers nothing until it is connected.
public protocol ConnectablePublisher<Output, Failure>: Publisher {
    /// Starts delivery, which lasts until the result is cancelled.
    func connect() -> any Cancellable
}

/// The publishers that operators return.
public enum Publishers {}

extension Publisher {
    /// Attaches a subscriber.
    public func subscribe(_ subscriber: some Subscriber<Output, Failure>) { receive(subscriber: subscriber) }

    /// Hides this publisher's type.
    public func eraseToAnyPublisher() -> AnyPublisher<Output, Failure> { AnyPublisher(self) }
}

/// A publisher whose type is hidden.
public struct AnyPublisher<Output, Failure: Error>: Publisher {
    private let base: any Publisher<Output, Failure>

    /// Wraps `publisher`.
    public init(_ publisher: some Publisher<Output, Failure>) { base = publisher }

    public func receive<S: Subscriber<Output, Failure>>(subscriber: S) { base.receive(subscriber: subscriber) }
}
