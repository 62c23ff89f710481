/// Whether the user can select text.
public protocol TextSelectability {
    static var allowsSelection: Bool { get }
}

/// Text that the user can select.
public struct EnabledTextSelectability: TextSelectability {
    public static let allowsSelection: Bool = true
}

/// Text that the user cannot select.
public struct DisabledTextSelectability: TextSelectability {
    public static let allowsSelection: Bool = false
}

extension TextSelectability where Self == EnabledTextSelectability {
    public static var enabled: EnabledTextSelectability { EnabledTextSelectability() }
}

extension TextSelectability where Self == DisabledTextSelectability {
    public static var disabled: DisabledTextSelectability { DisabledTextSelectability() }
}

nonisolated extension View {
    /// Lets the user select and copy from each `Text` inside, except the labels of controls.
    public func textSelection<Selectability: TextSelectability>(_ selectability: Selectability) -> some View {
        changingEnvironment(with: Selectability.allowsSelection) { environment, isAllowed in
            environment.common.selectableText = nil
            if isAllowed { environment.common.selectableText = { AnyView(SelectableText(text: $0)) } }
        }
    }
}

private struct SelectableText: View {
    let text: Text
    @Owned({ Editor(kind: .selectionOnly, element: $0) }) private var editor: Editor

    var body: some View { text.background { EditorView(editor: editor) }.operating(editor).textSelection(.disabled) }
}
