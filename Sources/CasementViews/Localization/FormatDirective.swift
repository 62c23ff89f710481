/// What follows a `%` in a format: `@`, `.2f`, `1$lld`.
///
/// The value decides its own type, so a wrong specifier or translation cannot make `printf` read the wrong memory.
struct FormatDirective {
    /// The most that a width or a precision can be.
    private static let lengthLimit: Int = 400

    /// Of the argument, from 1.
    private(set) var position: Int?
    private var flags: String = ""
    private var width: Int?
    private var precision: Int?
    private let conversion: Unicode.Scalar

    /// Takes a directive from the start of `text`, or leaves it as it is.
    init?(consuming text: inout Slice<UnsafeBufferPointer<UInt8>>) {
        var rest = text
        func take(where isWanted: (Unicode.Scalar) -> Bool) -> Unicode.Scalar? {
            guard let next = rest.first.map(Unicode.Scalar.init), isWanted(next) else { return nil }
            rest = rest.dropFirst()
            return next
        }
        func number() -> Int? {
            var value: Int?
            while let digit = take(where: { $0 >= "0" && $0 <= "9" }) {
                value = min((value ?? 0) * 10 + Int(digit.value) - 48, Self.lengthLimit)
            }
            return value
        }
        if let number = number(), take(where: { $0 == "$" }) != nil { position = number } else { rest = text }
        while let flag = take(where: { $0 == "-" || $0 == "+" || $0 == " " || $0 == "#" || $0 == "0" }) {
            flags.unicodeScalars.append(flag)
        }
        width = number()
        if take(where: { $0 == "." }) != nil { precision = number() ?? 0 }
        while take(where: { $0 == "l" || $0 == "h" || $0 == "q" || $0 == "z" }) != nil {}
        guard let conversion = take(where: { "d@fiusFeEgGxXo".utf8.contains(UInt8($0.value)) }) else { return nil }
        self.conversion = conversion
        text = rest
    }

    /// Nil for a `Text`, which is more than a string.
    func string(for argument: LocalizedStringKey.Argument, in environment: EnvironmentValues) -> String? {
        switch argument {
        case .text: return nil
        case .string(let string): return string
        case .real(let value): return punctuated(printed(value), in: environment)
        case .integer(let magnitude, let isNegative):
            let bits = isNegative ? 0 &- magnitude : magnitude
            switch conversion {
            case "x", "X", "o": return printed(bits, as: "ll\(conversion)")
            case "f", "F", "e", "E", "g", "G":
                return punctuated(printed(Double(magnitude) * (isNegative ? -1 : 1)), in: environment)
            case _ where !flags.isEmpty || width != nil || precision != nil:
                return punctuated(
                    printed(bits, as: magnitude > Int64.max && !isNegative ? "llu" : "lld"), in: environment)
            default:
                let digits = isNegative ? "-\(magnitude)" : String(magnitude)
                return magnitude < 1000 ? digits : punctuated(digits, in: environment)
            }
        }
    }

    private func printed(_ value: Double) -> String {
        switch conversion {
        case "f", "F", "e", "E", "g", "G": printed(value, as: String(conversion))
        case "@", "s": value.description
        default: printed(value, as: "f", precision: 0)
        }
    }

    private func printed(_ value: some CVarArg, as type: String, precision fixed: Int? = nil) -> String {
        let format = "%\(flags)\(width?.description ?? "")\((fixed ?? precision).map { ".\($0)" } ?? "")\(type)"
        return withUnsafeTemporaryAllocation(of: CChar.self, capacity: 2 * Self.lengthLimit) { buffer in
            _ = withVaList([value]) { vsnprintf(buffer.baseAddress, buffer.count, format, $0) }
            return String(cString: buffer.baseAddress!)
        }
    }

    /// Groups the whole digits in threes, unless they are padded with zeros, and uses the locale's decimal point.
    private func punctuated(_ number: String, in environment: EnvironmentValues) -> String {
        let punctuation = environment.chosenLocale.map(NumberPunctuation.init) ?? .user
        let sign = number.prefix { !$0.isNumber }
        let whole = number[sign.endIndex...].prefix(while: \.isNumber)
        var result = String(sign)
        for (index, digit) in whole.enumerated() {
            if index > 0, (whole.utf8.count - index) % 3 == 0, !flags.contains("0") { result += punctuation.grouping }
            result.append(digit)
        }
        let rest = number[whole.endIndex...]
        return result + (rest.first == "." ? punctuation.decimal + rest.dropFirst() : String(rest))
    }
}
