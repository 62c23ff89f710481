extension TestWindow {
    /// What the window is called: by `navigationTitle`, if any view has one.
    public var title: String? {
        refresh()
        return host.surface.title
    }

    /// A control's value as assistive tools get it: "1" or "0" for a toggle, the chosen option for a picker.
    public func value(of name: String) throws -> String? { try find(name).semantics.value }

    public func isEnabled(_ name: String) throws -> Bool { try find(name).semantics.isEnabled }

    /// Whether a row, an option, a tab or a menu item is the chosen one.
    public func isSelected(_ name: String) throws -> Bool { try find(name).semantics.traits.contains(.isSelected) }
}
