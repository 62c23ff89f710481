import CasementTesting
import Testing

/// A task may call `dismiss` long after its own sheet or page has gone.
@MainActor struct DismissalTests {
    private struct Page: View {
        let actions: Model<[DismissAction]>
        @Environment(\.dismiss) private var dismiss

        var body: some View { Text("Page").onAppear { actions.value.append(dismiss) } }
    }

    let actions = Model<[DismissAction]>([])

    @Test(arguments: [false, true]) func aReopenedDialogIsSpared(isPopover: Bool) throws {
        let (isShown, page) = (Model(false), Page(actions: actions))
        let window = try TestWindow {
            if isPopover {
                Text("Anchor").popover(isPresented: isShown.binding) { page }
            } else {
                Text("Anchor").sheet(isPresented: isShown.binding) { page }
            }
        }
        for state in [true, false, true] {
            isShown.value = state
            #expect(window.contains("Page") == state)
        }
        try #require(actions.value.count == 2)
        actions.value[0]()
        #expect(isShown.value)
        actions.value[1]()
        #expect(!isShown.value)
    }

    @Test(arguments: [false, true]) func theDialogOfTheNextItemIsSpared(isPopover: Bool) throws {
        let (item, page) = (Model<Fruit?>(nil), Page(actions: actions))
        let window = try TestWindow {
            if isPopover {
                Text("Anchor").popover(item: item.binding) { _ in page }
            } else {
                Text("Anchor").sheet(item: item.binding) { _ in page }
            }
        }
        item.value = Fruit.all[0]
        #expect(window.contains("Page"))
        let dismissFirst = try #require(actions.value.first)
        item.value = Fruit.all[1]
        dismissFirst()
        #expect(window.contains("Page"))
        dismissFirst()
        #expect(item.value == Fruit.all[1])
        actions.value.last?()
        #expect(item.value == nil)
    }

    /// The first page is replaced at once, or is closed and opened again.
    @Test(arguments: [[[2]], [[], [2]], [[], [1]]]) func aLaterPageIsSpared(paths: [[Int]]) throws {
        let (path, page) = (Model([1]), Page(actions: actions))
        let window = try TestWindow {
            NavigationStack(path: path.binding) { Text("Root").navigationDestination(for: Int.self) { _ in page } }
        }
        let dismissFirst = try #require(actions.value.first)
        for next in paths {
            path.value = next
            dismissFirst()
            #expect(window.contains("Page") == !next.isEmpty)
            dismissFirst()
            #expect(path.value == next)
        }
        actions.value.last?()
        #expect(path.value.isEmpty)
    }
}
