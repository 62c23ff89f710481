@testable import CasementTesting
@testable import CasementText

/// A program's footprints at even intervals. What shows differs from one to the next, but a leak raises the floor.
struct Growth: CustomStringConvertible {
    var samples: [Footprint] = []

    /// Each figure's floor in each quarter of the run, and how far it may rise from the second to the last.
    private var figures: [(name: String, floors: [Int], budget: Int)] {
        [
            ("heap KiB", floors { $0.heapBytes >> 10 }, 4 << 10),
            ("pixmap KiB", floors { $0.pixmapBytes >> 10 }, 16 << 10),
            ("X resources", floors(of: \.serverResources), 1000), ("strays", floors(of: \.strays), 200),
        ]
    }

    private func floors(of figure: (Footprint) -> Int) -> [Int] {
        (0..<4).map { samples.dropFirst($0 * samples.count / 4).prefix(samples.count / 4).map(figure).min() ?? 0 }
    }

    /// The figures that rise by more than they may.
    var excesses: [String] { figures.filter { $0.floors[3] - $0.floors[1] >= $0.budget }.map(\.name) }

    var description: String { "By quarter: " + figures.map { "\($0.name) \($0.floors)" }.joined(separator: ", ") }
}

/// The heap that opening fonts has taken, which is no leak: the number that stay open is bounded.
///
/// Xft and FreeType take 2 MiB for a face with 65,000 glyphs, whenever the monkey first gets an ideograph into a label.
/// Faces that did leak would show among the X resources.
@MainActor struct FontAllowance {
    private let catalog: FontCatalog?
    private(set) var bytes = 0

    init(of window: TestWindow) { catalog = (window.host.surface.traits.textEngine as? XftTextEngine)?.catalog }

    mutating func covering(_ work: () throws -> Void) rethrows {
        let (faces, heap) = (openFaces, Footprint.heapInUse)
        try work()
        if openFaces != faces { bytes += Footprint.heapInUse - heap }
    }

    private var openFaces: Int { catalog.map { $0.work.facesOpened - $0.work.facesClosed } ?? 0 }
}
