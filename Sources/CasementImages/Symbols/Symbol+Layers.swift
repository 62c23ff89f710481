import CasementGraphics

extension Symbol {
    /// How much of the symbol's width and height a contour spans if it is a shape round the rest.
    private static let enclosingShare: CGFloat = 0.72

    /// Parts a symbol such as `plus.circle.fill` into the shape and the mark on it. A hole becomes a solid mark.
    func layers(isFilled: Bool) -> SymbolLayers? {
        guard let first = parts.first, case .fill = first.style else { return nil }
        let whole = first.path.boundingRect
        guard whole.width > Self.enclosingShare else { return nil }
        var (shape, inner) = (first, first)
        (shape.path, inner.path) = (Path(), Path())
        for contour in Contour.all(in: first.path) {
            let box = contour.path.boundingRect
            let encloses = min(box.width / whole.width, box.height / whole.height) > Self.enclosingShare
            if encloses { shape.path.addPath(contour.path) } else { inner.path.addPath(contour.path) }
        }
        let rest = parts.dropFirst().map { Part(path: $0.path, style: $0.style, erases: $0.erases != isFilled) }
        let mark = (inner.path.isEmpty ? [] : [inner]) + rest
        guard !shape.path.isEmpty, mark.first?.erases == false else { return nil }
        return SymbolLayers(mark: Symbol(parts: mark), enclosure: Symbol(parts: [shape]))
    }
}
