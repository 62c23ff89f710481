import CasementTesting
import Testing

extension EnvironmentValues {
    @Entry var greeting = "hello"
}

@MainActor struct DataFlowTests {
    let model = Model()

    struct Stepper: View {
        @Binding var value: Int

        var body: some View { Button("\(value)") { value += 1 }.named("step") }
    }

    @Test func aWriteRunsOnlyTheBodiesThatRead() throws {
        struct Owner: View {
            let model: Model
            @State var point = (x: 0, y: 0)

            var body: some View {
                let _ = model.events.append("owner")
                Stepper(value: $point.x)
            }
        }
        let window = try TestWindow { Owner(model: model) }
        try window.click("step")
        #expect(try window.text(of: "step") == "1")
        #expect(model.events == ["owner"])
    }

    @Test func anObservableObjectRunsOnlyTheReadersOfTheChangedProperty() throws {
        struct Flag: View {
            @Environment(Model.self) var model

            var body: some View { Text(model.flag ? "on" : "off") }
        }
        let window = try TestWindow {
            VStack {
                Flag()
                Stepper(value: Bindable(model).number)
            }.environment(model)
        }
        #expect(window.work { model.flag = true }.bodies == 1)
        #expect(window.work { model.ids = [] }.bodies == 0)
        try window.click("step")
        #expect(try model.number == 1 && window.text(of: "step") == "1" && window.contains("on"))
    }

    @Test func theEnvironmentReachesOnlyItsReaders() throws {
        struct Greeter: View {
            @Environment(\.greeting) var greeting

            var body: some View { Text(greeting) }
        }
        let window = try TestWindow {
            VStack {
                Greeter().named("inner")
                Counter(name: "bystander")
            }.environment(\.greeting, model.flag ? "hi" : "ho")
            Greeter().named("outer")
        }
        #expect(window.work { model.flag = true }.bodies == 2)
        #expect(try [window.text(of: "inner"), window.text(of: "outer")] == ["hi", "hello"])
    }

    final class Store: ObservableObject {
        @Published var count = 0
    }

    @Test func observableObjectsUpdateThroughEachWrapper() throws {
        struct Far: View {
            @EnvironmentObject var store: Store

            var body: some View { Text("\(store.count)").named("far") }
        }
        struct Near: View {
            @ObservedObject var store: Store

            var body: some View { Stepper(value: $store.count) }
        }
        struct Owner: View {
            let input: Int
            @StateObject var store = Store()

            var body: some View {
                VStack {
                    Near(store: store)
                    Far()
                }.environmentObject(store)
            }
        }
        let window = try TestWindow { Owner(input: model.number) }
        try window.click("step")
        model.number = 1
        try window.click("step")
        #expect(try [window.text(of: "step"), window.text(of: "far")] == ["2", "2"])
    }

    @Test func aCustomDynamicPropertyIsLinkedAndUpdated() throws {
        @propertyWrapper struct Doubled: DynamicProperty {
            @State var half = 1
            var wrappedValue = 0

            mutating func update() { wrappedValue = half * 2 }
        }
        struct User: View {
            @Doubled var value

            var body: some View { Text("\(value)").onTapGesture { _value.half += 1 }.named("value") }
        }
        let window = try TestWindow { User() }
        try window.click("value")
        #expect(try window.text(of: "value") == "4")
    }

    struct Item: Identifiable {
        let id: Int
        var count = 0
    }

    @Test func aBindingToARowFollowsItAndOutlastsIt() throws {
        final class Kept {
            var bindings: [Int: Binding<Item>] = [:]
        }
        struct Rows: View {
            let kept: Kept
            @State var items = [Item(id: 1), Item(id: 2), Item(id: 3)]

            var body: some View {
                ForEach($items) { $item in
                    Text("\(item.count)").named("\(item.id)").onAppear { kept.bindings[item.id] = $item }
                }
                ForEach(Array($items)) { Text("\($0.wrappedValue.count)") }
                Button("Drop") { items.removeFirst(2) }
            }
        }
        let kept = Kept()
        let window = try TestWindow { Rows(kept: kept) }
        try window.click("Drop")
        kept.bindings[2]?.count.wrappedValue = 8
        kept.bindings[3]?.count.wrappedValue = 9
        #expect(try window.text(of: "3") == "9" && kept.bindings[2]?.wrappedValue.count == 0)
    }

    @Test func storedValuesAreSharedByKeyAndEachTestHasItsOwn() throws {
        enum Mode: String { case plain, fancy }
        struct Writer: View {
            @AppStorage("count") var count = 5
            @AppStorage("mode") var mode = Mode.plain
            @AppStorage("note") var note: String?

            var body: some View {
                Button("Write") { (count, mode, note) = (count + 1, .fancy, note == nil ? "x" : nil) }
            }
        }
        struct Reader: View {
            @AppStorage("count") var count = 0
            @AppStorage("mode") var mode = "none"
            @AppStorage("note") var note: String?

            var body: some View { Text("\(count) \(mode) \(note ?? "-")").named("values") }
        }
        let window = try TestWindow {
            Writer()
            Reader()
        }
        try window.click("Write")
        #expect(try window.text(of: "values") == "6 fancy x")
        try window.click("Write")
        #expect(try window.text(of: "values") == "7 fancy -")
        #expect(try TestWindow { Reader() }.text(of: "values") == "0 none -")
    }

    @Test func onReceiveGetsValuesFromAnyThreadUntilItsViewGoes() async throws {
        nonisolated(unsafe) let subject = CurrentValueSubject<Int, Never>(1)
        let window = try TestWindow {
            if !model.flag { Text("\(model.number)").onReceive(subject) { model.events.append("\($0)") } }
        }
        model.number = 1
        await Task.detached { subject.send(2) }.value
        window.update()
        model.flag = true
        window.update()
        subject.send(3)
        window.update()
        #expect(model.events == ["1", "2"])
    }

    @Test func oneModifierReplacesAnotherWithTheSameArgument() throws {
        struct Reader: View {
            @Environment(\.isEnabled) var isEnabled

            var body: some View { Text(isEnabled ? "on" : "off") }
        }
        let window = try TestWindow { [model] in
            model.flag ? AnyView(Reader().bold(true)) : AnyView(Reader().disabled(true))
        }
        #expect(window.contains("off"))
        model.flag = true
        window.update()
        #expect(window.contains("on"))
    }

    @Test func stateThatOnlyAGuideReadsStillMovesTheView() throws {
        struct Shifted: View {
            @State var shift: CGFloat = 0

            var body: some View {
                Text("a").alignmentGuide(.leading) { _ in -shift }.onTapGesture { shift = 30 }.frame(
                    width: 200, alignment: .leading)
            }
        }
        let window = try TestWindow { Shifted() }
        try window.click("a")
        #expect(try window.frame(of: "a").minX == 30)
    }
}
