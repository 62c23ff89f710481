import CasementGraphics

/// How many seconds another program may stay silent. `CASEMENT_PATIENCE` replaces both, for a slow link or machine.
enum Patience {
    static let withTransfers: Double = chosen ?? 5
    static let withInputMethod: Double = chosen ?? 2

    private static var chosen: Double? {
        environmentValue("CASEMENT_PATIENCE").flatMap(Double.init).flatMap { (1...3600).contains($0) ? $0 : nil }
    }
}
