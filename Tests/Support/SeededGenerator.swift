/// SplitMix64, so that a seed gives the same numbers on every machine.
package struct SeededGenerator: RandomNumberGenerator {
    private var state: UInt64

    package init(_ seed: Int = 1) { state = UInt64(truncatingIfNeeded: seed) }

    package mutating func next() -> UInt64 {
        state &+= 0x9E37_79B9_7F4A_7C15
        var value = (state ^ state >> 30) &* 0xBF58_476D_1CE4_E5B9
        value = (value ^ value >> 27) &* 0x94D0_49BB_1331_11EB
        return value ^ value >> 31
    }

    package mutating func below(_ limit: Int) -> Int { Int(next() % UInt64(limit)) }
    package mutating func pick<Choice>(_ choices: [Choice]) -> Choice { choices[below(choices.count)] }
    package mutating func isOne(in count: Int) -> Bool { below(count) == 0 }

    package mutating func string(of alphabet: [Character], length: ClosedRange<Int>) -> String {
        String((0..<length.lowerBound + below(length.count)).map { _ in pick(alphabet) })
    }
}
