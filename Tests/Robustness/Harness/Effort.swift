import Foundation

/// How much the seeded tests do: a little in `make test`, and a lot in `make soak`.
enum Effort {
    static let seed = ProcessInfo.processInfo.environment["CASEMENT_SOAK_SEED"].flatMap(Int.init) ?? 1

    /// Events for each program, and inputs for each parser.
    static let count = ProcessInfo.processInfo.environment["CASEMENT_SOAK"].flatMap(Int.init) ?? 1000

    static let isLong = ProcessInfo.processInfo.environment["CASEMENT_SOAK"] != nil

    /// Prints the figures of a long run. A short one says nothing unless it fails.
    static func log(_ figures: String) {
        if isLong { print(figures) }
    }

    static func share(among parts: Int) -> Int { (count + parts - 1) / parts }
}
