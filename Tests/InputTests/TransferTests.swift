import CasementTesting
import Testing
import UniformTypeIdentifiers

@MainActor struct TransferTests {
    let log = Log()

    func target<Payload: Transferable>(_ name: String, for type: Payload.Type) -> some View {
        Color.red.named(name).dropDestination(for: type) { items, _ in
            for item in items { log.add(item) }
            return true
        }
    }

    @Test func aDropGoesOnlyToAViewThatTakesItsType() throws {
        let window = try show {
            target("urls", for: URL.self)
            target("text", for: String.self)
        }
        let files = ["/a b.txt", "/c"].map { URL(filePath: $0) }
        #expect(try [window.drop(files, on: "urls"), window.drop("é", on: "text")] == [true, true])
        #expect(try [window.drop(files, on: "text"), window.drop("é", on: "urls")] == [false, false])
        #expect(log.take() == ["file:///a%20b.txt", "file:///c", "é"])
    }

    @Test func aTargetHearsADragComeAndGoAndRefusesAFileOfAnotherType() throws {
        let isTargeted = Model(false)
        let window = try show {
            Color.red.named("view").onDrop(of: [.image], isTargeted: isTargeted.binding) { _ in true }
        }
        #expect(window.drag([.uriList], to: CGPoint(x: 5, y: 5)) && isTargeted.value)
        #expect(try !window.drop([URL(filePath: "/a.txt")], on: "view") && !isTargeted.value)
        #expect(try window.drop([URL(filePath: "/a.png")], on: "view"))
    }

    @Test func aViewIsDraggedOntoAnother() throws {
        let window = try show {
            Text("word").draggable("payload")
            Text("file").onDrag { NSItemProvider(object: URL(filePath: "/a") as NSURL) }
            target("urls", for: URL.self)
            target("text", for: String.self)
        }
        try window.drag("word", onto: "text")
        try window.drag("file", onto: "urls")
        #expect(log.take() == ["payload", "file:///a"])
    }

    @Test func aPasteboardHoldsOneThingInSeveralForms() async throws {
        let pasteboard = try show {}.pasteboard
        pasteboard.write([.png: Data([1]), .plainText: Data("a".utf8)])
        #expect(await Set(pasteboard.types()) == [.png, .utf8PlainText])
        #expect(await (pasteboard.data(for: .png), pasteboard.string()) == (Data([1]), "a"))
        pasteboard.clear()
        #expect(await pasteboard.string() == nil)
    }

    @Test func typesAreFoundByExtensionAndConform() {
        #expect(UTType(filenameExtension: "JPG") == .jpeg)
        #expect(UTType.jpeg.conforms(to: .image) && !UTType.jpeg.conforms(to: .text))
        #expect(UTType(mimeType: "image/x-unheard-of")?.conforms(to: .image) == true)
    }
}
