import Foundation

extension Double {
    /// Reads a finite number with a decimal point. `Double("…")` would also take "nan" and "0x1F".
    init?(decimal text: some StringProtocol) {
        let trimmed = text.trimmingCharacters(in: .whitespaces)
        guard trimmed.allSatisfy("0123456789+-.eE".contains), let value = Double(trimmed), value.isFinite else {
            return nil
        }
        self = value
    }

    /// The number with at most `places` decimal places.
    func decimal(places: Int) -> String {
        let scale = pow(10, Double(places))
        // Adding zero turns -0 into 0.
        return String(format: "%.12g", abs(self) < 1e12 ? (self * scale).rounded() / scale + 0 : self)
    }
}
