import CasementGraphics
import Testing

@testable import CasementImages

/// ImageMagick makes each file, and says what is in it.
struct DecodingTests {
    static let opaque = "rose: -resize 37x23!"
    static let translucent = opaque + " ( -size 37x23 gradient: ) -alpha off -compose CopyOpacity -composite"

    let folder = Folder()
    let library = ImageLibrary()

    func expectImageMagicksPixels(in file: Data, tolerance: Int) throws {
        let path = try folder.write("picture.JPG", file)
        let bitmap = library.bitmap(at: path)
        let size = String(decoding: try convert("\(path) -auto-orient -format %wx%h info:"), as: UTF8.self)
        try #require(size == "\(bitmap.width)x\(bitmap.height)")
        let reference = Array(try convert("\(path) -auto-orient -colorspace sRGB -depth 8 BGRA:-"))
        let errors = reference.indices.map { index in
            let alpha = index % 4 == 3 ? 255 : Int(reference[index | 3])
            return abs(
                Int(bitmap.pixels[index / 4] >> (index % 4 * 8) & 255) - (Int(reference[index]) * alpha + 127) / 255)
        }
        #expect(try #require(errors.max()) <= tolerance)
    }

    @Test(
        arguments: [
            "\(opaque) PNG24:-", "\(translucent) PNG32:-", "\(translucent) PNG8:-", "\(opaque) -colors 4 PNG:-",
            "\(opaque) PNG48:-", "\(translucent) PNG64:-", "\(opaque) -colorspace Gray PNG:-",
            "\(translucent) -colorspace Gray -depth 16 PNG:-", "\(opaque) -monochrome PNG:-",
        ], ["", "-interlace PNG", "-define png:exclude-chunk=gAMA,cHRM,sRGB"])
    func pngsDecode(recipe: String, option: String) throws {
        let isDeep = ["48", "64", "16"].contains { recipe.contains($0) }
        try expectImageMagicksPixels(in: convert("\(option) \(recipe)"), tolerance: isDeep ? 2 : 0)
    }

    @Test(arguments: ["", "-interlace JPEG", "-colorspace Gray", "-colorspace CMYK", "-sampling-factor 4:2:0"])
    func jpegsDecode(option: String) throws {
        try expectImageMagicksPixels(in: convert("\(Self.opaque) \(option) JPEG:-"), tolerance: 2)
    }

    @Test(arguments: 0...9 as ClosedRange<UInt8>, [true, false])
    func exifTurnsAJPEGUpright(orientation: UInt8, isBigEndian: Bool) throws {
        let tiff: [UInt8] =
            isBigEndian
            ? [0x4D, 0x4D, 0, 42, 0, 0, 0, 8, 0, 1, 1, 0x12, 0, 3, 0, 0, 0, 1, 0, orientation, 0, 0, 0, 0, 0, 0]
            : [0x49, 0x49, 42, 0, 8, 0, 0, 0, 1, 0, 0x12, 1, 3, 0, 1, 0, 0, 0, orientation, 0, 0, 0, 0, 0, 0, 0]
        var file = try convert("\(Self.opaque) JPEG:-")
        let afterJFIF = 20
        file.insert(contentsOf: [0xFF, 0xE1, 0, UInt8(8 + tiff.count)] + "Exif\0\0".utf8 + tiff, at: afterJFIF)
        try expectImageMagicksPixels(in: file, tolerance: 2)
    }

    @Test func aWrittenPNGHasStraightColors() throws {
        let path = try folder.file("out.png")
        try Bitmap(width: 3, height: 1, pixels: [0xFF10_2030, 0x3333_0011, 0]).writePNG(to: URL(filePath: path))
        #expect(
            Array(try convert("\(path) -depth 8 RGBA:-")) == [0x10, 0x20, 0x30, 255, 255, 0, 0x55, 0x33, 0, 0, 0, 0])
    }

    @Test func aFailedWriteNamesTheFile() {
        let error = #expect(throws: ImageError.self) {
            try Bitmap(width: 1, height: 1, pixels: [0]).writePNG(to: URL(filePath: folder.path + "/no/out.png"))
        }
        #expect(error?.description.contains("/no/out.png") == true)
    }

    func expectPlaceholder(at path: String, cause: String) {
        #expect(library.bitmap(at: path).isPlaceholder)
        #expect(library.bitmap(at: path) === library.bitmap(at: path))
        #expect(Diagnostics.messages(containing: path + " ").map { $0.contains(cause) } == [true])
    }

    @Test func whatIsNoPictureGivesAPlaceholderAndOneMessage() throws {
        expectPlaceholder(at: try folder.file("missing.png"), cause: "no such file")
        expectPlaceholder(at: try folder.write("empty.png", Data()), cause: "empty")
        expectPlaceholder(at: try folder.write("text.png", Data("hello".utf8)), cause: "neither")
        expectPlaceholder(at: folder.path, cause: "not a regular file")
    }

    @Test(arguments: ["PNG", "JPEG"])
    func aTruncatedFileIsBroken(format: String) throws {
        let file = try convert("\(Self.opaque) \(format):-")
        expectPlaceholder(at: try folder.write("half", file.prefix(file.count * 3 / 4)), cause: "broken \(format)")
        for length in 0..<file.count * 3 / 4 {
            #expect(throws: ImageError.self) { try Bitmap.decoding(file.prefix(length)) }
        }
    }

    @Test(arguments: [(20000, 20000), (40000, 1)])
    func anOversizedPictureIsRefusedFromItsHeader(width: Int, height: Int) throws {
        var file = try convert("\(Self.opaque) JPEG:-")
        let size = try #require(file.firstRange(of: [0xFF, 0xC0])).lowerBound + 5
        file[size..<size + 4] = Data([height >> 8, height & 255, width >> 8, width & 255].map(UInt8.init))
        expectPlaceholder(at: try folder.write("huge.jpg", file), cause: "\(width) × \(height)")
    }
}
