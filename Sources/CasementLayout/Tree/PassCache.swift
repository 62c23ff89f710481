/// Counts layout work, so that tests can guard speed without a clock. Layout runs on one thread at a time.
package enum LayoutWork {
    /// The number of the pass that is running.
    @exclusivity(unchecked) nonisolated(unsafe) static var pass: UInt32 = 1
    /// How many times a container or a text has had to work out a size.
    @exclusivity(unchecked) package nonisolated(unsafe) static var measurements: Int = 0
    @exclusivity(unchecked) package nonisolated(unsafe) static var itemsRecorded: Int = 0
}

/// Remembers answers by question.
///
/// A new answer replaces one that the running pass has not used, so nothing is worked out twice in a pass, and the
/// cache never holds more than one pass needed.
struct PassCache<Question: Equatable, Answer> {
    private struct Entry {
        var question: Question
        var answer: Answer
        var pass: UInt32
    }

    /// Most nodes are asked one or two things, and so never allocate.
    private var first: Entry?
    private var second: Entry?
    private var others: [Entry] = []

    mutating func answer(to question: Question) -> Answer? {
        if first?.question == question {
            first?.pass = LayoutWork.pass
            return first?.answer
        }
        if second?.question == question {
            second?.pass = LayoutWork.pass
            return second?.answer
        }
        guard let index = others.firstIndex(where: { $0.question == question }) else { return nil }
        others[index].pass = LayoutWork.pass
        return others[index].answer
    }

    mutating func remember(_ answer: Answer, to question: Question) {
        let entry = Entry(question: question, answer: answer, pass: LayoutWork.pass)
        if first == nil {
            first = entry
        } else if second?.pass != entry.pass {
            second = entry
        } else if first?.pass != entry.pass {
            first = entry
        } else if let unused = others.firstIndex(where: { $0.pass != entry.pass }) {
            others[unused] = entry
        } else {
            others.append(entry)
        }
    }

    mutating func removeAll() {
        (first, second) = (nil, nil)
        if !others.isEmpty { others.removeAll(keepingCapacity: true) }
    }
}
