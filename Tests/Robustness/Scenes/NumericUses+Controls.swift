import CasementTesting

@MainActor extension NumericUse {
    static let controls: [NumericUse] = [
        .init("Slider") { _, x, y in Edited(x) { Slider(value: $0, in: range(0, y, else: 0)) } },
        .init("Slider(step:)") { _, x, y in Edited(0.5) { Slider(value: $0, in: range(-y, y, else: 0), step: x) } },
        .init("Stepper") { _, x, y in Edited(x) { Stepper("", value: $0, in: range(-y, y, else: 0), step: y) } },
        .init("Stepper(Int)") { _, x, y in Edited(x.count) { Stepper("", value: $0, step: y.count) } },
        .init("ProgressView") { _, x, y in
            VStack {
                ProgressView(value: x, total: y)
                ProgressView(value: x, total: y).progressViewStyle(.circular)
            }
        },
        .init("Gauge") { _, x, y in
            let gauge = Gauge(value: x, in: range(0, y, else: 0)) { Text("a") }
            VStack {
                gauge
                gauge.gaugeStyle(.accessoryCircular)
            }
        },
        .init("DatePicker") { _, x, y in
            let (date, bound) = (Date(timeIntervalSince1970: x), Date(timeIntervalSince1970: y))
            Edited(date) { DatePicker("", selection: $0, in: range(bound, .distantFuture, else: .distantPast)) }
        },
        .init("calendar") { _, x, _ in
            Edited(Date(timeIntervalSince1970: x)) { DatePicker("", selection: $0).datePickerStyle(.graphical) }
        },
        .init("ColorPicker") { _, x, y in
            Edited(Color(red: x, green: y, blue: 0, opacity: y)) { ColorPicker("", selection: $0) }
        },
        .init("TextField") { _, x, _ in Edited(Double(x)) { TextField("", value: $0, format: .number) } },
        .init("Button") { view, x, y in
            Button(action: {}, label: { view }).buttonBorderShape(.roundedRectangle(radius: x)).frame(width: y)
        },
    ]

    static let panes: [NumericUse] = [
        .init("List") { view, x, y in List { rows(view).listRowInsets(insets(x, y)).badge(x.count) } },
        .init("Table") { view, x, y in
            Table((0..<5).map { Stock.Item(id: $0, name: "a") }) {
                TableColumn("A") { _ in view }.width(x)
                TableColumn("B", value: \.name).width(min: y, ideal: x, max: y)
            }
        },
        .init("NavigationSplitView") { view, x, y in
            NavigationSplitView {
                view.navigationSplitViewColumnWidth(min: x, ideal: y, max: x)
            } detail: {
                Text("b")
            }
        },
        .init("HSplitView") { view, x, y in
            HSplitView {
                view.frame(minWidth: x, maxWidth: y)
                Color.red.frame(idealWidth: y)
            }
        },
        .init("popover") { view, x, y in
            Text("a").popover(isPresented: .constant(true)) { view.frame(width: x, height: y) }
        },
        .init("sheet") { view, x, y in Text("a").sheet(isPresented: .constant(true)) { view.frame(width: x, height: y) }
        },
    ]
}

/// Holds a value for a control to change, starting afresh when it is given another.
private struct Edited<Value, Control: View>: View {
    private struct Holder: View {
        @State var value: Value
        let control: (Binding<Value>) -> Control

        var body: some View { control($value) }
    }

    private let value: Value
    private let control: (Binding<Value>) -> Control

    init(_ value: Value, control: @escaping (Binding<Value>) -> Control) {
        (self.value, self.control) = (value, control)
    }

    var body: some View { Holder(value: value, control: control).id(withUnsafeBytes(of: value, Array.init)) }
}
