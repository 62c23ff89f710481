import CasementTesting
import Testing

@MainActor struct IdentityTests {
    let model = Model()

    @Test func stateSurvivesItsParentRunningAgain() throws {
        let window = try TestWindow { Counter(name: "a", count: model.number).padding(CGFloat(model.number)) }
        try window.click("a")
        model.number = 7
        #expect(try window.text(of: "a") == "1")
    }

    @Test func stateIsLostWithItsBranchItsIdOrItsType() throws {
        let window = try TestWindow {
            if model.flag { Counter(name: "branch") } else { Counter(name: "branch") }
            Counter(name: "id").id(model.flag)
            model.flag ? AnyView(Counter(name: "type").padding()) : AnyView(Counter(name: "type"))
            AnyView(Counter(name: "kept").opacity(model.flag ? 1 : 0.5))
        }
        let names = ["branch", "id", "type", "kept"]
        for name in names { try window.click(name) }
        model.flag = true
        #expect(try names.map(window.text) == ["0", "0", "0", "1"])
    }

    @Test func stateFollowsRowsThroughInsertionRemovalAndReordering() throws {
        let window = try TestWindow { ForEach(model.ids, id: \.self) { Counter(name: "row \($0)") }.padding(1) }
        try window.click("row 2")
        model.ids = [4, 3, 2]
        #expect(try model.ids.map { try window.text(of: "row \($0)") } == ["0", "0", "1"])
        #expect(try window.frame(of: "row 3").minY < window.frame(of: "row 2").minY)
        model.ids = [3]
        window.update()
        model.ids = [2]
        #expect(try window.text(of: "row 2") == "0")
    }

    @Test func rowsWithOneIdAreAllShown() throws {
        let window = try TestWindow { VStack { ForEach(model.ids, id: \.self) { Text("\($0)") } }.named("all") }
        model.ids = [2, 2, 1, 2]
        #expect(try window.text(of: "all") == "2 2 1 2")
        model.ids = [1, 2, 2]
        #expect(try window.text(of: "all") == "1 2 2")
    }

    @Test func aBuilderTakesAnyNumberOfChildrenAndASwitch() throws {
        let window = try TestWindow {
            HStack(spacing: 0) {
                Text("a")
                Text("b")
                Text("c")
                Text("d")
                Text("e")
                Text("f")
                Text("g")
                Text("h")
                Text("i")
                Text("j")
                Text("k")
                switch model.number {
                case 0: Text("l")
                case 1: EmptyView()
                default:
                    Text("m")
                    Text("n")
                }
            }
            .named("row")
        }
        for (number, width) in [(0, 120), (1, 110), (2, 130)] as [(Int, CGFloat)] {
            model.number = number
            #expect(try window.frame(of: "row").width == width)
        }
    }

    struct Indent: ViewModifier {
        @State var depth: CGFloat = 5

        func body(content: Content) -> some View {
            content.padding(.leading, depth).contentShape(Rectangle()).onTapGesture { depth += 5 }
        }
    }

    @Test func aModifierHasStateAndCanBeConcatenated() throws {
        let window = try TestWindow {
            ModifiedContent(content: Text("ab"), modifier: Indent().concat(Indent())).named("view")
        }
        #expect(try window.frame(of: "view").width == 30)
        try window.click("ab")
        #expect(try window.frame(of: "view").width == 35)
    }

    struct Tree: View {
        let depth: Int

        var body: some View {
            if depth == 0 {
                Text("x")
            } else {
                Tree(depth: depth - 1)
                Tree(depth: depth - 1)
            }
        }
    }

    @Test func aViewMayContainItself() throws {
        #expect(try TestWindow { HStack(spacing: 0) { Tree(depth: 4) }.named("row") }.frame(of: "row").width == 160)
    }

    final class Token {}

    struct Holder: View {
        @State var token = Token()
        let report: (Token) -> Void

        var body: some View {
            Text("held").onTapGesture { report(token) }.onAppear { report(token) }.overlay { Counter(name: "over") }
        }
    }

    @Test func stateIsFreedWithItsViewAndWithItsWindow() throws {
        weak var token: Token?
        var window: TestWindow? = try TestWindow { if !model.flag { Holder { token = $0 } } }
        #expect(token != nil)
        model.flag = true
        window?.update()
        #expect(token == nil)
        model.flag = false
        window?.update()
        #expect(token != nil)
        window = nil
        #expect(token == nil)
    }

    /// Guards the private reflection that finds dynamic properties, including private, generic and weak fields.
    @Test func reflectionFindsStateAmongOtherFields() throws {
        struct Mixed<Extra>: View {
            let flag = true
            weak var object: NSObject?
            let extra: Extra
            @State private var count = 0

            var body: some View { Text("\(count)").onTapGesture { count += 1 }.named("count") }
        }
        let objects = [NSObject(), NSObject()]
        let window = try TestWindow { Mixed(object: objects[model.number], extra: (1.5, "x")) }
        try window.click("count")
        model.number = 1
        #expect(try window.text(of: "count") == "1")
    }
}
