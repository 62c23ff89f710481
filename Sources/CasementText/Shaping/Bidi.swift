internal import CFriBidi

/// A character's embedding level in Unicode's bidirectional algorithm, and its paragraph's. Odd is right to left.
struct BidiLevel: Equatable {
    var own: Int8 = 0
    var paragraph: Int8 = 0

    var isRightToLeft: Bool { own & 1 == 1 }
}

/// Unicode's bidirectional algorithm, by FriBidi.
enum Bidi {
    /// The kinds of character without which nothing is reordered.
    private static let reordering: UInt32 = UInt32(FRIBIDI_MASK_RTL | FRIBIDI_MASK_ARABIC)

    /// The level of each scalar, or nil if all run left to right.
    ///
    /// A paragraph takes the direction of its first strong character, and `isRightToLeft` if it has none.
    static func levels(of scalars: [UInt32], isRightToLeft: Bool) -> [BidiLevel]? {
        var types = [FriBidiCharType](repeating: FRIBIDI_TYPE_LTR, count: scalars.count)
        fribidi_get_bidi_types(scalars, FriBidiStrIndex(scalars.count), &types)
        guard isRightToLeft || types.contains(where: { $0.rawValue & reordering != 0 }) else { return nil }

        var result: [BidiLevel] = []
        while result.count < scalars.count {
            let separator = types[result.count...].firstIndex(of: FRIBIDI_TYPE_BS)
            let range = result.count...(separator ?? scalars.count - 1)
            result += paragraphLevels(Array(scalars[range]), types: Array(types[range]), isRightToLeft: isRightToLeft)
        }
        return result
    }

    /// The indices of a line's pieces from left to right, given their levels in logical order.
    static func visualOrder(of levels: [Int8]) -> [Int] {
        var levels = levels
        var order = levels.indices.map { FriBidiStrIndex($0) }
        let types = [FriBidiCharType](repeating: FRIBIDI_TYPE_LTR, count: levels.count)
        _ = fribidi_reorder_line(
            0, types, FriBidiStrIndex(types.count), 0, FRIBIDI_PAR_LTR, &levels, nil, &order)
        return order.map(Int.init)
    }

    private static func paragraphLevels(
        _ scalars: [UInt32], types: [FriBidiCharType], isRightToLeft: Bool
    ) -> [BidiLevel] {
        let count = FriBidiStrIndex(scalars.count)
        var brackets = [FriBidiBracketType](repeating: 0, count: scalars.count)
        fribidi_get_bracket_types(scalars, count, types, &brackets)
        var direction = isRightToLeft ? FRIBIDI_PAR_WRTL : FRIBIDI_PAR_WLTR
        var levels = [FriBidiLevel](repeating: 0, count: scalars.count)
        _ = fribidi_get_par_embedding_levels_ex(types, brackets, count, &direction, &levels)
        let paragraph: Int8 = direction.rawValue & UInt32(FRIBIDI_MASK_RTL) == 0 ? 0 : 1
        return levels.map { BidiLevel(own: $0, paragraph: paragraph) }
    }
}
