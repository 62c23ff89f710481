import CasementTesting
import Testing

@MainActor struct ValueTests {
    @Test(arguments: [LayoutDirection.leftToRight, .rightToLeft]) func aSliderFollowsThePointerInSteps(
        direction: LayoutDirection
    ) throws {
        let (value, edits) = (Model(0.0), Model<[Bool]>([]))
        let window = try TestWindow {
            Slider(value: value.binding, in: 0...100, step: 5) { edits.value.append($0) }
                .frame(width: 216).accessibilityIdentifier("slider").environment(\.layoutDirection, direction)
        }
        // The knob is 16 wide, so it travels 200, starting 8 in.
        let frame = try window.frame(of: "slider")
        window.stroke(from: CGPoint(x: frame.midX, y: frame.midY), to: CGPoint(x: frame.minX + 8 + 52, y: 0))
        #expect(value.value == (direction == .leftToRight ? 25 : 75))
        #expect(edits.value == [true, false])
    }

    @Test func aSliderWorksByKeys() throws {
        let value = Model(4.0)
        let window = try TestWindow { Slider(value: value.binding, in: 0...9, step: 2) }
        try window.press(.tab, .rightArrow)
        #expect(value.value == 6)
        try window.press(.end)
        #expect(value.value == 8)
        try window.press(.home, .leftArrow)
        #expect(value.value == 0)
    }

    @Test func aStepperStopsAtItsBoundsEvenAtTheEndOfTheType() throws {
        let value = Model(Int.max - 3)
        let window = try TestWindow { Stepper("Count", value: value.binding, in: 0...Int.max, step: 2) }
        try window.press(.tab, .upArrow, .upArrow, .upArrow)
        #expect(value.value == .max)
        #expect(try !window.isEnabled("Increment"))
        try window.click("Decrement")
        #expect(value.value == .max - 2)
    }

    @Test func aHeldStepperRepeats() throws {
        let value = Model(0)
        let window = try TestWindow { Stepper("Count", value: value.binding) }
        let point = try window.middle("Increment")
        window.press(at: point)
        try window.advance(by: .seconds(Theme.repeatDelay + 4.5 * Theme.repeatInterval))
        window.release(at: point)
        try window.advance(by: .seconds(1))
        #expect(value.value == 5)
    }

    @Test(arguments: [(3.0, "75%"), (-1, "0%"), (9, "100%"), (.nan, "0%")]) func progressIsAShareOfTheTotal(
        value: Double, shown: String
    ) throws {
        let window = try TestWindow { ProgressView("Copying", value: value, total: 4) }
        #expect(try window.value(of: "Copying") == shown)
    }

    @Test func aSpinnerTurnsOnlyWhileItShows() throws {
        let isBusy = Model(true)
        let window = try TestWindow { if isBusy.value { ProgressView() } }
        #expect(try window.work { try window.advance(by: .seconds(0.2)) }.pixelsPainted > 0)
        isBusy.value = false
        #expect(try window.work { try window.advance(by: .seconds(1)) }.bodies == 0)
    }

    private func datePicker(_ date: Model<Date>, _ components: DatePickerComponents, locale: String = "de_DE") throws
        -> TestWindow
    {
        try TestWindow {
            DatePicker(
                "When", selection: date.binding, in: ...Date(timeIntervalSince1970: 2e9),
                displayedComponents: components
            )
            .environment(\.locale, Locale(identifier: locale)).environment(\.timeZone, .gmt)
        }
    }

    @Test func aDateIsTypedInTheLocalesOrder() throws {
        let date = Model(try Date("2024-01-15T09:30:00Z", strategy: .iso8601))
        let window = try datePicker(date, .date)
        try window.press(.tab)
        try window.type("2832019")
        #expect(date.value.formatted(.iso8601) == "2019-03-28T09:30:00Z")
        try window.type("2999")
        #expect(date.value == Date(timeIntervalSince1970: 2e9))
    }

    @Test(arguments: [
        ("de_DE", "31012027", "2027-01-31"), ("en_US", "02292028", "2028-02-29"), ("de_DE", "1\n", "2027-02-01"),
    ])
    func aTypedDateDoesNotDependOnTheOneBefore(locale: String, keys: String, day: String) throws {
        let date = Model(try Date("2027-02-10T12:00:00Z", strategy: .iso8601))
        let window = try datePicker(date, .date, locale: locale)
        try window.press(.tab)
        try window.type(keys)
        #expect(date.value.formatted(.iso8601) == "\(day)T12:00:00Z")
    }

    @Test(arguments: [false, true]) func aButtonSeesANumberThatIsHalfTyped(isByShortcut: Bool) throws {
        let (date, saved) = (Model(try Date("2027-02-10T12:00:00Z", strategy: .iso8601)), Model(""))
        let window = try TestWindow {
            DatePicker("When", selection: date.binding, displayedComponents: .date)
                .environment(\.locale, Locale(identifier: "de_DE")).environment(\.timeZone, .gmt)
            Button("Save") { saved.value = date.value.formatted(.iso8601) }.keyboardShortcut("s")
        }
        try window.press(.tab, "2")
        if isByShortcut { try window.press("s", modifiers: .command) } else { try window.click("Save") }
        #expect(saved.value == "2027-02-02T12:00:00Z")
    }

    @Test func aTimeStepsByKeysOnATwelveHourClock() throws {
        let date = Model(try Date("2024-01-15T09:30:00Z", strategy: .iso8601))
        let window = try datePicker(date, .hourAndMinute, locale: "en_US")
        try window.press(.tab, .rightArrow, .upArrow, .rightArrow, .upArrow, .leftArrow, .leftArrow, "4")
        #expect(date.value.formatted(.iso8601) == "2024-01-15T16:31:00Z")
    }

    @Test func theCalendarKeepsTheTimeOfDay() throws {
        let date = Model(try Date("2024-01-31T09:30:00Z", strategy: .iso8601))
        let window = try datePicker(date, .date)
        for name in ["Calendar", "Next Month", "29"] { try window.click(name) }
        #expect(date.value.formatted(.iso8601) == "2024-02-29T09:30:00Z")
        #expect(window.popupFrames.isEmpty)
    }

    @Test func aColourIsSetByChannel() throws {
        let color = Model(Color(red: 0, green: 0, blue: 1))
        let window = try TestWindow { ColorPicker("Ink", selection: color.binding) }
        try window.click("Ink")
        try window.press(.tab, .end)
        #expect(color.value.rgba(in: EnvironmentValues()) == RGBA(hex: 0xFF00FF))
    }
}
