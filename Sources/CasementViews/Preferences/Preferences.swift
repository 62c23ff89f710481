/// Names a value that flows up from views to their ancestors.
public protocol PreferenceKey {
    associatedtype Value

    static var defaultValue: Value { get }

    /// Folds the value of a later sibling into that of the earlier ones.
    static func reduce(value: inout Value, nextValue: () -> Value)
}

extension PreferenceKey where Value: ExpressibleByNilLiteral {
    public static var defaultValue: Value { nil }
}

/// Sets or changes the preference that its content hands up.
struct PreferenceWriter<Key: PreferenceKey> {
    /// Whether the value depends on where the view is.
    var isAnchored: Bool = false
    let write: (inout Key.Value, LayoutNode) -> Void
}

extension PreferenceWriter: HookModifier {
    final class Hook: NodeHook {
        fileprivate var writer: PreferenceWriter

        init(_ writer: PreferenceWriter) { self.writer = writer }

        var needs: LayoutNode.Needs { writer.isAnchored ? [.preferences, .position] : .preferences }
    }

    func makeHook(in element: _Element) -> Hook { Hook(self) }

    func update(_ hook: Hook, on node: HookNode, in element: _Element) {
        hook.writer = self
        node.setNeedsDisplay()
    }
}

extension LayoutNode {
    /// The preference that this subtree hands up; nil if nothing in it sets one.
    ///
    /// - Complexity: O(n) in the nodes on the way to views that set any preference.
    fileprivate func preference<Key: PreferenceKey>(_ key: Key.Type) -> Key.Value? {
        guard subtreeNeeds.contains(.preferences) else { return nil }
        var value: Key.Value?
        forEachChildInSourceOrder { child in
            guard let next = child.preference(key) else { return }
            if value == nil { value = .some(next) } else { Key.reduce(value: &value!) { next } }
        }
        guard let hook = (self as? HookNode)?.hook as? PreferenceWriter<Key>.Hook else { return value }
        var written = value ?? Key.defaultValue
        hook.writer.write(&written, self)
        return written
    }
}

nonisolated extension View {
    /// Hands a value up to ancestors, in place of any that descendants set.
    public func preference<Key: PreferenceKey>(key: Key.Type = Key.self, value: Key.Value) -> some View {
        transformPreference(key) { $0 = value }
    }

    /// Changes the preference that the content hands up.
    public func transformPreference<Key: PreferenceKey>(
        _ key: Key.Type = Key.self, _ callback: @escaping (inout Key.Value) -> Void
    ) -> some View {
        modifier(PreferenceWriter<Key> { value, _ in callback(&value) })
    }

    /// Calls `action` with the preference that the content hands up: at first, and whenever it changes.
    public func onPreferenceChange<Key: PreferenceKey>(
        _ key: Key.Type = Key.self, perform action: @escaping (Key.Value) -> Void
    ) -> some View where Key.Value: Equatable {
        observing(key, isSame: ==, action: action)
    }

    /// Puts views that depend on the content's preference in front of it.
    @MainActor public func overlayPreferenceValue<Key: PreferenceKey, Layer: View>(
        _ key: Key.Type, alignment: Alignment = .center, @ViewBuilder _ transform: @escaping (Key.Value) -> Layer
    ) -> some View {
        PreferenceReader(key, content: self) { content, value in
            content.overlay(alignment: alignment) { value.map(transform) }
        }
    }

    /// Puts views that depend on the content's preference behind it.
    @MainActor public func backgroundPreferenceValue<Key: PreferenceKey, Layer: View>(
        _ key: Key.Type, alignment: Alignment = .center, @ViewBuilder _ transform: @escaping (Key.Value) -> Layer
    ) -> some View {
        PreferenceReader(key, content: self) { content, value in
            content.background(alignment: alignment) { value.map(transform) }
        }
    }

    fileprivate func observing<Key: PreferenceKey>(
        _ key: Key.Type, isSame: @escaping (Key.Value, Key.Value) -> Bool, action: @escaping (Key.Value) -> Void
    ) -> some View {
        modifier(
            LayoutObserver(needs: [], read: { $0.child.preference(key) ?? Key.defaultValue }, isSame: isSame) {
                action($1)
            })
    }
}

/// Builds a view from its content's preference, which is known only after the content's first layout.
private struct PreferenceReader<Key: PreferenceKey, Content: View, Result: View>: View {
    typealias Observed = PreferenceSource<Key, Content>

    private let content: Content
    private let combine: (Observed, Key.Value?) -> Result
    @State private var value: Boxed<Key.Value>?

    init(_ key: Key.Type, content: Content, combine: @escaping (Observed, Key.Value?) -> Result) {
        self.content = content
        self.combine = combine
    }

    var body: some View { combine(Observed(content: content, value: $value), value?.value) }
}

/// Apart from the reader, so that a new value does not run it again, which would read the preference again.
private struct PreferenceSource<Key: PreferenceKey, Content: View>: View {
    let content: Content
    @Binding var value: Boxed<Key.Value>?

    var body: some View { content.observing(Key.self, isSame: isSameInput) { value = Boxed($0) } }
}
