import CasementGraphics
internal import _FoundationICU

/// Unicode's line breaking (UAX #14), with dictionaries for Thai and its neighbours.
///
/// This is the only use of the ICU inside Foundation, whose entry points are private to the toolchain.
final class UnicodeLineBreaker {
    private let iterator: OpaquePointer

    /// Takes over a millisecond.
    init?() {
        var status = U_ZERO_ERROR
        guard let iterator = swift_ubrk_open(UBRK_LINE, "", nil, 0, &status) else {
            Diagnostics.report("ICU's line breaker did not start (error \(status.rawValue)); lines break anywhere.")
            return nil
        }
        self.iterator = iterator
    }

    deinit { swift_ubrk_close(iterator) }

    /// The offsets inside `text` where a line may start.
    func breaks(in text: UTF8Text) -> [Int] {
        text.withMemoryRebound(to: CChar.self) { characters in
            var status = U_ZERO_ERROR
            let source = swift_utext_openUTF8(nil, characters.baseAddress, Int64(characters.count), &status)
            defer { swift_utext_close(source) }
            swift_ubrk_setUText(iterator, source, &status)
            var breaks: [Int] = []
            while case let offset = Int(swift_ubrk_next(iterator)), offset > 0, offset < characters.count {
                breaks.append(offset)
            }
            return breaks
        }
    }
}
