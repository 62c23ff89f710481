extension _Element {
    /// The names of the program's own views and modifiers, from this element outwards.
    var programViewNames: some Sequence<String> {
        lineage.lazy.compactMap { ($0 as? BodyElement)?.bodyOwner }
            .filter { !isCasements($0) }.map { String("\($0)".prefix { $0 != "<" }) }
    }

    /// Enough of those names to find the place in the source.
    @Sendable nonisolated static func viewNames(round place: AnyObject?) -> [String] {
        nonisolated(unsafe) let place = place ?? RunningBody.element
        guard place != nil else { return [] }
        return MainActor.assumeIsolated {
            var element = place as? _Element
            // A node on its way out has lost its element, but not its container.
            var node = place as? LayoutNode
            while let current = node, element?.isMounted != true {
                (element, node) = (current.originalElement, current.parent)
            }
            return element.map { Array($0.programViewNames.prefix(3)) } ?? []
        }
    }
}

private func isCasements(_ type: Any.Type) -> Bool {
    let module = String(reflecting: type).trimmingPrefix("(extension in ").prefix { $0 != "." && $0 != ")" }
    return ["Casement", "CasementGraphics", "CasementViews", "CasementControls", "CasementTesting"].contains(module)
}
