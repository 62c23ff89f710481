import CasementTesting
import Testing

@MainActor struct ButtonTests {
    @Test func worksByPointerSpaceReturnAndShortcut() throws {
        let count = Model(0)
        let window = try TestWindow { Button("Go") { count.value += 1 }.keyboardShortcut("g") }
        try window.click("Go")
        try window.press(.tab, .space, .return)
        try window.press("g", modifiers: .command)
        #expect(count.value == 4)
    }

    @Test func aNewActionRunsThoughNothingElseOfTheButtonIsRedone() throws {
        let (number, seen) = (Model(0), Model([Int]()))
        let window = try TestWindow {
            let captured = number.value
            Button("Go") { seen.value.append(captured) }
        }
        // The window's own body, and the button's.
        #expect(window.work { number.value = 7 }.bodies == 2)
        try window.click("Go")
        #expect(seen.value == [7])
    }

    @Test func aRowThatScrollsAwayLetsGoOfItsActionAndGetsItBack() throws {
        struct Row: View {
            let number: Int
            let report: (Model<Int>) -> Void

            var body: some View {
                let captured = Model(number)
                Button("Row \(number)") { report(captured) }
            }
        }
        weak var reported: Model<Int>?
        let window = try TestWindow {
            ScrollView { LazyVStack { ForEach(0..<1000) { Row(number: $0) { reported = $0 } } } }
                .accessibilityIdentifier("rows")
        }
        for _ in 1...2 {
            try window.click("Row 1")
            #expect(reported?.value == 1)
            try window.scroll("rows", y: 5000)
            #expect(!window.contains("Row 1") && reported == nil)
            try window.scroll("rows", y: -10000)
        }
    }

    @Test func aDisabledButtonTakesNothing() throws {
        let count = Model(0)
        let window = try TestWindow { Button("Go") { count.value += 1 }.keyboardShortcut("g").disabled(true) }
        window.click(at: try window.middle("Go"))
        try window.press(.tab, .space)
        try window.press("g", modifiers: .command)
        #expect(count.value == 0)
        #expect(try !window.isEnabled("Go"))
    }

    @Test func aStyleSeesThePressAndHasItsOwnEnvironment() throws {
        struct Telling: ButtonStyle {
            @Environment(\.colorScheme) var scheme

            func makeBody(configuration: Configuration) -> some View {
                Text(verbatim: "\(scheme) \(configuration.isPressed)").frame(width: 100).accessibilityIdentifier("face")
            }
        }
        let window = try TestWindow { Button("Go") {}.buttonStyle(Telling()).colorScheme(.dark) }
        #expect(try window.text(of: "face") == "dark false")
        window.press(at: try window.middle("face"))
        #expect(try window.text(of: "face") == "dark true")
    }

    @Test func aStyleThatShowsTheButtonAgainGetsTheOuterStyle() throws {
        struct Padded: PrimitiveButtonStyle {
            func makeBody(configuration: Configuration) -> some View { Button(configuration).padding(10) }
        }
        let window = try TestWindow {
            Button(action: {}, label: { Color.red.frame(width: 30, height: 20) })
                .buttonStyle(Padded()).buttonStyle(.plain).accessibilityIdentifier("button")
        }
        #expect(try window.frame(of: "button").size == CGSize(width: 50, height: 40))
    }

    @Test(arguments: ControlSize.allCases) func sizesSetTheHeight(size: ControlSize) throws {
        let window = try TestWindow { Button("Go") {}.controlSize(size) }
        #expect(try window.frame(of: "Go").height == size.height)
    }

    @Test func aLinkHandsItsAddressToOpenURL() throws {
        let (opened, url) = (Model<[URL]>([]), try #require(URL(string: "https://example.org/a;b")))
        let window = try TestWindow {
            Link("Site", destination: url).environment(
                \.openURL,
                OpenURLAction { url in
                    opened.value.append(url)
                    return .handled
                })
        }
        try window.click("Site")
        #expect(opened.value == [url])
    }

    @Test(arguments: 0..<3) func everyToggleStyleFlipsByPointerAndSpace(style: Int) throws {
        let isOn = Model(false)
        let window = try TestWindow {
            let toggle = Toggle("Wi-Fi", isOn: isOn.binding)
            if style == 0 {
                toggle
            } else if style == 1 {
                toggle.toggleStyle(.switch)
            } else {
                toggle.toggleStyle(.button)
            }
        }
        try window.click("Wi-Fi")
        #expect(try window.value(of: "Wi-Fi") == "1")
        try window.press(.tab, .space)
        #expect(!isOn.value)
    }

    @Test func hiddenLabelsStillNameTheirControls() throws {
        let window = try TestWindow { Toggle("Wi-Fi", isOn: .constant(true)).labelsHidden() }
        #expect(try window.frame(of: "Wi-Fi").size == CGSize(width: 16, height: 16))
    }

    @Test func accessibilityModifiersReachTheTree() throws {
        let window = try TestWindow {
            HStack {
                Text("12")
                Text("apples")
            }
            .accessibilityElement(children: .combine).accessibilityValue("ripe").accessibilityAddTraits(.isSelected)
            Text("decoration").accessibilityHidden(true)
        }
        #expect(try window.value(of: "12 apples") == "ripe")
        #expect(try window.isSelected("12 apples"))
        #expect(!window.contains("12") && !window.contains("decoration"))
    }

    @Test(arguments: ColorScheme.allCases) func textHasEnoughContrast(scheme: ColorScheme) {
        func luminance(_ layers: [Color]) -> Double {
            var environment = EnvironmentValues()
            environment.colorScheme = scheme
            let channels = [\RGBA.red, \.green, \.blue].map { channel in
                layers.map { $0.rgba(in: environment) }.reduce(0.0) {
                    $0 + (Double($1[keyPath: channel]) - $0) * Double($1.alpha)
                }
            }
            // WCAG 2's relative luminance.
            return zip(channels, [0.2126, 0.7152, 0.0722]).map {
                ($0 <= 0.04045 ? $0 / 12.92 : pow(($0 + 0.055) / 1.055, 2.4)) * $1
            }.reduce(0, +)
        }
        let grounds = [
            Theme.window, Theme.sidebar, Theme.bar, Theme.popup, Theme.fieldFill, Theme.selection, Theme.controlFill,
        ]
        let pairs =
            grounds.flatMap { [($0, Theme.labels[0]), ($0, Theme.labels[1])] } + [
                (Theme.accent, Theme.onAccent), (Theme.destructiveFill, Theme.onAccent),
                (Theme.controlFill, Theme.destructive),
                (Theme.raised, Theme.labels[0]), (Theme.window, Theme.link),
            ]
        for (index, (ground, text)) in pairs.enumerated() {
            let levels = [luminance([Theme.window, ground]), luminance([Theme.window, ground, text])].sorted()
            #expect((levels[1] + 0.05) / (levels[0] + 0.05) >= 4.5, "pair \(index)")
        }
    }
}
