import CasementGraphics

/// Finds or builds the icon for a name.
///
/// 1. A recipe in `SymbolTable`, or else the icon whose name has the same words.
/// 2. A rule for the end of the name: a badge, a slash, a number, or a shape round the rest.
/// 3. For a "fill" that the set lacks, a solid form made from the outline.
/// 4. For two names joined by "and", the second small in a corner of the first.
struct SymbolComposer {
    /// A shape that can hold another, and the circle that is free inside it.
    private struct Enclosure {
        var icon: String
        var center: CGPoint = Icon.center
        var radius: CGFloat
    }

    private static let enclosures: [String: Enclosure] = [
        "circle": Enclosure(icon: "circle", radius: 5.2),
        "square": Enclosure(icon: "square", radius: 5.6),
        "app": Enclosure(icon: "app", radius: 4.9),
        "rectangle": Enclosure(icon: "rectangle", radius: 4.2),
        "seal": Enclosure(icon: "seal", radius: 4),
        "octagon": Enclosure(icon: "octagon", radius: 5),
        "diamond": Enclosure(icon: "diamond", radius: 3.6),
        "viewfinder": Enclosure(icon: "viewfinder", radius: 5.4),
        "shield": Enclosure(icon: "shield", center: CGPoint(x: 8, y: 7.3), radius: 4),
        "bubble": Enclosure(icon: "chat-left", center: CGPoint(x: 8, y: 6), radius: 3.8),
        "message": Enclosure(icon: "chat", center: CGPoint(x: 8, y: 7.9), radius: 4),
        "folder": Enclosure(icon: "folder", center: CGPoint(x: 8, y: 8.5), radius: 3.4),
        "doc": Enclosure(icon: "file-earmark", center: CGPoint(x: 8, y: 9.5), radius: 3.6),
        "cloud": Enclosure(icon: "cloud", center: CGPoint(x: 8, y: 8.2), radius: 3),
        "magnifyingglass": Enclosure(icon: "search", center: CGPoint(x: 6.5, y: 6.5), radius: 3.7),
    ]
    /// Signs, which as a badge are cut out of a disc. Anything else is its own badge.
    private static let signs: Set<String> = [
        "plus", "minus", "xmark", "checkmark", "exclamationmark", "questionmark", "ellipsis",
    ]
    private static let corner: CGPoint = CGPoint(x: 12.2, y: 12.2)

    let set: IconSet

    /// - Parameter mayBeSolidified: False for an icon that goes on another, which making a solid form would erase.
    func icon(for name: SymbolName, mayBeSolidified: Bool = true) -> Icon? {
        guard !name.words.isEmpty else { return nil }
        let recipe = SymbolRecipe(SymbolTable.recipe(for: name))
        if let icon = recipe.icon(from: set, isFilled: name.isFilled) ?? composed(name) { return icon }
        guard name.isFilled, let outline = recipe.icon(from: set, isFilled: false) else { return paired(name) }
        return mayBeSolidified ? outline.solid : outline
    }

    private func composed(_ name: SymbolName) -> Icon? {
        badged(name) ?? slashed(name) ?? numbered(name) ?? enclosed(name)
    }

    private func badged(_ name: SymbolName) -> Icon? {
        guard let (base, badge) = name.split(at: "badge") ?? name.split(at: "trianglebadge"), let icon = icon(for: base)
        else { return nil }
        if badge.words.isEmpty {
            return icon.overlaid(with: Icon(filling: Path(circleAt: CGPoint(x: 13, y: 3), radius: 2.6)))
        }
        let solidBadge = SymbolName(words: badge.words, isFilled: true)
        guard let mark = self.icon(for: solidBadge, mayBeSolidified: false) else { return nil }
        guard Self.signs.contains(badge.text) else {
            return icon.overlaid(with: mark.scaled(by: 0.47, at: Self.corner))
        }
        let disc = Icon(filling: Path(circleAt: Self.corner, radius: 3.8))
        return icon.overlaid(with: disc) - mark.scaled(by: 2.2 / mark.radius, at: Self.corner)
    }

    private func slashed(_ name: SymbolName) -> Icon? {
        guard name.words.last == "slash", let icon = icon(for: name.dropLast()) else { return nil }
        let line = Path(svgData: "M1.5 1.5 14.5 14.5")
        return icon - Icon(tracing: line, width: 2.8) + Icon(tracing: line)
    }

    /// `goforward.10` and its kin.
    private func numbered(_ name: SymbolName) -> Icon? {
        guard name.words.count == 2, ["goforward", "gobackward"].contains(name.words[0]),
            let arrow = icon(for: name.dropLast()),
            let number = content(SymbolName(name.words[1]), radius: 3.9, at: CGPoint(x: 8, y: 8.9))
        else { return nil }
        return arrow + number
    }

    private func enclosed(_ name: SymbolName) -> Icon? {
        guard let enclosure = name.words.last.flatMap({ Self.enclosures[$0] }),
            let inner = content(name.dropLast(), radius: enclosure.radius, at: enclosure.center)
        else { return nil }
        if name.isFilled, enclosure.icon != "viewfinder", let solid = set.icon(named: enclosure.icon + "-fill") {
            return solid - inner
        }
        return set.icon(named: enclosure.icon).map { $0 + inner }
    }

    private func paired(_ name: SymbolName) -> Icon? {
        guard let (first, second) = name.split(at: "and"), let main = icon(for: first), let other = icon(for: second)
        else { return nil }
        return main.scaled(by: 0.85, at: CGPoint(x: 7, y: 7)).overlaid(with: other.scaled(by: 0.5, at: Self.corner))
    }

    /// What goes inside another shape: a number, a letter or a symbol.
    private func content(_ name: SymbolName, radius: CGFloat, at center: CGPoint) -> Icon? {
        if name.text.count == 1 || Int(name.text) != nil {
            return Lettering.icon(for: name.text, radius: name.text.count == 1 ? radius * 0.85 : radius, at: center)
        }
        return icon(for: name, mayBeSolidified: false).map { $0.scaled(by: min(radius / $0.radius, 0.7), at: center) }
    }
}
