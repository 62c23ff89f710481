import TestSupport
import Testing

@testable import CasementImages
@testable import CasementPublishers
@testable import CasementTesting
@testable import CasementViews
@testable import CasementX11
@testable import LogView
@testable import Monitor
@testable import SevenGUIs

@Suite(.serialized) struct FuzzTests {
    @Test func damagedInputToEachParser() async throws {
        for name in await MainActor.run(body: { Parser.all.map(\.name) }) { try await FuzzTrial(name: name).isolated() }
    }

    /// The plugin is a program, so it is asked as the compiler asks it.
    @Test func damagedDeclarationsEachGetAnAnswerFromTheMacroPlugin() throws {
        var mutator = Mutator(
            samples: Parser.texts("@Entry /* a /* b */ */ var `x`: [Int: \"=\"]? = f(\"\\\"\") // c", "var a = 1")())
        var requests = Data()
        for _ in 0..<Effort.count {
            let place: [String: Any] = ["fileID": "a", "fileName": "a", "offset": 0, "line": 1, "column": 1]
            let syntax: [String: Any] = ["source": text(mutator.next()), "location": place]
            let expansion: [String: Any] = [
                "macro": ["typeName": "EntryMacro"], "discriminator": "a", "declSyntax": syntax,
            ]
            let message = try JSONSerialization.data(withJSONObject: ["expandAttachedMacro": expansion])
            requests += withUnsafeBytes(of: UInt64(message.count).littleEndian, Array.init) + message
        }
        let replies = try Program([Program.built("CasementMacros-tool")], input: requests).finish()
        #expect(replies.ranges(of: Data("expandMacroResult".utf8)).count == Effort.count)
        Effort.log("@Entry: \(Effort.count) inputs")
    }
}

struct FuzzTrial: Trial {
    let name: String

    var seconds: Int { Cap.usualSeconds + Effort.count / 200 }

    func run() throws {
        let parser = try #require(Parser.all.first { $0.name == name })
        var mutator = Mutator(samples: try parser.samples())
        for sample in mutator.samples { try #require(try parser.read(sample), "\(name) refuses a good input") }
        let count = Effort.count / parser.cost
        var accepted = 0
        for _ in 0..<count {
            let input = mutator.next()
            Cap.note("\(name) \(text(input).debugDescription)")
            if try parser.read(input) { accepted += 1 }
        }
        try Parser.clearStage()
        #expect(accepted > 0, "every input to \(name) is too damaged to get far")
        Effort.log("\(name): \(count) inputs, of which \(accepted) gave a result")
    }
}

private func text(_ bytes: [UInt8]) -> String { String(decoding: bytes, as: UTF8.self) }

/// A reader of outside data, with good inputs for it.
@MainActor private struct Parser {
    let name: String
    /// How many times fewer inputs it gets, for being slow.
    var cost = 1
    let samples: () throws -> [[UInt8]]
    /// Reads the input, uses and checks the result, and says whether there was one.
    let read: @MainActor ([UInt8]) throws -> Bool

    nonisolated static func texts(_ samples: String...) -> () -> [[UInt8]] { { samples.map { Array($0.utf8) } } }

    nonisolated static func bytes(_ samples: [[UInt8]]) -> () -> [[UInt8]] { { samples } }

    /// Shows a view in one window that lasts, which is quicker than opening one each time.
    private static func show(_ view: some View) throws {
        stage.content = AnyView(view)
        _ = try window.get().snapshot()
    }

    /// LeakSanitizer cannot follow the tagged pointers of a text that still shows.
    static func clearStage() throws {
        if Sanitizer.isPresent { try show(EmptyView()) }
    }

    @Observable fileprivate final class Stage { var content = AnyView(EmptyView()) }
    private static let stage = Stage()
    private static let window = Result { try TestWindow(width: 120, height: 60) { stage.content } }

    private static let markdown = texts(
        "**bold** *it* ~~no~~ `code` [link](https://a.b \"t\") <https://a.b> \\* ^[x](inflect: true)",
        "***a**b*c__d_e_ ``a`b`` [a [b](c)](d(e))")
    private static let pathData = "M1 2L3 4h5v-6c1 2 3 4 5 6s1,2,3,4Q1 2 3 4t5 6a5 4 30 1 0 7-8A.5.5 0 011e1 2z"

    static let all: [Parser] = textParsers + pictureParsers + desktopParsers + appParsers

    private static let textParsers: [Parser] = [
        Parser(name: "Markdown", samples: markdown) {
            let source = Array(text($0).unicodeScalars)
            let bounds = Markdown.runs(in: source).flatMap { [$0.range.lowerBound, $0.range.upperBound] }
            #expect(bounds == bounds.sorted() && bounds.last ?? 0 <= source.count, "\(text($0))")
            return !bounds.isEmpty
        },
        Parser(name: "Text", cost: 10, samples: bytes(markdown() + texts("%@ **%lld** abc שלום عربي 字 👩‍👩‍👧 %@\n\tक्षि")())) {
            var key: LocalizedStringKey = "\("*a*") \(1) \(Text("b"))"
            key.format = text($0)
            try show(
                VStack {
                    Text(key).lineLimit(2).truncationMode(.middle)
                    TextField("", text: .constant(key.format))
                })
            return true
        },
        Parser(name: "format directives", samples: texts("%@ %lld %.2f %% %2$08x", "%3$-+ #12.4e %1$s %2$llu %3$G")) {
            var key: LocalizedStringKey = "\("text") \(Int.min) \(1e308)"
            key.format = text($0)
            let filled = try #require(key.filledString(in: EnvironmentValues()))
            if !key.format.utf8.contains(UInt8(ascii: "%")) { #expect(filled == key.format) }
            return filled != key.format
        },
        Parser(
            name: "string tables", cost: 5, samples: texts("/* c */ \"key\" = \"v\\n\\U00e9\";\n// d\n\"b\" = \"%@\";")
        ) {
            try FileManager.default.createDirectory(atPath: "en.lproj", withIntermediateDirectories: true)
            try Data($0).write(to: URL(filePath: "en.lproj/Localizable.strings"))
            return !StringTables.read("en.lproj/Localizable.strings").isEmpty
        },
    ]

    private static let pictureParsers: [Parser] = [
        Parser(name: "SVG path data", samples: texts(pathData)) { !Path(svgData: text($0)).isEmpty },
        Parser(
            name: "SVG icons", cost: 10,
            samples: texts(
                "<svg><path fill-rule=\"evenodd\" d=\"\(pathData)\" transform=\"matrix(1 0 0 1 2 3)\"/>"
                    + "<circle cx=\"8\" cy=\"8\" r=\"4\"/><rect width=\"3\" height=\"4\" rx=\"1\"/></svg>")
        ) {
            let parts = SVGElement.parts(in: text($0))
            try show(ZStack { ForEach(parts.indices, id: \.self) { parts[$0].path } })
            return !Icon(parts: parts).symbol.parts.isEmpty
        },
        Parser(
            name: "symbol names", cost: 10,
            samples: texts("person.crop.circle.badge.plus", "bell.slash.circle.fill", "12.square")
        ) {
            try show(Image(systemName: text($0)).symbolRenderingMode(.hierarchical))
            return true
        },
        Parser(
            name: "colour sets", cost: 10,
            samples: texts(
                #"{"colors":[{"color":{"color-space":"display-p3","components":{"red":"0x80","green":"0.5","blue":12,"alpha":"1.0"}}}]}"#
            )
        ) {
            let name = "c\(UUID())"
            try FileManager.default.createDirectory(
                atPath: "assets/\(name).colorset", withIntermediateDirectories: true)
            defer { try? FileManager.default.removeItem(atPath: "assets/\(name).colorset") }
            try Data($0).write(to: URL(filePath: "assets/\(name).colorset/Contents.json"))
            try show(Color(name))
            return (try? JSONDecoder().decode(ColorSet.self, from: Data($0)))?.color(isDark: true) != nil
        },
        Parser(name: "EXIF", samples: bytes([[0xFF, 0xD8] + exif])) {
            let stored = Bitmap(width: 3, height: 2, pixels: Array(1...6))
            let upright = $0.withUnsafeBytes(ExifOrientation.init).upright(stored)
            #expect(upright.pixels.sorted() == stored.pixels)
            return upright.width == 2
        },
        Parser(name: "PNG and JPEG", cost: 5, samples: pictureFiles) {
            guard let bitmap = try? Bitmap.decoding(Data($0)) else { return false }
            #expect(bitmap.pixels.count == bitmap.width * bitmap.height)
            return true
        },
    ]

    /// A segment with one tag: a quarter turn.
    nonisolated private static let exif: [UInt8] =
        [0xFF, 0xE1, 0, 34] + Array("Exif\0\0MM".utf8) + [
            0, 42, 0, 0, 0, 8, 0, 1, 1, 0x12, 0, 3, 0, 0, 0, 1, 0, 6, 0, 0, 0, 0, 0, 0,
        ]

    nonisolated private static func pictureFiles() throws -> [[UInt8]] {
        try ["png8:-", "png64:-", "jpg:-"].map {
            Array(try output(of: "convert", "-size", "5x3", "gradient:red-blue", "-strip", $0))
        }
    }

    /// An integer, a string and a colour, least significant byte first.
    private static let xsettings: [UInt8] = Array(
        [
            [0, 0, 0, 0, 1, 0, 0, 0, 3, 0, 0, 0], [0, 0, 7, 0], Array("Xft/DPI\0".utf8), [0, 0, 0, 0, 0, 0, 3, 0],
            [1, 0, 12, 0], Array("Gtk/FontName".utf8), [0, 0, 0, 0, 12, 0, 0, 0], Array("Sans Bold 10".utf8),
            [2, 0, 1, 0, 99, 0, 0, 0], Array(repeating: 0, count: 12),
        ].joined())

    private static let desktopParsers: [Parser] = [
        Parser(name: "XSETTINGS", samples: bytes([xsettings])) {
            let scale = DesktopSettings(desktop: XSettings(parsing: $0), resources: []) { _ in nil }.scale
            #expect((0.25...16).contains(scale))
            return scale != 1
        },
        Parser(name: "X resources", samples: texts("Xcursor.size:\t24\nXft.dpi:\t144\n")) {
            let scale = DesktopSettings(desktop: XSettings(), resources: $0) { _ in nil }.scale
            #expect((0.25...16).contains(scale))
            return scale != 1
        },
        Parser(
            name: "URI lists",
            samples: texts("# c\r\nfile:///a/b%20c.txt\r\nfile://host/%C3%A9\r\nhttps://a.b:80/?q#f\r\n")
        ) { list in
            let source = MemoryDataStore()
            source.write([.uriList: { Data(list) }])
            var count = 0
            DroppedItems.read([.uriList], from: source) { count = $0.count }
            return count > 0
        },
        Parser(name: "stored settings", cost: 20, samples: settingsFiles) {
            let folder = URL(filePath: "settings")
            try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
            defer { try? FileManager.default.removeItem(at: folder) }
            try Data($0).write(to: folder.appending(path: "file"))
            let values = SettingsFile(url: folder.appending(path: "file")) { _ in }.read()
            // Whatever is in it, the file is never lost.
            let kept = try FileManager.default.contentsOfDirectory(at: folder, includingPropertiesForKeys: nil)
            #expect(try kept.map { try Data(contentsOf: $0) } == [Data($0)])
            return !values.isEmpty
        },
    ]

    private static let appParsers: [Parser] = [
        Parser(name: "formulas", cost: 2, samples: texts("=SUM(A1:B3, -2.5e1) / (C4 + 2) * 3", "=SUM(A0:C99)")) {
            let (sheet, address) = (Spreadsheet(), Address(column: 3, row: 3))
            sheet.set(address, to: text($0))
            guard case .number(let number) = sheet[address].value else { return false }
            #expect(number.isFinite)
            return true
        },
        Parser(
            name: "stat lines", cost: 5,
            samples: texts("7 (a) b) S 1 1 1 0 -1 0 0 0 0 0 5 6 0 0 20 0 3 0 7 999 256 0\n")
        ) {
            try Data($0).write(to: URL(filePath: "stat"))
            let file = try FileHandle(forReadingFrom: URL(filePath: "stat"))
            return withExtendedLifetime(file) { StatLine(descriptor: file.fileDescriptor) != nil }
        },
        Parser(
            name: "logs", cost: 5,
            samples: bytes(texts("\u{FEFF}été\r\n\nb é\nc")() + [[0xFF, 0xFE, 0xE9, 0, 10, 0, 0x3D, 0xD8]])
        ) {
            try Data($0).write(to: URL(filePath: "log"))
            var index = LogIndex(file: try LogFile(URL(filePath: "log")), filter: "É")
            repeat { try index.scan(for: .zero) } while !index.isComplete
            guard let page = index.page(ofRow: 0) else { return false }
            #expect(try index.lines(in: page).count == page.rows.count)
            return true
        },
    ]

    nonisolated private static func settingsFiles() throws -> [[UInt8]] {
        let file = SettingsFile(url: URL(filePath: "sample.json")) { _ in }
        try #require(
            file.write(["a": Setting("é"), "b": Setting(1), "c": Setting(0.5), "d": Setting(Data([1]))], known: [:]))
        return [Array(try Data(contentsOf: file.url))]
    }
}
