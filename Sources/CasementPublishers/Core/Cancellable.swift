/// An activity that can be stopped.
public protocol Cancellable {
    /// Stops the activity and frees what it holds.
    func cancel()
}

extension Cancellable {
    /// Keeps the activity going for as long as it is in `set`.
    public func store(in set: inout Set<AnyCancellable>) { set.insert(erased) }

    /// Keeps the activity going for as long as it is in `collection`.
    public func store(in collection: inout some RangeReplaceableCollection<AnyCancellable>) {
        collection.append(erased)
    }

    private var erased: AnyCancellable { self as? AnyCancellable ?? AnyCancellable(self) }
}

/// Runs a closure once, when it is cancelled or released.
public final class AnyCancellable: Cancellable, Hashable {
    private let action: Guarded<(() -> Void)?>

    /// Runs `cancel` on cancellation.
    public init(_ cancel: @escaping () -> Void) { action = Guarded(cancel) }

    /// Cancels `canceller` on cancellation.
    public convenience init(_ canceller: some Cancellable) { self.init(canceller.cancel) }

    deinit { cancel() }

    public func cancel() { action.withLock { $0.take() }?() }

    public static func == (left: AnyCancellable, right: AnyCancellable) -> Bool { left === right }

    public func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}

/// Unlike an `AnyCancellable`, lets its activity go on when it is released.
struct Cancellation: Cancellable {
    let action: () -> Void

    func cancel() { action() }
}
