import CasementGraphics

/// Answers for any symbol name: with its icon, the icon for the start of the name, or a placeholder.
final class SymbolLibrary {
    /// No real name has half as many.
    private static let wordLimit: Int = 24
    private static let enclosures: Set<String> = [
        "circle", "square", "rectangle", "app", "seal", "octagon", "diamond", "shield", "triangle", "bubble",
    ]

    private let composer: SymbolComposer
    private var symbols: BoundedCache<String, Symbol> = BoundedCache(capacity: 2048)
    private var layered: BoundedCache<String, SymbolLayers?> = BoundedCache(capacity: 512)
    private(set) lazy var placeholder: Symbol = LineDrawings.placeholder.symbol

    init(dataFolders: [String]) { composer = SymbolComposer(set: IconSet(dataFolders: dataFolders)) }

    func symbol(named name: String) -> Symbol {
        symbols.value(for: name) ?? symbols.insert(make(name), for: name)
    }

    func layers(ofSymbolNamed text: String) -> SymbolLayers? {
        if let known = layered.value(for: text) { return known }
        let name = SymbolName(text)
        let isEnclosed = name.words.dropFirst().last.map(Self.enclosures.contains) == true
        return layered.insert(isEnclosed ? symbol(named: text).layers(isFilled: name.isFilled) : nil, for: text)
    }

    private func make(_ text: String) -> Symbol {
        let name = SymbolName(text)
        for dropped in name.words.indices where name.words.count <= Self.wordLimit {
            guard let icon = composer.icon(for: name.dropLast(dropped)) else { continue }
            if dropped > 0 {
                Diagnostics.report("The symbol “\(text)” is unknown, so “\(name.dropLast(dropped).text)” stands in.")
            }
            return icon.symbol
        }
        Diagnostics.report(
            composer.set.folder == nil
                ? "Symbols need Bootstrap Icons. On Debian or Ubuntu: sudo apt install bootstrap-icons"
                : "The symbol “\(text)” is unknown.")
        return placeholder
    }
}
