import CasementGraphics

/// Answers for any symbol name: with its icon, the icon for the start of the name, or a placeholder.
final class SymbolLibrary {
    /// No real name has half as many.
    private static let wordLimit: Int = 24

    private let composer: SymbolComposer
    private var symbols: BoundedCache<String, Symbol> = BoundedCache(capacity: 2048)
    private(set) lazy var placeholder: Symbol = LineDrawings.placeholder.symbol

    init(dataFolders: [String]) { composer = SymbolComposer(set: IconSet(dataFolders: dataFolders)) }

    func symbol(named name: String) -> Symbol {
        symbols.value(for: name) ?? symbols.insert(make(name), for: name)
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
