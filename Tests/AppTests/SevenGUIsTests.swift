import CasementTesting
import Testing

@testable import SevenGUIs

/// The expected behaviour is that of the benchmark's descriptions of its tasks.
@MainActor struct SevenGUIsTests {
    func open(_ view: some View) throws -> TestWindow { try TestWindow(width: 720, height: 480) { view } }

    @Test func theSidebarLeadsToEachTask() throws {
        let window = try open(TaskBrowser())
        try window.click("Count")
        try window.press(.return)
        #expect(try window.text(of: "count") == "2")
        for name in ["Temperature", "Flight Booker", "Timer", "CRUD", "Circle Drawer", "Cells"] {
            try window.clickSlowly(name)
            #expect(window.title == name)
        }
    }

    @Test func temperaturesConvertBothWaysAndBadTextChangesNothing() throws {
        let window = try open(TemperatureView())
        try window.replaceText(of: "celsius", with: "100")
        #expect(try window.text(of: "fahrenheit") == "212")
        try window.replaceText(of: "fahrenheit", with: "-40x")
        #expect(try window.text(of: "celsius") == "-40")
    }

    @Test func aFlightNeedsRealDatesInOrder() throws {
        let window = try open(FlightView())
        #expect(try window.isEnabled("Book") && !window.isEnabled("return"))
        try window.replaceText(of: "depart", with: "29.02.2015")
        #expect(try !window.isEnabled("Book"))
        try window.replaceText(of: "depart", with: "04.04.2014")
        try window.clickSlowly("kind")
        try window.clickSlowly("Return flight")
        try window.replaceText(of: "return", with: "03.04.2014")
        #expect(try !window.isEnabled("Book"))
        try window.replaceText(of: "return", with: "04.04.2014\n")
        #expect(window.contains("You have booked a return flight from 04.04.2014 to 04.04.2014."))
    }

    @Test func theTimerStopsAtItsDurationAndGoesOnWhenThatGrows() throws {
        let window = try open(TimerView())
        func elapsed() throws -> Double { try #require(Double(window.text(of: "elapsed").dropLast(2))) }
        try window.advance(by: .seconds(20))
        #expect(try elapsed() == 15)
        #expect(try window.work { try window.advance(by: .seconds(5)) }.bodies == 0)
        let slider = try window.frame(of: "duration")
        window.click(at: CGPoint(x: slider.maxX - 1, y: slider.midY))
        try window.advance(by: .seconds(2))
        #expect(try abs(elapsed() - 17) < 0.15)
        try window.click("Reset")
        #expect(try elapsed() == 0)
    }

    @Test func peopleAreCreatedFilteredUpdatedAndDeleted() throws {
        let window = try open(DirectoryView(directory: Directory()))
        #expect(try !window.isEnabled("Update") && !window.isEnabled("Delete"))
        try window.replaceText(of: "name", with: "Ada")
        try window.replaceText(of: "surname", with: "Meier")
        try window.clickSlowly("Create")
        try window.replaceText(of: "prefix", with: "m")
        #expect(window.contains("Meier, Ada") && !window.contains("Emil, Hans"))
        try window.clickSlowly("Mustermann, Max")
        try window.replaceText(of: "name", with: "Erika")
        try window.clickSlowly("Update")
        #expect(window.contains("Mustermann, Erika"))
        try window.clickSlowly("Delete")
        #expect(!window.contains("Mustermann, Erika") && window.contains("Meier, Ada"))
    }

    @Test func aWholeAdjustmentIsOneStepOfUndo() throws {
        let drawing = Drawing()
        let window = try open(DrawingView(drawing: drawing))
        window.click(at: CGPoint(x: 200, y: 200))
        window.secondaryClick(at: CGPoint(x: 205, y: 200))
        try window.clickSlowly("Adjust Diameter…")
        try window.press(.rightArrow)
        try window.press(.end)
        try window.press(.escape)
        #expect(drawing.discs.map(\.diameter) == [210])
        try window.clickSlowly("Undo")
        #expect(drawing.discs.map(\.diameter) == [40])
        try window.press("z", modifiers: [.command, .shift])
        #expect(drawing.discs.map(\.diameter) == [210])
        try window.press("z", modifiers: .command)
        window.click(at: CGPoint(x: 400, y: 200))
        #expect(try drawing.discs.count == 2 && !window.isEnabled("Redo"))
    }

    @Test func cellsAreEditedByTypingAndChangesSpread() throws {
        let window = try open(CellsView(sheet: Spreadsheet()))
        try window.click("A0")
        try window.type("12\n=a0*2\t=SUM(A0:A1)\n")
        #expect(try window.text(of: "B1") == "36")
        try window.clickSlowly("A0")
        try window.type("=B1\n")
        #expect(try window.text(of: "A1") == "#CYCLE!" && window.contains("reason"))
        try window.press(.upArrow)
        try window.type("1\n99")
        try window.press(.escape)
        #expect(try window.text(of: "B1") == "3" && window.text(of: "source") == "=a0*2")
        for _ in 0..<7 { try window.press(.pageDown) }
        #expect(try window.text(of: "address") == "A99" && window.frame(of: "A99").maxY <= 480)
    }
}

@MainActor struct SpreadsheetTests {
    let sheet = Spreadsheet()

    @discardableResult func set(_ name: String, _ source: String) throws -> Int {
        sheet.set(try #require(Address(name)), to: source)
    }

    func shown(_ name: String) throws -> String {
        switch sheet[try #require(Address(name))].value {
        case .empty: ""
        case .text(let text): text
        case .number(let number): number.decimal(places: 6)
        case .error(let error): error.code
        }
    }

    @Test(arguments: [
        ("=1+2*3", "7"), ("=(1+2)*3", "9"), ("=8-2-1", "5"), ("=2^3^2", "512"), ("=-2^2", "-4"), ("=0.1+0.2", "0.3"),
        ("=1e3/A0", "250"), ("=sum(A2:A0, 1)", "5"), ("=AVERAGE(A0:A9)", "4"), ("=COUNT(A0:A9)", "1"), ("=A1", "nan"),
        ("=1/A2", "#DIV/0!"), ("=A1+1", "#VALUE!"), ("=A100", "#REF!"), ("=f(1)", "#NAME?"), ("=9^999", "#NUM!"),
        ("=", "#ERROR!"), ("=(1", "#ERROR!"), ("=1 2", "#ERROR!"), ("=A0:A1", "#ERROR!"), ("=B0", "#CYCLE!"),
    ])
    func formulasFollowArithmetic(source: String, expected: String) throws {
        try set("A0", "4")
        try set("A1", "nan")
        try set("B0", source)
        #expect(try shown("B0") == expected)
    }

    @Test func aChangeWorksOutEachDependentOnceAndNoOther() throws {
        try set("C0", "=B0")
        for row in 1..<50 { try set("A\(row)", "=A\(row - 1)+A\(row - 1)") }
        #expect(try set("A0", "1") == 50)
        #expect(try shown("A30") == String(1 << 30))
    }

    @Test func breakingACycleMendsEverythingBehindIt() throws {
        for (name, source) in [("A0", "=A1"), ("A1", "=A0+C0"), ("B0", "=A1+1"), ("C0", "2")] { try set(name, source) }
        #expect(try ["A0", "A1", "B0"].map(shown) == ["#CYCLE!", "#CYCLE!", "#CYCLE!"])
        try set("A0", "5")
        #expect(try ["A0", "A1", "B0"].map(shown) == ["5", "7", "8"])
    }
}
