/// Whether lists show the controls that delete and move their rows.
public enum EditMode: Hashable, Sendable {
    case inactive, transient, active

    public var isEditing: Bool { self != .inactive }
}

extension EnvironmentValues {
    @Entry private var ownEditMode: Binding<EditMode>?

    /// Each window has one, unless an ancestor supplies another.
    public var editMode: Binding<EditMode>? {
        get {
            nonisolated(unsafe) var binding = ownEditMode
            guard binding == nil, let surface else { return binding }
            MainActor.assumeIsolated {
                binding = Binding(location: surface.attachment { StateStorage(EditMode.inactive) })
            }
            return binding
        }
        set { ownEditMode = newValue }
    }
}

/// A button that turns the edit mode on and off.
public struct EditButton: View {
    @Environment(\.editMode) private var mode: Binding<EditMode>?

    public init() {}

    public var body: some View {
        let isEditing = mode?.wrappedValue.isEditing == true
        Button(isEditing ? "Done" : "Edit" as LocalizedStringKey) {
            mode?.wrappedValue = isEditing ? .inactive : .active
        }
    }
}
