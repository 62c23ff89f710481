import CasementTesting
import Testing

@MainActor struct LifecycleTests {
    let model = Model()

    @Test func appearanceFiresOnceForEachChangeAndCancelsTheTask() async throws {
        let window = try TestWindow {
            if model.flag {
                Group {
                    Text("a")
                    Text("\(model.number)")
                }
                .onAppear { model.events.append("appear") }
                .onDisappear { model.events.append("disappear") }
                .task {
                    model.events.append("start")
                    try? await Task.sleep(for: .seconds(1000))
                    model.events.append("cancelled")
                }
            }
        }
        model.flag = true
        try await window.settle()
        model.number = 1
        try await window.settle()
        #expect(model.takeEvents() == ["appear", "start"])
        model.flag = false
        try await window.wait { model.events.count == 2 }
        #expect(model.events == ["disappear", "cancelled"])
    }

    @Test func aTaskStartsAgainWithANewId() async throws {
        let window = try TestWindow { Text("a").task(id: model.number) { model.events.append("\(model.number)") } }
        try await window.settle()
        model.number = 1
        try await window.settle()
        #expect(model.events == ["0", "1"])
    }

    @Test func aWriteFromOnAppearShowsWithoutInput() throws {
        struct Parent: View {
            @State var text = "before"

            var body: some View {
                VStack {
                    Text(text).named("text")
                    Color.red.onAppear { text = "after" }
                }
            }
        }
        #expect(try TestWindow { Parent() }.text(of: "text") == "after")
    }

    @Test func onChangeHasThreeForms() throws {
        let window = try TestWindow {
            let number = model.number
            Text("a")
                .onChange(of: number) { model.events.append("two \($0) \($1)") }
                .onChange(of: number, initial: true) { model.events.append("none \(number)") }
                .onChange(of: number) { new in model.events.append("one \(number) \(new)") }
        }
        #expect(model.takeEvents() == ["none 0"])
        model.number = 4
        window.update()
        #expect(model.takeEvents().sorted() == ["none 4", "one 0 4", "two 0 4"])
        model.flag = true
        window.update()
        #expect(model.events.isEmpty)
    }

    @Test func tasksAndMainQueueWorkAreShown() async throws {
        let window = try TestWindow {
            Button("\(model.number)") {
                Task { model.number += 1 }
                DispatchQueue.main.async { model.number += 10 }
            }
            .named("go")
        }
        try window.click("go")
        try await window.settle()
        #expect(try window.text(of: "go") == "11")
    }

    @Test func waitingForWhatNeverHappensThrows() async throws {
        let window = try TestWindow { Text("a") }
        await #expect(throws: TestFailure.self) {
            try await window.wait(timeout: .milliseconds(4)) { try window.text(of: "b") == "b" }
        }
    }

    @Test func aBodyThatKeepsWritingItsStateDoesNotHang() throws {
        struct Restless: View {
            @State var count = 0

            var body: some View {
                count += 1
                return Text("alive")
            }
        }
        #expect(try TestWindow { Restless() }.contains("alive"))
    }
}
