import SwiftUI

/// The circles of the Circle Drawer, and their history.
@MainActor @Observable final class Drawing {
    struct Disc: Equatable {
        let centre: CGPoint
        var diameter: Double = 40
    }

    private(set) var discs: [Disc] = []
    private var past: [[Disc]] = []
    private var future: [[Disc]] = []
    /// The circles as they were at the end of the latest step.
    private var committed: [Disc] = []

    var canUndo: Bool { !past.isEmpty }
    var canRedo: Bool { !future.isEmpty }

    /// Of the circles that hold a point, the one whose centre is nearest.
    func index(at point: CGPoint) -> Int? {
        func distance(_ index: Int) -> Double {
            hypot(discs[index].centre.x - point.x, discs[index].centre.y - point.y)
        }
        return discs.indices.filter { distance($0) < discs[$0].diameter / 2 }.min { distance($0) < distance($1) }
    }

    func add(at point: CGPoint) {
        discs.append(Disc(centre: point))
        commit()
    }

    /// All the changes up to the next `commit` are one step.
    func resize(_ index: Int, to diameter: Double) { discs[index].diameter = diameter }

    func commit() {
        guard discs != committed else { return }
        past.append(committed)
        (committed, future) = (discs, [])
    }

    func undo() {
        guard let earlier = past.popLast() else { return }
        future.append(committed)
        (discs, committed) = (earlier, earlier)
    }

    func redo() {
        guard let later = future.popLast() else { return }
        past.append(committed)
        (discs, committed) = (later, later)
    }
}
