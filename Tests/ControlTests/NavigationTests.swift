import CasementTesting
import Testing

@MainActor struct NavigationTests {
    @Test func aValueCanBeOnTheStackTwice() throws {
        let window = try TestWindow {
            NavigationStack {
                NavigationLink("Next", value: 0).navigationDestination(for: Int.self) { number in
                    Counter(name: "Page \(number):")
                    NavigationLink("Next", value: 1 - number)
                }
            }
        }
        for name in ["Next", "Page 0: 0", "Next", "Next"] { try window.clickSlowly(name) }
        #expect(window.contains("Page 0: 0"))
        try window.clickSlowly("Back")
        #expect(window.contains("Page 1: 0"))
        try window.clickSlowly("Back")
        #expect(window.contains("Page 0: 1"))
    }

    @Test(arguments: [[], [2]]) func aPageGoesWithTheValueUnderIt(newPath: [Int]) throws {
        let (path, isEditing) = (Model([1]), Model(false))
        let window = try TestWindow {
            NavigationStack(path: path.binding) {
                Text("Root").navigationDestination(for: Int.self) {
                    Text("Page \($0)").navigationDestination(isPresented: isEditing.binding) { Text("Editor") }
                }
            }
        }
        isEditing.value = true
        #expect(window.contains("Editor"))
        path.value = newPath
        #expect(!window.contains("Editor") && !isEditing.value)
        path.value = [3]
        #expect(window.contains("Page 3"))
    }

    @Test func aPageFollowsTheRowThatOpenedIt() throws {
        struct Basket: View {
            @State private var fruit = Fruit.all

            var body: some View {
                NavigationStack {
                    List($fruit) { $item in
                        NavigationLink(item.name) {
                            Text("\(item.weight) g")
                            Button("More") { item.weight += 1 }
                        }
                    }
                }
            }
        }
        let window = try TestWindow { Basket() }
        for name in ["Fig", "More", "More"] { try window.clickSlowly(name) }
        #expect(window.contains("42 g"))
    }

    @Test func aSidebarsLinkStaysCurrentThroughScrolling() throws {
        let unit = Model("g")
        let window = try TestWindow {
            NavigationSplitView {
                let unit = unit.value
                List(0..<200) { row in NavigationLink("Row \(row)") { Text("\(row) \(unit)") } }
            } detail: {
                Text("Nothing")
            }
        }
        try window.click("Row 1")
        for distance: CGFloat in [3000, -3000] { try window.scroll(.role(.list), y: distance) }
        unit.value = "kg"
        #expect(try window.isSelected("Row 1"))
        #expect(window.contains("1 kg"))
    }

    @Test(arguments: [LayoutDirection.leftToRight, .rightToLeft]) func threeColumnsBrowse(direction: LayoutDirection)
        throws
    {
        let (shelf, name, isWide) = (Model<Int?>(nil), Model<String?>(nil), Model(true))
        let window = try TestWindow(width: 900, height: 400, scale: 1.5) {
            NavigationSplitView {
                List(0..<3, selection: shelf.binding) { Text("Shelf \($0)") }
            } content: {
                Table(Fruit.all.dropFirst(shelf.value ?? 4), selection: name.binding) {
                    TableColumn("Name", value: \.name)
                    if isWide.value { TableColumn("Weight") { Text("\($0.weight) g") } }
                }
            } detail: {
                Text("About \(name.value ?? "nothing")")
            }
        }
        window.layoutDirection = direction
        for name in ["Shelf 1", "Fig"] { try window.click(name) }
        try window.press(.downArrow)
        let starts = try ["Shelf 1", "Lime", "70 g", "About Lime"].map { try window.frame(of: $0).minX }
        #expect(starts == (direction == .leftToRight ? starts.sorted() : starts.sorted(by: >)))
        isWide.value = false
        #expect(!window.contains("70 g") && window.contains("Lime"))
    }

    @Test func theMousesBackButtonGoesBack() throws {
        let path = Model([1, 2])
        let window = try TestWindow {
            NavigationStack(path: path.binding) {
                Text("Root").navigationDestination(for: Int.self) { _ in TextField("Note", text: .constant("a b")) }
            }
        }
        try window.click("Note")
        window.click(.back, at: CGPoint(x: 5, y: 400))
        #expect(path.value == [1])
    }
}
