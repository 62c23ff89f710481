extension TestWindow {
    /// Says why a view has its size: what it was offered and took, how flexible it is, and how its stack was shared.
    public func explain(_ name: some ViewQuery) throws -> String {
        Explanation(of: InspectedView(try find(name).node)).description
    }

    /// The views of the window and its popups as indented text, one a line, with their frames in points.
    ///
    /// A control is one line. A view with modifiers that change its frame has its own frame in brackets as well.
    public var layoutTree: String {
        guard isOpen else { return "" }
        func lines(for view: InspectedView, depth: Int) -> [String] {
            let (outer, core) = (frame(of: view.outer), frame(of: view.core))
            var line = String(repeating: "  ", count: depth) + "\(view.name) \(outer.brief)"
            if core != outer, !view.isControl { line += " [\(core.brief)]" }
            if (view.core as? TextNode)?.isTruncated == true { line += " truncated" }
            if view.isHidden { line += " hidden" }
            return [line] + (view.isControl ? [] : view.children.flatMap { lines(for: $0, depth: depth + 1) })
        }
        return surfaces.flatMap { surface in
            let heading = "\(surface === host.surface ? "Window" : "Popup") \(frame(of: surface.root).brief)"
            return [heading] + surface.topViews.flatMap { lines(for: $0, depth: 1) }
        }.joined(separator: "\n")
    }
}

extension Surface {
    /// The bar, the content and the dialog, as far as there are any.
    var topViews: [InspectedView] {
        var views: [InspectedView] = []
        root.forEachChildInSourceOrder { views.append(InspectedView($0)) }
        return views.filter { $0.outer.size != .zero || !$0.children.isEmpty || $0.core is TextNode }
    }
}
