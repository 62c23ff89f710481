/// The edits that can be undone and redone. As in GTK, typing and erasing are grouped into words.
struct UndoHistory {
    struct Step {
        enum Kind {
            case typing, erasing, other
        }

        let kind: Kind
        var offset: Int
        var removed: String
        var inserted: String
        let selectionBefore: EditorSelection

        fileprivate var size: Int { removed.utf8.count + inserted.utf8.count }

        /// Takes in the step that follows, if both belong to one word and the spaces after it.
        fileprivate mutating func absorb(_ next: Step) -> Bool {
            guard kind == next.kind, kind != .other, kind == .erasing || next.removed.isEmpty else { return false }
            if kind == .typing, next.offset == offset + inserted.utf8.count, Self.join(inserted, next.inserted) {
                inserted += next.inserted
            } else if kind == .erasing, next.offset == offset, Self.join(removed, next.removed) {
                removed += next.removed
            } else if kind == .erasing, next.offset + next.removed.utf8.count == offset,
                Self.join(next.removed, removed)
            {
                (offset, removed) = (next.offset, next.removed + removed)
            } else {
                return false
            }
            return true
        }

        private static func join(_ left: String, _ right: String) -> Bool {
            guard let last = left.last, let first = right.first, !last.isNewline, !first.isNewline else { return false }
            return !last.isWhitespace || first.isWhitespace
        }
    }

    static let stepLimit: Int = 1000
    /// In bytes of text. The latest step is kept whatever its size.
    static let sizeLimit: Int = 64 << 20

    private var done: [Step] = []
    private var undone: [Step] = []
    private var doneSize: Int = 0
    private var isGroupOpen: Bool = false

    var canUndo: Bool { !done.isEmpty }
    var canRedo: Bool { !undone.isEmpty }

    mutating func record(_ step: Step) {
        if !(isGroupOpen && done[done.count - 1].absorb(step)) { done.append(step) }
        (undone, isGroupOpen) = ([], true)
        doneSize += step.size
        while done.count > Self.stepLimit || doneSize > Self.sizeLimit && done.count > 1 {
            doneSize -= done.removeFirst().size
        }
    }

    /// Makes the next edit a step of its own.
    mutating func endGroup() { isGroupOpen = false }

    mutating func undo() -> Step? {
        guard let step = done.popLast() else { return nil }
        undone.append(step)
        (doneSize, isGroupOpen) = (doneSize - step.size, false)
        return step
    }

    mutating func redo() -> Step? {
        guard let step = undone.popLast() else { return nil }
        done.append(step)
        doneSize += step.size
        return step
    }
}
