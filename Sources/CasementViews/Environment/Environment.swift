/// Reads a value from the environment. The body runs again when it changes.
@propertyWrapper public struct Environment<Value>: DynamicProperty {
    /// A key path, or the type of an object.
    private let source: AnyObject?
    private let read: (EnvironmentValues) -> Value
    private var linked: Value?

    public init(_ keyPath: KeyPath<EnvironmentValues, Value>) {
        source = keyPath
        read = { $0[keyPath: keyPath] }
    }

    /// Reads the observable object that an ancestor supplied. As in SwiftUI, it is a fatal mistake if none did.
    public init(_ type: Value.Type) where Value: AnyObject & Observable {
        source = nil
        read = {
            guard let object = $0[type] else {
                fatalError("No \(type) in the environment: add .environment(_:) to an ancestor")
            }
            return object
        }
    }

    public init<Object: AnyObject & Observable>(_ type: Object.Type) where Value == Object? {
        source = nil
        read = { $0[type] }
    }

    public var wrappedValue: Value { linked ?? read(EnvironmentValues()) }

    @MainActor public mutating func _link(to links: inout _PropertyLinks) { linked = .some(links.read(read)) }
}

extension Environment: ComparesAsInput {
    package func isSameInput(as other: Environment) -> Bool {
        source === other.source || source as? AnyKeyPath == other.source as? AnyKeyPath
    }
}

extension Environment: @unchecked Sendable where Value: Sendable {}

/// A modifier that changes the environment of its content.
package protocol EnvironmentModifier: PrimitiveModifier {
    func apply(to environment: inout EnvironmentValues)
}

extension EnvironmentModifier {
    package func _element<Modified: View>(modifying content: Modified.Type, at site: _Site) -> _Element {
        EnvironmentElement<Modified, Self>(self, at: site)
    }
}

private final class EnvironmentElement<Content: View, Modifier: EnvironmentModifier>: _Element {
    private var modifier: Modifier
    private let inner: Scope

    init(_ modifier: Modifier, at site: _Site) {
        self.modifier = modifier
        inner = Scope(graph: site.scope.graph, environment: site.scope.environment)
        modifier.apply(to: &inner.environment)
        super.init(at: site)
    }

    override var childScope: Scope { inner }

    override func update(from view: UnsafeRawPointer) {
        if !isNew {
            let old = modifier
            modifier = view.modifier(after: Content.self)
            if !isSameInput(old, modifier) { environmentDidChange() }
        }
        show(at: view, as: Content.self)
    }

    override func environmentDidChange() {
        var values = environment
        modifier.apply(to: &values)
        inner.environment = values
        super.environmentDidChange()
    }
}

package struct EnvironmentWrite<Value> {
    let keyPath: WritableKeyPath<EnvironmentValues, Value>
    let value: Value
}

extension EnvironmentWrite: EnvironmentModifier {
    package func apply(to environment: inout EnvironmentValues) { environment[keyPath: keyPath] = value }
}

/// `change` must depend on nothing but `input`, which is how an update tells that it need not apply it again.
package struct EnvironmentChange<Input>: ComparesAsInput {
    /// The address of the modifier's name. Under an `AnyView`, one modifier can follow another with the same input.
    let name: UnsafeRawPointer
    let input: Input
    let change: (inout EnvironmentValues, Input) -> Void

    package func isSameInput(as other: Self) -> Bool {
        name == other.name && CasementViews.isSameInput(input, other.input)
    }
}

extension EnvironmentChange: EnvironmentModifier {
    package func apply(to environment: inout EnvironmentValues) { change(&environment, input) }
}

nonisolated extension View {
    public func environment<Value>(_ keyPath: WritableKeyPath<EnvironmentValues, Value>, _ value: Value) -> some View {
        modifier(EnvironmentWrite(keyPath: keyPath, value: value))
    }

    /// Makes an object available to descendants by its type.
    public func environment<Object: AnyObject & Observable>(_ object: Object?) -> some View {
        changingEnvironment(with: object) { $0[Object.self] = $1 }
    }

    /// Changes an environment value for the views inside.
    public func transformEnvironment<Value>(
        _ keyPath: WritableKeyPath<EnvironmentValues, Value>, transform: @escaping (inout Value) -> Void
    ) -> some View {
        changingEnvironment(with: (keyPath, transform)) { $1.1(&$0[keyPath: $1.0]) }
    }

    /// Changes the environment in a way that depends only on `input`.
    package func changingEnvironment<Input>(
        with input: Input, name: StaticString = #function, _ change: @escaping (inout EnvironmentValues, Input) -> Void
    ) -> some View {
        modifier(EnvironmentChange(name: name.utf8Start, input: input, change: change))
    }
}
