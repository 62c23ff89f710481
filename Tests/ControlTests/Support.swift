import CasementTesting

/// A value that a test shares with its views.
@MainActor @Observable final class Model<Value> {
    var value: Value

    init(_ value: Value) { self.value = value }

    var binding: Binding<Value> { Binding(get: { self.value }, set: { self.value = $0 }) }
}

struct Fruit: Identifiable, Hashable {
    let name: String
    var weight = 0

    var id: String { name }

    static let all = [
        Fruit(name: "Pear", weight: 180), Fruit(name: "Apple", weight: 150), Fruit(name: "Fig", weight: 40),
        Fruit(name: "Lime", weight: 70),
    ]
}

/// Shows how often it has been clicked, which is lost if its state is.
struct Counter: View {
    let name: String
    @State private var count = 0

    var body: some View { Button("\(name) \(count)") { count += 1 } }
}

extension TestWindow {
    convenience init(@ViewBuilder _ content: @escaping () -> some View) throws {
        try self.init(width: 640, height: 420, content: content)
    }

    func press(_ first: KeyEquivalent, _ second: KeyEquivalent, _ others: KeyEquivalent...) throws {
        for key in [first, second] + others { try press(key, modifiers: []) }
    }

    func middle(_ name: String) throws -> CGPoint {
        let frame = try frame(of: name)
        return CGPoint(x: frame.midX, y: frame.midY)
    }

    /// Clicks after a pause, so that it is not the second of a double click.
    func clickSlowly(_ name: String, modifiers: EventModifiers = []) throws {
        try advance(by: .seconds(1))
        click(at: try middle(name), modifiers: modifiers)
    }

    func stroke(from start: CGPoint, to end: CGPoint) {
        press(at: start)
        movePointer(to: CGPoint(x: (start.x + end.x) / 2, y: (start.y + end.y) / 2))
        release(at: end)
    }
}
