import CasementGraphics
import Testing

@testable import CasementImages

struct SearchTests {
    let folder = Folder()

    @Test func foldersAreSearchedInTheDocumentedOrder() throws {
        let places = [
            "bundle", "first", "second", "bin/assets", "bin/App_App.resources", "work/assets",
            "home/.local/share/viewer/assets", "share/viewer/assets",
        ]
        for (index, place) in places.enumerated() { try folder.writePNG("\(place)/logo.png", width: index + 1) }
        let library = folder.library
        for (index, place) in places.enumerated() {
            #expect(
                library.picture(.named("logo", bundlePath: folder.path + "/bundle"), scale: 1).bitmap.width == index + 1
            )
            try FileManager.default.removeItem(atPath: folder.file("\(place)/logo.png"))
        }
        #expect(library.picture(named: "logo").bitmap.isPlaceholder)
        #expect(Diagnostics.messages(containing: folder.path + "/work/assets").map { $0.contains("logo") } == [true])
    }

    @Test func aProgramDoesNotGetTheResourcesOfItsNeighbour() throws {
        for (width, program) in [(1, "my_editor"), (2, "viewer")] {
            chmod(try folder.write("bin/\(program)", Data()), 0o755)
            try folder.writePNG("bin/Tools_\(program).resources/logo.png", width: width)
        }
        #expect(folder.library.picture(named: "logo").bitmap.width == 2)
    }

    @Test(arguments: [(1, 1), (1.25, 2), (2, 2), (2.5, 3), (4, 3)] as [(CGFloat, Int)], ["logo", "logo.png"])
    func theScaleChoosesTheVersion(choice: (scale: CGFloat, density: Int), name: String) throws {
        for (index, suffix) in ["", "@2x", "@3x"].enumerated() {
            try folder.writePNG("first/logo\(suffix).png", width: 10 * (index + 1))
        }
        let picture = folder.library.picture(named: name, scale: choice.scale)
        #expect((picture.bitmap.width, picture.scale) == (10 * choice.density, CGFloat(choice.density)))
    }

    @Test(arguments: [
        ("IMG_1", "IMG_1.JPG"), ("v1.2", "v1.2.jpeg"), ("icons/été", "icons/été@2x.png"), ("a.bin", "a.bin"),
    ])
    func namesFindTheirFiles(name: String, file: String) throws {
        try folder.writePNG("first/\(file)", width: 7)
        #expect(folder.library.picture(named: name).bitmap.width == 7)
    }

    @Test func anImageSetIsReadFromItsContents() throws {
        let set = "bin/App_App.resources/Assets.xcassets/Group/avatar.imageset"
        for (width, file) in [(1, "small"), (2, "large"), (9, "dark")] {
            try folder.writePNG("\(set)/\(file).png", width: width)
        }
        let contents = """
            {"images": [
              {"filename": "dark.png", "scale": "2x", "appearances": [{"appearance": "luminosity", "value": "dark"}]},
              {"filename": "small.png", "scale": "1x"}, {"filename": "large.png", "scale": "2x"}, {"scale": "3x"}]}
            """
        try folder.write("\(set)/Contents.json", Data(contents.utf8))
        let pictures = [1, 2, 3].map { folder.library.picture(named: "avatar", scale: $0) }
        #expect(pictures.map(\.bitmap.width) == [1, 2, 2])
        #expect(pictures.map(\.scale) == [1, 2, 2])
    }

    @Test func aChangedFileIsNeverStale() throws {
        let library = folder.library
        for color in 0xFF00_0000...0xFF00_0040 as ClosedRange<UInt32> {
            try folder.writePNG("first/live.png", width: 1, color: color)
            // Some changes follow a stamp that has settled, and the rest come within a tick of the last.
            if color % 32 == 0 { Thread.sleep(forTimeInterval: 0.1) }
            #expect(library.picture(named: "live").bitmap.pixels == [color])
        }
    }

    @Test func anUnchangedPictureIsDecodedOnce() throws {
        try folder.writePNG("first/logo.png", width: 3)
        let (library, data) = (folder.library, try Data(contentsOf: URL(filePath: folder.file("first/logo.png"))))
        let (named, given) = (library.picture(named: "logo"), library.picture(.data(data), scale: 2))
        Thread.sleep(forTimeInterval: 0.1)
        for _ in 0..<3 {
            #expect(library.picture(named: "logo") == named)
            #expect(library.picture(.data(data), scale: 1) == given)
        }
        #expect(library.bitmaps.decodeCount == 2)
    }

    @Test func theCacheLetsGoOfOldPictures() throws {
        let cache = BitmapCache(capacity: 100_000)
        for index in 0..<10 { try folder.writePNG("\(index).png", width: 5000) }
        weak let first = try cache.bitmap(at: folder.file("0.png")).get()
        #expect(first != nil)
        for index in 1..<10 { _ = cache.bitmap(at: try folder.file("\(index).png")) }
        #expect(first == nil)
    }
}
