import TestSupport

/// Damages good inputs in seeded ways.
struct Mutator {
    private static let oddities: [[UInt8]] =
        [
            "0", "-1", "1e308", "1e-320", "nan", "inf", "99999999999999999999", "\0", "\\", "\"", "\r\n", "é",
            "\u{301}",
            "🙂", "\u{202E}", "%", "%n",
        ].map { Array($0.utf8) } + [
            [0xFF], [0xFF, 0xFF, 0xFF, 0xFF], [0x7F, 0xFF, 0xFF, 0xFF], [0, 0, 0, 0], [0x80],
        ]

    let samples: [[UInt8]]
    var random = SeededGenerator(Effort.seed)

    mutating func next() -> [UInt8] {
        var bytes = random.pick(samples)
        for _ in 0...random.below(5) {
            let place = range(in: bytes)
            switch random.below(12) {
            case 0, 1: bytes.removeSubrange(place)
            case 2: bytes.removeSubrange(place.lowerBound...)
            case 3, 4: bytes.replaceSubrange(place, with: random.pick(Self.oddities))
            case 5, 6:
                let other = random.pick(samples)
                bytes.insert(contentsOf: other[range(in: other)], at: place.lowerBound)
            case 7:
                let copies = repeatElement(bytes[place], count: random.isOne(in: 20) ? 200 : 3)
                bytes.replaceSubrange(place, with: Array(copies.joined()))
            case 8, 9:
                // The length stays, so that what follows in a binary format is still in its place.
                for (index, byte) in zip(place, random.pick(Self.oddities)) { bytes[index] = byte }
            default: if !place.isEmpty { bytes[place.lowerBound] = UInt8(random.below(256)) }
            }
        }
        return bytes
    }

    private mutating func range(in bytes: [UInt8]) -> Range<Int> {
        let start = random.below(bytes.count + 1)
        return start..<min(bytes.count, start + random.below(8))
    }
}
