/// Names a value that flows down the view tree.
public protocol EnvironmentKey {
    associatedtype Value
    static var defaultValue: Value { get }
}

/// The values that a view inherits from its ancestors.
public struct EnvironmentValues {
    /// A link in a list that shares its tail with the ancestors', so that setting a value copies nothing.
    private class Entry {
        final let key: ObjectIdentifier
        final let next: Entry?

        init(key: ObjectIdentifier, next: Entry?) {
            self.key = key
            self.next = next
        }
    }

    private final class ValueEntry<Value>: Entry {
        let value: Value

        init(_ value: Value, key: ObjectIdentifier, next: Entry?) {
            self.value = value
            super.init(key: key, next: next)
        }
    }

    /// What nearly every leaf reads, kept where it takes no search.
    package struct Common {
        package var textEngine: (any TextEngine)?
        package var imageSource: (any ImageSource)?
        var displayScale: CGFloat = 1
        var colorScheme: ColorScheme = .light
        var layoutDirection: LayoutDirection = .leftToRight
        var dynamicTypeSize: DynamicTypeSize = .large
        var foreground: Foreground?
        var textStyle: TextStyle = TextStyle()
        package var textOptions: TextOptions = TextOptions()
        /// Makes the view that stands in for each `Text` where text can be selected.
        package var selectableText: (@MainActor (Text) -> AnyView)?
    }

    private final class CommonStorage {
        @exclusivity(unchecked) var value: Common

        init(_ value: Common) { self.value = value }
    }

    private var entries: Entry?
    private var storage: CommonStorage = CommonStorage(Common())

    public init() {}

    package var common: Common {
        _read { yield storage.value }
        _modify {
            if !isKnownUniquelyReferenced(&storage) { storage = CommonStorage(storage.value) }
            yield &storage.value
        }
    }

    public subscript<Key: EnvironmentKey>(key: Key.Type) -> Key.Value {
        get {
            var entry = entries
            while let candidate = entry, candidate.key != ObjectIdentifier(key) { entry = candidate.next }
            return entry.map { unsafeDowncast($0, to: ValueEntry<Key.Value>.self).value } ?? Key.defaultValue
        }
        set { entries = ValueEntry(newValue, key: ObjectIdentifier(key), next: entries) }
    }

    /// The object of a given type that an ancestor put in the environment.
    package subscript<Object: AnyObject>(object type: Object.Type) -> Object? {
        get { self[ObjectKey<Object>.self] }
        set { self[ObjectKey<Object>.self] = newValue }
    }

    public subscript<Object: AnyObject & Observable>(type: Object.Type) -> Object? {
        get { self[object: type] }
        set { self[object: type] = newValue }
    }
}

private enum ObjectKey<Object: AnyObject>: EnvironmentKey {
    static var defaultValue: Object? { nil }
}
