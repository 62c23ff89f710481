import CasementTesting

/// What views have reported, in order.
@MainActor @Observable final class Log {
    @ObservationIgnored private var entries: [String] = []
    /// For a test to change its views from outside.
    var flag: Bool = false

    func add(_ entry: some Any) { entries.append("\(entry)") }

    /// The entries since the last call.
    func take() -> [String] {
        defer { entries = [] }
        return entries
    }
}

/// A control of 40 × 20 points that logs its name when it takes the focus.
struct Stop: View {
    let name: String
    let log: Log

    init(_ name: String, _ log: Log) { (self.name, self.log) = (name, log) }

    var body: some View {
        Color.gray.frame(width: 40, height: 20)
            .focusTarget(onChange: { if $0.isActive { log.add(name) } })
            .accessibilityIdentifier(name)
    }
}

/// The least that takes text: it shows what was committed, then the pre-edit in brackets. Ctrl-A empties it.
struct Field: View {
    @Observable final class Client: TextInputClient {
        var text: String = ""
        var preedit: String = ""
        var isSecure: Bool { false }
        var caretRect: CGRect { CGRect(x: 10 * text.count, y: 0, width: 2, height: 20) }

        func commit(_ text: String) { self.text += text }
        func setPreedit(_ preedit: Preedit) { self.preedit = preedit.text }
    }

    let name: String
    @State private var client: Client = Client()
    @Environment(\.submit) private var submit: SubmitAction

    init(_ name: String) { self.name = name }

    var body: some View {
        Text(verbatim: "\(client.text)[\(client.preedit)]")
            .frame(width: 100, height: 20)
            .contentShape(Rectangle())
            .focusTarget(takesFocusOnClick: true, textInput: client, onKey: handle)
            .accessibilityIdentifier(name)
    }

    private func handle(_ event: KeyEvent) -> Bool {
        if event.matches("a", .command) { client.text = "" }
        return event.matches("a", .command) || event.matches(.return) && submit()
    }
}

@Observable final class Model<Value> {
    var value: Value

    init(_ value: Value) { self.value = value }

    var binding: Binding<Value> { Bindable(self).value }
}

extension View {
    func named(_ identifier: String) -> some View { accessibilityIdentifier(identifier) }
}

/// Shows a column at the top left of a window, in black boxes: each character is 10 × 10 with its baseline at 8.
@MainActor func show(
    width: CGFloat = 200, height: CGFloat = 200, scale: CGFloat = 1, @ViewBuilder _ content: @escaping () -> some View
) throws -> TestWindow {
    try TestWindow(width: width, height: height, scale: scale, font: .boxes) {
        VStack(alignment: .leading, spacing: 0, content: content)
            .font(.system(size: 10)).foregroundStyle(.black)
            .environment(\.locale, Locale(identifier: "en_US"))
            .frame(maxWidth: .infinity, maxHeight: .infinity, alignment: .topLeading)
    }
}

extension TestWindow {
    /// The caret's top left in the window's pixels.
    var caret: [Int]? { textInputContext.map { [$0.caret.minX, $0.caret.minY] } }

    func click(_ x: CGFloat, _ y: CGFloat, times: Int = 1) throws {
        try advance(by: .seconds(1))
        for _ in 0..<times { click(at: CGPoint(x: x, y: y)) }
    }

    func drag(from start: [CGFloat], to end: [CGFloat]) throws {
        try advance(by: .seconds(1))
        press(at: CGPoint(x: start[0], y: start[1]))
        release(at: CGPoint(x: end[0], y: end[1]))
    }

    func replaceText(with text: String) throws {
        try press("a", modifiers: .command)
        try press(.delete)
        try type(text)
    }
}
