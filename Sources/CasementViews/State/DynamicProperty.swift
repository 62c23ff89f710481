/// A stored property of a view that is connected to its element before the body runs.
public protocol DynamicProperty {
    /// Called before the body, once any dynamic properties inside this one are connected.
    mutating func update()

    @MainActor mutating func _link(to links: inout _PropertyLinks)
}

extension DynamicProperty {
    public mutating func update() {}

    @MainActor public mutating func _link(to links: inout _PropertyLinks) {
        links.link(fieldsOf: &self, plan: FieldPlan.of(Self.self))
        update()
    }

    @MainActor fileprivate static func link(_ property: UnsafeMutableRawPointer, to links: inout _PropertyLinks) {
        property.assumingMemoryBound(to: Self.self).pointee._link(to: &links)
    }
}

/// Storage of a dynamic property that has something to give up when its view goes.
@MainActor package protocol PropertyStorage: AnyObject {
    /// The view is removed, or its row has scrolled away and may link the storage again.
    func viewDidUnmount()
}

/// Storage that refers to its view's element. A lazy row that returns has new elements, and each takes its storage over.
@MainActor package protocol ElementBound: AnyObject {
    var element: _Element? { get set }
}

/// Lets a body reach its own element.
@MainActor package final class ElementReference: ElementBound {
    package weak var element: _Element?

    package init(_ element: _Element) { self.element = element }
}

/// What a dynamic property can have from its view's element.
@MainActor public struct _PropertyLinks {
    private let owner: BodyElement
    private var next: Int = 0

    init(element: BodyElement) { owner = element }

    package var element: _Element { owner }

    /// The object that this property kept the last time, or a new one.
    package mutating func storage<Storage: AnyObject>(_ make: () -> Storage) -> Storage {
        if next == owner.storages.count { owner.storages.append(make()) }
        next += 1
        return unsafeDowncast(owner.storages[next - 1], to: Storage.self)
    }

    /// Reads the environment, and has the body run again when the result changes.
    package func read<Value>(_ read: @escaping (EnvironmentValues) -> Value) -> Value {
        let value = read(owner.environment)
        owner.environmentChecks.append { isSameInput(read($0), value) }
        return value
    }

    mutating func link<Value>(fieldsOf value: inout Value, plan: FieldPlan) {
        withUnsafeMutablePointer(to: &value) { base in
            for (offset, type) in plan.dynamicProperties {
                type.link(UnsafeMutableRawPointer(base) + offset, to: &self)
            }
        }
    }
}

/// Holds a value that is not a view, such as an app or a style, so that its dynamic properties work.
package struct Linked<Value>: DynamicProperty {
    package var value: Value

    package init(_ value: Value) { self.value = value }

    @MainActor package mutating func _link(to links: inout _PropertyLinks) {
        if Value.self is any DynamicProperty.Type {
            links.link(fieldsOf: &self, plan: FieldPlan.of(Self.self))
        } else {
            links.link(fieldsOf: &value, plan: FieldPlan.of(Value.self))
        }
    }
}

/// An object that is made when its view first appears, and kept for as long as the view's identity.
@propertyWrapper package struct Owned<Object: AnyObject>: DynamicProperty, ComparesAsInput {
    private let make: @MainActor (_Element) -> Object
    private var object: Object?

    package init(_ make: @escaping @MainActor (_Element) -> Object) { self.make = make }

    package var wrappedValue: Object {
        guard let object else { preconditionFailure("\(Object.self) was used before its view was shown") }
        return object
    }

    @MainActor package mutating func _link(to links: inout _PropertyLinks) {
        let element = links.element
        object = links.storage { make(element) }
    }

    package func isSameInput(as other: Owned) -> Bool { true }
}
