import CasementTesting
import Testing

@MainActor struct ImageTests {
    /// 20 × 10: red on the left and blue on the right.
    let png: Data

    init() throws {
        let folder = try Folder(["flag.png": Data()])
        let file = folder.url.appending(path: "flag.png")
        try show(width: 20, height: 10) {
            HStack(spacing: 0) {
                Color(red)
                Color(blue)
            }
        }.snapshot().write(to: file)
        png = try Data(contentsOf: file)
    }

    @Test func picturesComeFromNamesFilesAndData() throws {
        let folder = try Folder(["flag.png": png])
        let file = folder.url.appending(path: "flag.png")
        let images = [
            Image("flag", bundle: folder.bundle), Image(decorative: "flag", bundle: folder.bundle),
            Image(contentsOf: file),
            Image(data: png), Image(try CGImage(contentsOf: file), scale: 1, label: Text("Flag")),
        ]
        for image in images {
            try pixels(of: image).expect([[0, 0]: red, [19, 9]: blue, [20, 9]: white, [5, 10]: white])
        }
        #expect(try images.map { image in try show { image }.contains("flag") } == [true, false, false, false, false])
        let decoded = try CGImage(data: png)
        #expect(try size(of: Image(decorative: decoded, scale: 2)) == [10, 5])
        #expect(try size(of: Image(data: Data("broken".utf8))) == [48, 48])
        #expect(throws: (any Error).self) { try CGImage(width: 2, height: -1, pixels: []) }
    }

    @Test func resizingIsSmoothUnlessToldOtherwise() throws {
        let image = Image(data: png).resizable()
        try pixels(of: image.interpolation(.none)).expect([[49, 50]: red, [50, 50]: blue])
        #expect(try ![red, blue].contains(pixels(of: image)[49, 50]))
        try pixels(of: Image(data: png).resizable(resizingMode: .tile)).expect([[45, 55]: red, [55, 95]: blue])
        #expect(try size(of: image.scaledToFit()) == [200, 100])
    }

    @Test func aTemplateTakesTheForeground() throws {
        let image = Image(decorative: try CGImage(width: 2, height: 1, pixels: [0xFFFF_0000, 0x80FF_0000]), scale: 1)
        try pixels(of: image.renderingMode(.template).foregroundStyle(Color(blue))).expect([
            [0, 0]: blue, [1, 0]: 0x7F7FFF,
        ])
    }

    @Test func variantsChooseOtherSymbols() throws {
        let heart = Image(systemName: "heart")
        #expect(try pixels(of: heart.symbolVariant(.fill)) == pixels(of: Image(systemName: "heart.fill")))
        #expect(
            try pixels(of: heart.symbolVariant(.circle).symbolVariant(.fill))
                == pixels(of: Image(systemName: "heart.circle.fill")))
        #expect(try pixels(of: heart.symbolVariant(.none).symbolVariant(.slash)) == pixels(of: heart))
    }

    @Test(arguments: ["plus.circle.fill", "heart.circle.fill", "plus.square.fill"])
    func renderingModesColourTheMarkAndItsShape(name: String) throws {
        let (symbol, mark, shape) = (Image(systemName: name).resizable(), [50, 50], [10, 50])
        try pixels(of: symbol).expect([mark: white, shape: black])
        try pixels(of: symbol.foregroundStyle(Color(red), Color(blue))).expect([mark: red, shape: blue])
        try pixels(of: symbol.symbolRenderingMode(.monochrome).foregroundStyle(Color(red), Color(blue))).expect([
            shape: red
        ])
        try pixels(of: symbol.symbolRenderingMode(.hierarchical)).expect([mark: black, shape: 0xA6A6A6])
        let colored = try pixels(of: symbol.symbolRenderingMode(.multicolor).background(.black))
        #expect(colored[50, 50] == white && colored[10, 50] != black)
    }

    @Test func coloursComeFromAssetCatalogs() throws {
        let folder = try Folder(texts: [
            "Assets.xcassets/Group/Brand.colorset/Contents.json": """
            {"colors": [
              {"appearances": [{"appearance": "luminosity", "value": "dark"}],
               "color": {"color-space": "gray-gamma-22", "components": {"white": 0.2, "alpha": 1}}},
              {"color": {"color-space": "srgb", "components": {"red": "0x80", "green": "64", "blue": "1.000", "alpha": "1.000"}}}
            ]}
            """
        ])
        let color = Color("Brand", bundle: folder.bundle)
        try pixels(of: color).expect([[5, 5]: 0x8040FF])
        try pixels(of: color.colorScheme(.dark)).expect([[5, 5]: 0x333333])
        try pixels(of: Color("Unheard of")).expect([[5, 5]: white])
        #expect(Diagnostics.messages(containing: "Unheard of").count == 1)
    }

    func showPhases(_ url: Model<URL?>) throws -> TestWindow {
        try show {
            AsyncImage(url: url.value) { phase in
                if let image = phase.image { image.named("loaded") } else if phase.error != nil { Text("failed") }
            }
        }
    }

    @Test func anAsyncImageLoadsEachURLThatItIsGiven() async throws {
        let (folder, server) = (try Folder(["flag.png": png]), try LoopbackServer(serving: png))
        let url = Model<URL?>(nil)
        let window = try showPhases(url)
        let outcomes = [
            (folder.url.appending(path: "flag.png"), "loaded"), (folder.url.appending(path: "none.png"), "failed"),
            (server.url(for: "flag"), "loaded"), (server.url(for: "missing"), "failed"),
            (server.url(for: "moved"), "loaded"),
            (server.url(for: "page"), "failed"), (server.url(for: "cut"), "failed"),
            (URL(string: "about:blank")!, "failed"),
        ]
        for (next, outcome) in outcomes {
            url.value = next
            #expect(!window.contains("loaded") && !window.contains("failed"))
            try await window.wait { window.contains("loaded") || window.contains("failed") }
            #expect(window.contains(outcome), "\(next)")
            if outcome == "loaded" { try window.snapshot().expect([[5, 5]: red, [15, 5]: blue]) }
        }
        withExtendedLifetime((folder, server)) {}
    }

    @Test func anAsyncImageShowsItsPlaceholderFirst() async throws {
        let server = try LoopbackServer(serving: png)
        let window = try show { AsyncImage(url: server.url(for: "flag"), scale: 2) }
        #expect(try window.frame(of: "view").width == 100)
        try await window.wait { try window.frame(of: "view").width == 10 }
    }
}

/// Answers a few paths over HTTP, on a free port of this machine.
private final class LoopbackServer {
    private let listener = socket(AF_INET, Int32(SOCK_STREAM.rawValue | SOCK_CLOEXEC.rawValue), 0)
    private let port: UInt16

    init(serving png: Data) throws {
        var address = sockaddr_in()
        (address.sin_family, address.sin_addr.s_addr) = (sa_family_t(AF_INET), UInt32(0x7F00_0001).bigEndian)
        var length = socklen_t(MemoryLayout<sockaddr_in>.size)
        let listener = listener
        let isListening = withUnsafeMutableBytes(of: &address) {
            let address = $0.baseAddress!.assumingMemoryBound(to: sockaddr.self)
            return bind(listener, address, length) == 0 && listen(listener, 8) == 0
                && getsockname(listener, address, &length) == 0
        }
        port = address.sin_port.bigEndian
        try #require(isListening)
        Thread.detachNewThread {
            while case let client = accept(listener, nil, nil), client >= 0 {
                Self.answer(client, png: png)
                close(client)
            }
            close(listener)
        }
    }

    deinit { shutdown(listener, Int32(SHUT_RDWR)) }

    func url(for path: String) -> URL { URL(string: "http://127.0.0.1:\(port)/\(path)")! }

    private static func answer(_ client: Int32, png: Data) {
        var request = [UInt8](repeating: 0, count: 4096)
        _ = read(client, &request, request.count)
        let (head, body): (String, Data) =
            switch String(decoding: request, as: UTF8.self).split(separator: " ").dropFirst().first {
            case "/flag": ("200 OK", png)
            case "/moved": ("302 Found\r\nLocation: /flag", Data())
            case "/page": ("200 OK", Data("<html>".utf8))
            case "/cut": ("200 OK\r\nContent-Length: 99999", png)
            default: ("404 Not Found", png)
            }
        let reply = Array("HTTP/1.0 \(head)\r\n\r\n".utf8) + body
        _ = send(client, reply, reply.count, Int32(MSG_NOSIGNAL))
    }
}
