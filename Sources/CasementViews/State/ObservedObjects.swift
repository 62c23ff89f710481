@_exported import CasementPublishers

/// Tells the bodies that read an object when it is about to change.
@MainActor private final class ObjectWatch<Object: ObservableObject>: PropertyStorage {
    private let dependency: Dependency = Dependency()
    private var subscription: (object: ObjectIdentifier, cancellable: AnyCancellable)?

    /// Makes the running body a reader of `object`.
    func watch(_ object: Object) {
        dependency.wasRead()
        guard subscription?.object != ObjectIdentifier(object) else { return }
        subscription = (
            ObjectIdentifier(object),
            object.objectWillChange.sink { @Sendable [dependency] _ in
                if dependency.hasReaders { Reader.reportIfInBody() }
                dependency.didChange()
            }
        )
    }

    func viewDidUnmount() { subscription = nil }
}

/// An observable object that something else owns. The body runs again whenever the object changes.
@MainActor @preconcurrency @propertyWrapper public struct ObservedObject<Object: ObservableObject>: DynamicProperty {
    /// Makes bindings to the object's properties.
    @dynamicMemberLookup public struct Wrapper {
        fileprivate let object: Object

        public subscript<Subject>(dynamicMember keyPath: ReferenceWritableKeyPath<Object, Subject>) -> Binding<Subject>
        {
            Binding(location: PropertyLocation(object: object, keyPath: keyPath))
        }
    }

    public var wrappedValue: Object

    public init(wrappedValue: Object) { self.wrappedValue = wrappedValue }
    public init(initialValue: Object) { wrappedValue = initialValue }

    public var projectedValue: Wrapper { Wrapper(object: wrappedValue) }

    public mutating func _link(to links: inout _PropertyLinks) {
        links.storage { ObjectWatch<Object>() }.watch(wrappedValue)
    }
}

/// An observable object that is made when its view first appears, and lives as long as the view's identity.
@MainActor @preconcurrency @propertyWrapper public struct StateObject<Object: ObservableObject>: DynamicProperty {
    nonisolated(unsafe) private let make: () -> Object
    private var observed: ObservedObject<Object>?

    nonisolated public init(wrappedValue make: @autoclosure @escaping () -> Object) { self.make = make }

    public var wrappedValue: Object {
        if let observed { return observed.wrappedValue }
        Diagnostics.reportMistake(
            "a StateObject of \(Object.self) was used before its view was shown, which makes a new object each time")
        return make()
    }

    public var projectedValue: ObservedObject<Object>.Wrapper {
        ObservedObject(wrappedValue: wrappedValue).projectedValue
    }

    public mutating func _link(to links: inout _PropertyLinks) {
        observed = ObservedObject(wrappedValue: links.storage { Boxed(make()) }.value)
        observed?._link(to: &links)
    }
}

extension StateObject: ComparesAsInput {
    nonisolated package func isSameInput(as other: StateObject) -> Bool { true }
}

/// An observable object that an ancestor supplied. As in SwiftUI, using it is a fatal mistake if none did.
@MainActor @preconcurrency @propertyWrapper public struct EnvironmentObject<Object: ObservableObject>: DynamicProperty {
    private var observed: ObservedObject<Object>?

    public init() {}

    public var wrappedValue: Object {
        guard let observed else {
            fatalError("No \(Object.self) in the environment: add .environmentObject(_:) to an ancestor")
        }
        return observed.wrappedValue
    }

    public var projectedValue: ObservedObject<Object>.Wrapper {
        ObservedObject(wrappedValue: wrappedValue).projectedValue
    }

    public mutating func _link(to links: inout _PropertyLinks) {
        let watch = links.storage { ObjectWatch<Object>() }
        observed = links.read { $0[object: Object.self] }.map { ObservedObject(wrappedValue: $0) }
        if let observed { watch.watch(observed.wrappedValue) }
    }
}

nonisolated extension View {
    /// Makes an object available to descendants by its type.
    public func environmentObject<Object: ObservableObject>(_ object: Object) -> some View {
        changingEnvironment(with: object) { $0[object: Object.self] = $1 }
    }
}

/// A property of an observable object. A view that holds only the binding is told of changes by a new one.
private final class PropertyLocation<Object: AnyObject, Value>: BindingLocation<Value> {
    private let object: Object
    private let keyPath: ReferenceWritableKeyPath<Object, Value>

    init(object: Object, keyPath: ReferenceWritableKeyPath<Object, Value>) {
        self.object = object
        self.keyPath = keyPath
    }

    override var value: Value { object[keyPath: keyPath] }

    override func set(_ value: Value, transaction: Transaction) {
        withTransaction(transaction) { object[keyPath: keyPath] = value }
    }
}
