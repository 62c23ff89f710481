import CasementTesting
import Testing

@MainActor struct WideTableTests {
    let rows = (0..<200).map { Fruit(name: "Row \($0)") }

    @Test(arguments: [LayoutDirection.leftToRight, .rightToLeft], [0, 100, 1000] as [CGFloat])
    func theVerticalBarStaysAtTheEdgeOfWhatShows(direction: LayoutDirection, distance: CGFloat) throws {
        let window = try TestWindow {
            Table(rows) {
                TableColumn("Name", value: \.name).width(500)
                TableColumn("Note") { _ in Color.clear }.width(500)
            }
        }
        window.layoutDirection = direction
        try window.scroll(x: direction == .leftToRight ? distance : -distance)
        let x = direction == .leftToRight ? 634 : 6
        #expect(try window.snapshot()[x, 40] & 255 < 200)
        window.stroke(from: CGPoint(x: x, y: 40), to: CGPoint(x: x, y: 500))
        #expect(window.contains("Row 199"))
    }

    @Test func aColumnKeepsItsWidthAndItsStateWhenAnotherComesOrGoes() throws {
        let hasFirst = Model(false)
        let window = try TestWindow {
            Table(rows.prefix(1)) {
                if hasFirst.value { TableColumn("First") { (_: Fruit) in Counter(name: "A") }.width(ideal: 80) }
                TableColumn("Name") { (_: Fruit) in Counter(name: "B") }.width(ideal: 100)
                TableColumn("Rest") { (_: Fruit) in Color.clear }
            }
        }
        let y = try window.middle("Name").y
        window.stroke(from: CGPoint(x: 100, y: y), to: CGPoint(x: 250, y: y))
        try window.clickSlowly("B 0")
        hasFirst.value = true
        #expect(try ["First", "Name"].map { try window.frame(of: $0).width } == [80, 250])
        #expect(window.contains("A 0") && window.contains("B 1"))
    }
}
