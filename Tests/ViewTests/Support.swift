import CasementTesting

extension View {
    func named(_ identifier: String) -> some View { accessibilityIdentifier(identifier) }
}

/// State that a test changes from outside, and a record of what the views did.
@MainActor @Observable final class Model {
    var flag = false
    var number = 0
    var ids = [1, 2, 3]
    @ObservationIgnored var events: [String] = []

    /// What has happened since the last call.
    func takeEvents() -> [String] {
        defer { events = [] }
        return events
    }
}

/// Shows how often it has been clicked.
struct Counter: View {
    let name: String
    @State var count = 0

    var body: some View {
        Text("\(count)").padding(4).contentShape(Rectangle()).onTapGesture { count += 1 }.named(name)
    }
}

extension TestWindow {
    convenience init(@ViewBuilder _ content: @escaping () -> some View) throws {
        try self.init(width: 200, height: 200, font: .boxes) { content().font(.system(size: 10)) }
    }

    /// Applies the changes that the test has made from outside.
    func update() { _ = work {} }
}
