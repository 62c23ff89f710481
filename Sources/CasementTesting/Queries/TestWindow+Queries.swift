extension TestWindow {
    /// How many views a failure lists.
    private static var listLimit: Int { 40 }

    /// The one view that matches, in the window or in one of its popups.
    ///
    /// - Throws: If no view or more than one matches. The error lists what there is.
    public func view(_ name: some ViewQuery) throws -> TestView { TestView(try find(name), in: self) }

    /// Every view that matches, in reading order. A row of a lazy container exists only while it shows.
    public func views(_ name: some ViewQuery) -> [TestView] {
        name.query.matches(in: entries).map { TestView($0, in: self) }
    }

    /// Whether any view matches.
    public func contains(_ name: some ViewQuery) -> Bool { !name.query.matches(in: entries).isEmpty }

    /// A view's frame in points, rounded to pixels as it is drawn. During an animation, it is where the view is now.
    public func frame(of name: some ViewQuery) throws -> CGRect { frame(of: try find(name).node) }

    /// The whole text of a view, even if it is truncated. Several texts inside it are joined by spaces.
    public func text(of name: some ViewQuery) throws -> String {
        let texts = try find(name).flattened.compactMap(\.text)
        guard !texts.isEmpty else { throw TestFailure("\(name.query) shows no text.") }
        return texts.joined(separator: " ")
    }

    /// A control's value as assistive tools get it: "1" or "0" for a toggle, the chosen option for a picker.
    public func value(of name: some ViewQuery) throws -> String? { try find(name).semantics.value }

    /// Whether a view is outside every `disabled(true)`.
    public func isEnabled(_ name: some ViewQuery) throws -> Bool { try find(name).isEnabled }

    /// Whether a row, an option, a tab or a menu item is the chosen one.
    public func isSelected(_ name: some ViewQuery) throws -> Bool {
        try find(name).semantics.traits.contains(.isSelected)
    }

    /// Runs one of a view's accessibility actions: the default one, if no name is given.
    public func perform(_ action: String = "", on name: some ViewQuery) throws {
        let actions = try findEnabled(name).semantics.actions
        guard let run = actions[action] else {
            func title(_ action: String) -> String { action.isEmpty ? "default action" : "action \(action.quoted)" }
            let known = actions.keys.sorted().map(title).joined(separator: ", ")
            throw TestFailure("\(name.query) has no \(title(action)). It has: \(known.isEmpty ? "none" : known).")
        }
        run()
        refresh()
    }

    /// Runs a view's `accessibilityAdjustableAction`.
    public func adjust(_ name: some ViewQuery, _ direction: AccessibilityAdjustmentDirection) throws {
        guard let adjust = try findEnabled(name).semantics.adjust else {
            throw TestFailure("\(name.query) has no adjustable action.")
        }
        adjust(direction)
        refresh()
    }

    func frame(of node: LayoutNode) -> CGRect {
        let frame = node.presentedFrame(at: node.origin().adding(surface(of: node).origin))
        return PixelRect(rounding: frame.origin, frame.size, scale: scale).points(scale: scale)
    }

    func find(_ name: some ViewQuery) throws -> SemanticsNode { try find(name, among: entries) }

    func find(_ name: some ViewQuery, among entries: [SemanticsNode]) throws -> SemanticsNode {
        let found = name.query.matches(in: entries)
        if found.count == 1 { return found[0] }
        try requireOpen()
        guard found.isEmpty else {
            throw TestFailure(
                "\(found.count) views match \(name.query). Narrow it with inside(_:) or at(_:), or use an identifier:"
                    + list(found))
        }
        func named(_ entry: SemanticsNode) -> [SemanticsNode] {
            let inner = entry.children.flatMap(named).filter { $0.text == nil || $0.text != entry.semantics.label }
            return [entry] + inner
        }
        let all = entries.flatMap(named)
        throw TestFailure(
            "No view matches \(name.query). The window has\(all.isEmpty ? " no named views." : ":" + list(all))")
    }

    func findEnabled(_ name: some ViewQuery) throws -> SemanticsNode { try find(name).requiringEnabled(as: name.query) }

    private func list(_ entries: [SemanticsNode]) -> String {
        let lines = entries.prefix(Self.listLimit).map { TestView($0, in: self) }.map { "\n  \($0), \($0.frame.brief)" }
        return lines.joined() + (entries.count > lines.count ? "\n  and \(entries.count - lines.count) more" : "")
    }

    private var entries: [SemanticsNode] { isOpen ? surfaces.flatMap { SemanticsNode.entries(in: $0.root) } : [] }
}
