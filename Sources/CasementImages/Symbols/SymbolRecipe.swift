import CasementGraphics

/// Icons laid one on another, as `SymbolTable` writes them.
///
/// Layers are joined by `+`. A layer is an icon's name, and then any of `/mirror`, `/90` to turn it clockwise, and
/// `/x,y,side` to resize it and move its centre.
struct SymbolRecipe {
    private let layers: [[Substring]]

    init(_ text: String) { layers = text.split(separator: "+").map { $0.split(separator: "/") } }

    /// Nil unless the set has every layer. If a solid form is asked for, the bottom layer must have one.
    func icon(from set: IconSet, isFilled: Bool) -> Icon? {
        var result: Icon?
        for layer in layers {
            let name = String(layer.first ?? "")
            let preferred = set.icon(named: isFilled ? name + "-fill" : name)
            guard let icon = preferred ?? (result == nil ? nil : set.icon(named: name)) else { return nil }
            let placed = layer.dropFirst().reduce(icon, Self.apply)
            result = result?.overlaid(with: placed) ?? placed
        }
        return result
    }

    private static func apply(to icon: Icon, step: Substring) -> Icon {
        let numbers = step.split(separator: ",").compactMap { Double($0) }
        return switch numbers.count {
        case 3: icon.scaled(by: numbers[2] / Icon.side, at: CGPoint(x: numbers[0], y: numbers[1]))
        case 1: icon.transformedAboutCenter(by: CGAffineTransform(rotationAngle: numbers[0] * .pi / 180))
        default: icon.transformedAboutCenter(by: CGAffineTransform(scaleX: -1, y: 1))
        }
    }
}
