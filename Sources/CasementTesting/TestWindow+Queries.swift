extension TestWindow {
    /// A view's frame in points, rounded to pixels as it is drawn. During an animation, it is where the view is now.
    ///
    /// - Parameter name: The view's `accessibilityIdentifier`, or else its label or its text.
    /// - Throws: If no view or more than one has that name.
    public func frame(of name: String) throws -> CGRect {
        let (node, scale) = (try find(name).node, host.surface.traits.scale)
        let frame = node.presentedFrame(at: node.origin().adding(surface(of: node).origin))
        return PixelRect(rounding: frame.origin, frame.size, scale: scale).points(scale: scale)
    }

    /// The whole text of a view, even if it is truncated. Several texts inside it are joined by spaces.
    public func text(of name: String) throws -> String {
        let entries = try find(name).flattened
        let texts = entries.compactMap(\.text)
        guard !texts.isEmpty else { throw TestFailure("\"\(name)\" shows no text.") }
        return texts.joined(separator: " ")
    }

    /// Whether any view has this name. A row of a lazy container exists only while it shows.
    public func contains(_ name: String) -> Bool { !matches(for: name).isEmpty }

    func find(_ name: String) throws -> SemanticsNode {
        let found = matches(for: name)
        if found.count == 1 { return found[0] }
        guard found.isEmpty else {
            throw TestFailure(
                "\(found.count) views are named \"\(name)\". Give the one you mean an accessibilityIdentifier.")
        }
        let names = entries.flatMap(\.flattened).compactMap { $0.semantics.identifier ?? $0.semantics.label }
        let listed = names.prefix(40).map { "\"\($0.prefix(40))\"" }.joined(separator: ", ")
        throw TestFailure("No view is named \"\(name)\". The window has: \(names.isEmpty ? "no named views" : listed).")
    }

    private var entries: [SemanticsNode] {
        refresh()
        return surfaces.flatMap { SemanticsNode.entries(in: $0.root) }
    }

    private func matches(for name: String) -> [SemanticsNode] {
        // A button and the text in it have one name, which means the button.
        func labelled(_ entry: SemanticsNode) -> [SemanticsNode] {
            let inner = entry.children.flatMap(labelled)
            let names = [entry.semantics.label, entry.text] + entry.semantics.inputLabels
            let isRowRoundControl = entry.semantics.role == .row && inner.contains { $0.semantics.role != .text }
            return names.contains(name) && !isRowRoundControl ? [entry] : inner
        }
        let entries = entries
        let identified = entries.flatMap(\.flattened).filter { $0.semantics.identifier == name }
        return identified.isEmpty ? entries.flatMap(labelled) : identified
    }
}
