import SwiftUI

extension Page {
    static let controls: Page = Page(
        "controls", title: "Controls", symbol: "slider.horizontal.3",
        summary: "Every control works by mouse and by keyboard alone. Press Tab to walk through them."
    ) {
        Demo(
            "Buttons and menus", note: "A style, a role or a size changes the look.",
            code: ".buttonStyle(.borderedProminent)", width: 600, height: 130
        ) { Buttons() }
        Demo(
            "A form", note: "Labels line up in one column, and controls in another.",
            code: "Form { TextField(…); Picker(…); Toggle(…) }", width: 600, height: 470
        ) {
            Form { Order() }.padding(24)
        }
        Demo(
            "A grouped form", note: "The same controls, in the style of a settings window.",
            code: ".formStyle(.grouped)", width: 600, height: 420
        ) {
            Form { Order() }.formStyle(.grouped)
        }
        Demo(
            "Progress", note: "Spinners turn only while they show.",
            code: "ProgressView(value: 0.6)  Gauge(value: 0.7) { … }", width: 600, height: 110
        ) {
            HStack(spacing: 28) {
                ProgressView("Copying", value: 0.6)
                ProgressView()
                Gauge(value: 0.7, label: { Text("°C") }, currentValueLabel: { Text("21") }).gaugeStyle(
                    .accessoryCircular)
            }
            .padding(24)
        }
    }
}

private struct Buttons: View {
    @State private var clicks: Int = 0
    @State private var isPinned: Bool = true

    var body: some View {
        VStack(spacing: 16) {
            HStack {
                Button("Clicked \(clicks)") { clicks += 1 }
                Button("Add Ten") { clicks += 10 }.buttonStyle(.borderedProminent)
                Button("Reset", role: .destructive) { clicks = 0 }
                Button("Disabled") {}.disabled(true)
                Menu("More") { items }.fixedSize()
            }
            HStack(spacing: 14) {
                Toggle("Pinned", systemImage: "pin", isOn: $isPinned).toggleStyle(.button)
                Button("Small") { clicks += 1 }.controlSize(.small)
                Button("Large") { clicks += 1 }.controlSize(.large)
                Button("Link") { clicks += 1 }.buttonStyle(.link).help("A button in the style of a link")
                Text("Right-click me").foregroundStyle(.secondary).contextMenu { items }
            }
        }
    }

    @ViewBuilder private var items: some View {
        Button("Double") { clicks = min(clicks * 2, 9999) }.keyboardShortcut("d")
        Button("Halve") { clicks /= 2 }.disabled(clicks == 0)
        Divider()
        Toggle("Pinned", isOn: $isPinned)
        Menu("Set To") { ForEach([1, 10, 100], id: \.self) { number in Button("\(number)") { clicks = number } } }
    }
}

private struct Order: View {
    @State private var name: String = ""
    @State private var code: String = "secret"
    @State private var drink: String = "Espresso"
    @State private var size: String = "Medium"
    @State private var milk: String = "Oat"
    @State private var strength: Double = 0.6
    @State private var cups: Int = 2
    @State private var date: Date = .now
    @State private var color: Color = .orange
    @State private var isToGo: Bool = true

    var body: some View {
        Section("Customer") {
            TextField("Name", text: $name, prompt: Text("For the cup"))
            SecureField("Card code", text: $code)
            DatePicker("Collect", selection: $date)
        }
        Section("Coffee") {
            Picker("Drink", selection: $drink) { options("Espresso", "Flat white", "Filter") }
            Picker("Size", selection: $size) { options("Small", "Medium", "Large") }.pickerStyle(.segmented)
            Picker("Milk", selection: $milk) { options("None", "Whole", "Oat") }.pickerStyle(.radioGroup)
            Slider(value: $strength) { Text("Strength") }
            Stepper("Cups: \(cups)", value: $cups, in: 1...9)
            ColorPicker("Sleeve", selection: $color)
            Toggle("Take away", isOn: $isToGo)
        }
    }

    private func options(_ names: String...) -> some View { ForEach(names, id: \.self) { Text($0) } }
}
