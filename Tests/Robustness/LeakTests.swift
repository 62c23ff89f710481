import CasementTesting
import Testing

@MainActor struct LeakTests {
    @Observable fileprivate final class Model {
        var isShown = true
        var width: CGFloat = 50
    }

    @Test func aPopoverThatClosesWhileItGrowsIsFreed() throws {
        let model = Model()
        let window = try TestWindow(width: 200, height: 100) {
            Text("anchor").popover(isPresented: Bindable(model).isShown) {
                Color.red.frame(width: model.width, height: 20)
            }
        }
        var census = Census()
        withAnimation { model.width = 100 }
        try window.advance(by: .milliseconds(50))
        census.take(of: window)
        model.isShown = false
        try window.advance(by: .seconds(2))
        #expect(census.take(of: window) == [])
    }

    @Test func aViewThatIsLeavingWhenItsTabIsHiddenNeverComesBack() throws {
        let model = Model()
        let window = try TestWindow(width: 200, height: 100) {
            TabView {
                ZStack {
                    Color.white
                    if model.isShown { Color(red: 1, green: 0, blue: 0) }
                }
                .tabItem { Text("One") }
                Color.blue.tabItem { Text("Two") }
            }
        }
        withAnimation { model.isShown = false }
        try window.advance(by: .milliseconds(50))
        for tab in ["Two", "One"] {
            try window.click(tab)
            try window.advance(by: .seconds(2))
        }
        #expect(try window.snapshot()[100, 70] == 0xFFFFFF)
    }
}
