// The least that the macros need round them, so that they can be tested without any view.

package protocol EnvironmentKey {
    associatedtype Value
    static var defaultValue: Value { get }
}

package struct EnvironmentValues {
    private var values: [ObjectIdentifier: Any] = [:]

    package init() {}

    package subscript<Key: EnvironmentKey>(key: Key.Type) -> Key.Value {
        get { values[ObjectIdentifier(key)].flatMap { $0 as? Key.Value } ?? Key.defaultValue }
        set { values[ObjectIdentifier(key)] = newValue }
    }
}

@attached(accessor) @attached(peer, names: prefixed(__Key_))
package macro Entry() = #externalMacro(module: "CasementMacros", type: "EntryMacro")

@freestanding(declaration)
package macro Preview(_ name: String? = nil, body: @escaping @MainActor () -> Any) =
    #externalMacro(module: "CasementMacros", type: "PreviewMacro")

@attached(peer)
package macro Previewable() = #externalMacro(module: "CasementMacros", type: "PreviewableMacro")
