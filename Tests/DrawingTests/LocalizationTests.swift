import CasementTesting
import Testing

@MainActor struct LocalizationTests {
    @Test func numbersAreFormattedAsInSwiftUI() throws {
        #expect(try string(of: Text("\(999) \(1000) \(-1_234_567) \(UInt8(7))")) == "999 1,000 -1,234,567 7")
        #expect(
            try string(of: Text("\(Int.min) \(UInt64.max)")) == "-9,223,372,036,854,775,808 18,446,744,073,709,551,615")
        for number in [0, -1, 2_147_483_647, 2_147_483_648, -2_147_483_648, Int.min] {
            #expect(try string(of: Text("\(number)")).filter { $0 != "," } == String(number))
        }
        #expect(try string(of: Text("\(1.5) \(Float(2)) \(CGFloat(0.25))")) == "1.500000 2.000000 0.250000")
        #expect(try string(of: Text("\(1234.567, specifier: "%.1f km") \(7, specifier: "%02d")%")) == "1,234.6 km 07%")
        #expect(try string(of: Text("\(255, specifier: "%x") \(50.4, specifier: "%.0f%%") \(true)")) == "ff 50% true")
        #expect(try string(of: Text("100% %@ %d")) == "100% %@ %d")
        #expect(
            try string(of: Text("\(1234.5, specifier: "%.2f")").environment(\.locale, Locale(identifier: "de_DE")))
                == "1.234,50")
    }

    @Test func aWrongSpecifierIsHarmless() throws {
        #expect(
            try string(of: Text("\(2.6, specifier: "%d") \(3, specifier: "%.1f") \(4, specifier: "%s %s %n")"))
                == "3 3.0 4  %n")
        #expect(try string(of: Text("\(1e308, specifier: "%999999999999999999999.999999f")")).count < 1000)
    }

    @Test func formatsAndFormattersApply() throws {
        let formatter = NumberFormatter()
        formatter.numberStyle = .percent
        #expect(try string(of: Text(0.25, format: .percent)) == "25%")
        #expect(
            try string(of: Text("\(5, format: .currency(code: "USD")) \(NSNumber(value: 0.5), formatter: formatter)"))
                == "$5.00 50%")
        #expect(try string(of: Text(NSNumber(value: 0.75), formatter: formatter)) == "75%")
        #expect(
            Text(1, format: .number) == Text(1, format: .number) && Text(1, format: .number) != Text(2, format: .number)
        )
        let eve = Text(Date(timeIntervalSince1970: 3600), style: .date)
        #expect(try string(of: eve.environment(\.timeZone, .gmt)) == "January 1, 1970")
        #expect(try string(of: eve.environment(\.timeZone, TimeZone(secondsFromGMT: -7200)!)) == "December 31, 1969")
    }

    @Test func tablesTranslateByLocale() throws {
        let folder = try Folder(texts: [
            "pt.lproj/Localizable.strings":
                #"/* A comment */ "Save" = "Guardar"; "%@ has %lld" = "%2$lld: **%1$@** %3$@";"#,
            "pt-BR.lproj/Localizable.strings": #""Save" = "Salvar";"#, "pt.lproj/Menu.strings": #""Save" = "Gravar";"#,
            "zh-Hant.lproj/Localizable.strings": #""Save" = "儲存";"#,
            "en.lproj/Localizable.strings": #""id.open" = "Open";"#,
            "fr.lproj/Localizable.strings": #""Save" = "#,
        ])
        let bundle = try #require(folder.bundle)
        func shown(_ text: Text, _ locale: String) throws -> String {
            try string(of: text.environment(\.locale, Locale(identifier: locale)))
        }
        let save = Text("Save", bundle: bundle)
        #expect(
            try ["pt_BR", "pt_PT", "zh_TW", "de", "fr"].map { try shown(save, $0) } == [
                "Salvar", "Guardar", "儲存", "Save", "Save",
            ])
        #expect(try shown(Text("Save", tableName: "Menu", bundle: bundle, comment: "A verb"), "pt_BR") == "Gravar")
        #expect(try shown(Text("\("*a*") has \(3)", bundle: bundle), "pt_BR") == "3: *a* ")
        #expect(try shown(Text("id.open", bundle: bundle), "de") == "Open")
        #expect(Diagnostics.messages(containing: "\(folder.url.lastPathComponent)/fr.lproj").count == 1)

        let portuguese = Locale(identifier: "pt")
        #expect(String(localized: "\("a") has \(2)", bundle: bundle, locale: portuguese) == "2: **a** ")
        #expect(String(localized: "none", defaultValue: "Hello, \("you")", bundle: bundle) == "Hello, you")
        #expect(String(localized: LocalizedStringResource("Save", locale: portuguese, bundle: bundle)) == "Guardar")
        #expect(String(localized: "No table has this") == "No table has this")
    }
}

@MainActor struct TickingTests {
    /// Shows a text that is made from the date on the window's own clock.
    func showTicking<Content: View>(@ViewBuilder _ content: @escaping (Date) -> Content) throws -> TestWindow {
        let start = Model<Date?>(nil)
        let window = try show { start.value.map(content).environment(\.locale, Locale(identifier: "en_US")) }
        start.value = window.date
        return window
    }

    func readings(of window: TestWindow, after steps: [Double]) throws -> [String] {
        try steps.map {
            try window.advance(by: .seconds($0))
            return try window.text(of: "view")
        }
    }

    @Test(arguments: ["ar_EG", "he_IL", "fa_IR", "ur", "ckb_IQ", "yi_US", "en_US", "arn_CL", "fi_FI", "ja_JP"])
    func aLocalesDirectionIsWhatICUSays(name: String) {
        let isRightToLeft = Locale(identifier: name).language.characterDirection == .rightToLeft
        #expect(LayoutDirection(localeName: name) == (isRightToLeft ? .rightToLeft : .leftToRight))
    }

    @Test func timersAndRelativeDatesTick() throws {
        #expect(
            try readings(of: showTicking { Text($0 - 58, style: .timer) }, after: [0, 1, 1, 3541]) == [
                "0:58", "0:59", "1:00", "1:00:01",
            ])
        #expect(
            try readings(of: showTicking { Text("in \($0 + 62, style: .relative)") }, after: [0, 1, 2]) == [
                "in 1 min, 2 sec", "in 1 min, 1 sec", "in 59 sec",
            ])
        #expect(
            try readings(of: showTicking { Text($0 - 7199, style: .offset) }, after: [0, 1]) == ["+1 hour", "+2 hours"])
    }

    @Test func aCountdownWaitsRunsAndRests() throws {
        let window = try showTicking { Text(timerInterval: $0 + 5...$0 + 8) }
        #expect(try readings(of: window, after: [0, 5, 1, 2, 10]) == ["0:03", "0:03", "0:02", "0:00", "0:00"])
        #expect(window.isAtRest)
    }

    @Test func onlyTextThatIsShownTicks() throws {
        let window = try showTicking { date in
            ViewThatFits(in: .horizontal) {
                Text(date, style: .timer).frame(width: 200)
                Text("narrow")
            }
        }
        try window.advance(by: .seconds(5))
        #expect(window.isAtRest)
        try window.resize(width: 300, height: 100)
        #expect(try readings(of: window, after: [0, 1]) == ["0:05", "0:06"])
    }

    @Test func aRemovedTimerLeavesNothingToWakeFor() throws {
        let isShown = Model(true)
        let window = try showTicking { if isShown.value { Text($0, style: .timer) } }
        try window.advance(by: .seconds(1))
        #expect(!window.isAtRest)
        isShown.value = false
        try window.advance(by: .zero)
        #expect(window.isAtRest)
    }
}
