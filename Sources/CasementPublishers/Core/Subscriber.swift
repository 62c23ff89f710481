/// Receives a subscription, then as many values as it asks for, then perhaps a completion.
public protocol Subscriber<Input, Failure> {
    associatedtype Input
    associatedtype Failure: Error

    /// Hands over the means to ask for values and to cancel.
    func receive(subscription: any Subscription)
    /// Delivers a value. The result adds to the demand.
    func receive(_ input: Input) -> Subscribers.Demand
    /// Says that nothing will follow.
    func receive(completion: Subscribers.Completion<Failure>)
}

/// The link from a publisher to one subscriber.
public protocol Subscription: Cancellable {
    /// Asks for more values.
    func request(_ demand: Subscribers.Demand)
}

/// The types that subscribers use.
public enum Subscribers {
    /// How a publisher ended.
    @frozen public enum Completion<Failure: Error>: Sendable {
        case finished
        case failure(Failure)
    }

    /// How many values a subscriber will take.
    public struct Demand: Hashable, Comparable, Sendable {
        private let count: Int

        /// Every value.
        public static let unlimited: Demand = Demand(count: .max)
        /// No value.
        public static let none: Demand = Demand(count: 0)

        /// At most `value` values, which must not be negative.
        public static func max(_ value: Int) -> Demand {
            precondition(value >= 0, "A demand cannot be negative.")
            return Demand(count: value)
        }

        /// The number of values; nil if unlimited.
        public var max: Int? { self == .unlimited ? nil : count }

        public static func < (left: Demand, right: Demand) -> Bool { left.count < right.count }

        /// The sum, which is unlimited if it is too large to count.
        public static func + (left: Demand, right: Demand) -> Demand {
            Demand(count: left.count + min(right.count, .max - left.count))
        }

        /// Adds to a demand.
        public static func += (left: inout Demand, right: Demand) { left = left + right }

        mutating func spendOne() {
            if self != .unlimited { self = .max(count - 1) }
        }
    }
}

extension Subscribers.Completion: Equatable where Failure: Equatable {}
extension Subscribers.Completion: Hashable where Failure: Hashable {}
