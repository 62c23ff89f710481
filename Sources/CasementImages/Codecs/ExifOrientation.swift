import CasementGraphics

/// How a camera says that its picture must be turned or mirrored to stand upright.
struct ExifOrientation {
    private static let tag: Int = 0x112

    /// Exif's number: 1 is upright, and 2 to 8 are the other ways to lay a rectangle down.
    private var value: Int = 1

    /// Metadata that is missing or broken leaves the picture as it is.
    init(ofJPEG file: UnsafeRawBufferPointer) {
        var offset = 2
        // Each segment is 0xFF, a kind and a length. The pixels start at kind 0xDA.
        while offset + 4 <= file.count, file[offset] == 0xFF, file[offset + 1] != 0xDA {
            let length = Int(file[offset + 2]) << 8 | Int(file[offset + 3])
            let segment = file[offset...].prefix(2 + length).dropFirst(4)
            if file[offset + 1] == 0xE1, segment.starts(with: "Exif\0\0".utf8) {
                value = Self.orientation(inTIFF: UnsafeRawBufferPointer(rebasing: segment.dropFirst(6))) ?? 1
                return
            }
            offset += 2 + length
        }
    }

    func upright(_ stored: Bitmap) -> Bitmap {
        guard (2...8).contains(value) else { return stored }
        let (swapsAxes, mirrorsX, mirrorsY) = (value >= 5, [2, 3, 7, 8].contains(value), [3, 4, 6, 7].contains(value))
        let (width, height) = swapsAxes ? (stored.height, stored.width) : (stored.width, stored.height)
        var pixels: [UInt32] = []
        pixels.reserveCapacity(width * height)
        for row in 0..<height {
            for column in 0..<width {
                let (x, y) = swapsAxes ? (row, column) : (column, row)
                let storedRow = mirrorsY ? stored.height - 1 - y : y
                pixels.append(stored.pixels[storedRow * stored.width + (mirrorsX ? stored.width - 1 - x : x)])
            }
        }
        return Bitmap(width: width, height: height, pixels: pixels)
    }

    private static func orientation(inTIFF tiff: UnsafeRawBufferPointer) -> Int? {
        func number(at offset: Int, size: Int) -> Int? {
            guard offset + size <= tiff.count else { return nil }
            let bytes = Array(tiff[offset..<offset + size])
            return (tiff.first == UInt8(ascii: "I") ? bytes.reversed() : bytes).reduce(0) { $0 << 8 | Int($1) }
        }
        guard let directory = number(at: 4, size: 4), let count = number(at: directory, size: 2) else { return nil }
        let entry = (0..<count).lazy.map { directory + 2 + 12 * $0 }.first { number(at: $0, size: 2) == tag }
        return entry.flatMap { number(at: $0 + 8, size: 2) }
    }
}
