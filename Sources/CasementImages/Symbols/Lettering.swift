import CasementGraphics

/// Capitals and digits for symbols such as `goforward.1` and `a.circle`, as lines in a cell 6 wide and 10 tall.
enum Lettering {
    /// Up to three characters, centred, as large as fits a circle of `radius`.
    static func icon(for text: String, radius: CGFloat, at center: CGPoint) -> Icon? {
        let letters = text.compactMap { paths[$0] }
        guard (1...3).contains(text.count), letters.count == text.count else { return nil }
        let pitch: CGFloat = 9.5
        let width = CGFloat(letters.count - 1) * pitch + 6
        let scale = radius / hypot(width / 2, 5)
        let path = Path { path in
            for (index, data) in letters.enumerated() {
                let place = CGAffineTransform(translationX: center.x, y: center.y).scaledBy(x: scale, y: scale)
                    .translatedBy(x: CGFloat(index) * pitch - width / 2, y: -5)
                path.addPath(Path(svgData: data), transform: place)
            }
        }
        return Icon(tracing: path, width: min(1.2, 2.2 * scale))
    }

    private static let paths: [Character: String] = [
        "0": "M3 0C7 0 7 10 3 10S-1 0 3 0", "1": "M1 2 4 0V10", "2": "M.3 2.5C.3-1 7-1 5.4 4Q4.5 6 .2 10H6",
        "3": "M.3 2C1-1 6-.5 5.6 2.5Q5.3 4.7 2.5 4.8C7 4.7 7 10 3 10Q.5 10 0 8",
        "4": "M4.7 10V0L0 7.3H6.3", "5": "M5.5 0H1L.5 5C3 2.5 6 4 6 6.8 6 10.5 1 11 .2 8.2",
        "6": "M5.5 1.3C3-1.5 0 1 0 6.8a3 3.2 0 1 0 6 0 3 3 0 0 0-6 0", "7": "M0 0H6L1.8 10",
        "8": "M3 4.6a2.6 2.3 0 0 1 0-4.6 2.6 2.3 0 0 1 0 4.6 3 2.7 0 0 0 0 5.4 3 2.7 0 0 0 0-5.4",
        "9": "M.5 8.7C3 11.5 6 9 6 3.2a3 3.2 0 1 0-6 0 3 3 0 0 0 6 0",
        "a": "M-.7 10 3 0 6.7 10M.6 7H5.4", "b": "M0 4.7H3C7 4.7 7 0 3 0H0V10H3.3C7.5 10 7.5 4.7 3 4.7",
        "c": "M6.5 2A4 5 0 1 0 6.5 8", "d": "M0 0V10H2C8.5 10 8.5 0 2 0Z", "e": "M6 0H.3V10H6M.3 5H5.5",
        "f": "M6 0H.5V10M.5 5H5.5", "g": "M6.3 1.8A4 5 0 1 0 7 5.3H3.5", "h": "M-.3 0V10M6.3 0V10M-.3 5H6.3",
        "i": "M3 0V10", "j": "M5 0V7C5 11 0 11 0 7.5", "k": "M0 0V10M6 0 0 6.3M2 4.3 6.3 10", "l": "M.5 0V10H6",
        "m": "M-1 10V0L3 8 7 0V10", "n": "M-.3 10V0L6.3 10V0", "o": "M3 0a4 5 0 0 1 0 10A4 5 0 0 1 3 0",
        "p": "M.3 10V0H3C7.5 0 7.5 6 3 6H.3", "q": "M3 0a4 5 0 0 1 0 10A4 5 0 0 1 3 0M3.5 7 6.5 10.5",
        "r": "M0 10V0H3C7.3 0 7.3 5.5 3 5.5H0M3.2 5.5 6 10",
        "s": "M5.8 2C5-1 .2-.5 .2 2.5 .2 5.5 6 4.3 6 7.5S.5 11 0 8", "t": "M-.5 0H6.5M3 0V10",
        "u": "M-.3 0V6.7a3.3 3.3 0 0 0 6.6 0V0", "v": "M-.5 0 3 10 6.5 0", "w": "M-1.5 0 .7 10 3 1 5.3 10 7.5 0",
        "x": "M-.3 0 6.3 10M6.3 0-.3 10", "y": "M-.5 0 3 5.7 6.5 0M3 5.7V10", "z": "M0 0H6L0 10H6",
    ]
}
