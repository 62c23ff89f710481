/// The text of a string literal: it is looked up in the program's `.strings` tables, and may hold inline Markdown.
public struct LocalizedStringKey: Equatable, Sendable, ExpressibleByStringInterpolation {
    /// If there are arguments, a `printf` format with a directive for each.
    var format: String
    var arguments: Arguments = .list([])

    public init(_ value: String) { format = value }
    public init(stringLiteral value: String) { format = value }
    public init(stringInterpolation: StringInterpolation) { self = stringInterpolation.key }

    /// Builds a key from a literal with interpolations.
    public struct StringInterpolation: StringInterpolationProtocol, Sendable {
        fileprivate var key: LocalizedStringKey = LocalizedStringKey("")

        public init(literalCapacity: Int, interpolationCount: Int) {}

        public mutating func appendLiteral(_ literal: String) {
            guard !literal.isEmpty else { return }
            var literal = literal
            key.format +=
                literal.withUTF8 { $0.contains(UInt8(ascii: "%")) } ? literal.replacing("%", with: "%%") : literal
        }

        public mutating func appendInterpolation(_ string: String) { append(.string(string)) }
        public mutating func appendInterpolation(_ text: Text) { append(.text(text)) }
        public mutating func appendInterpolation(_ image: Image) { append(.text(Text(image))) }

        /// Shows a number with its digits grouped, as in 1,000.
        public mutating func appendInterpolation(_ value: Int) {
            append(.integer(magnitude: UInt64(value.magnitude), isNegative: value < 0), as: "%lld")
        }

        public mutating func appendInterpolation<Value: BinaryInteger>(_ value: Value) {
            appendInterpolation(value, specifier: (value.bitWidth > 32 ? "%ll" : "%") + (Value.isSigned ? "d" : "u"))
        }

        /// Shows a number with six decimals.
        public mutating func appendInterpolation<Value: BinaryFloatingPoint>(_ value: Value) {
            appendInterpolation(value, specifier: Value.self == Float.self ? "%f" : "%lf")
        }

        /// Shows a number as a `printf` format such as `%02d` does.
        public mutating func appendInterpolation(_ value: some BinaryInteger, specifier: String) {
            guard let magnitude = UInt64(exactly: value.magnitude) else { return append(.string(value.description)) }
            append(.integer(magnitude: magnitude, isNegative: value < 0), as: specifier)
        }

        public mutating func appendInterpolation(_ value: some BinaryFloatingPoint, specifier: String) {
            append(.real(Double(value)), as: specifier)
        }

        public mutating func appendInterpolation(_ subject: Any, formatter: Formatter?) {
            append(.string(formatter?.string(for: subject) ?? String(describing: subject)))
        }

        public mutating func appendInterpolation<Format: FormatStyle>(_ input: Format.FormatInput, format: Format)
        where Format.FormatInput: Equatable, Format.FormatOutput == String {
            append(.text(Text(input, format: format)))
        }

        public mutating func appendInterpolation(_ date: Date, style: Text.DateStyle) {
            append(.text(Text(date, style: style)))
        }

        public mutating func appendInterpolation(_ dates: ClosedRange<Date>) { append(.text(Text(dates))) }
        public mutating func appendInterpolation(_ interval: DateInterval) { append(.text(Text(interval))) }

        public mutating func appendInterpolation(
            timerInterval: ClosedRange<Date>, pauseTime: Date? = nil, countsDown: Bool = true, showsHours: Bool = true
        ) {
            appendInterpolation(
                Text(timerInterval: timerInterval, pauseTime: pauseTime, countsDown: countsDown, showsHours: showsHours)
            )
        }

        @_disfavoredOverload
        public mutating func appendInterpolation(_ resource: LocalizedStringResource) { append(.text(Text(resource))) }

        /// Shows any other value by its description.
        @_disfavoredOverload
        public mutating func appendInterpolation<Value>(_ value: Value) { append(.string(String(describing: value))) }

        private mutating func append(_ argument: Argument, as specifier: String = "%@") {
            key.format += specifier
            key.arguments.append(argument)
        }
    }
}

extension LocalizedStringKey {
    /// Goes through the format in order. A directive with no argument shows nothing.
    func forEachPiece(literal: (String) -> Void, argument: (Argument, FormatDirective) -> Void) {
        guard !arguments.isEmpty else { return literal(format) }
        var format = format
        format.withUTF8 { forEachPiece(of: $0, literal: literal, argument: argument) }
    }

    private func forEachPiece(
        of format: UnsafeBufferPointer<UInt8>, literal: (String) -> Void, argument: (Argument, FormatDirective) -> Void
    ) {
        var (rest, next) = (format[...], 0)
        while let percent = rest.firstIndex(of: UInt8(ascii: "%")) {
            literal(String(decoding: rest[..<percent], as: UTF8.self))
            rest = rest[percent...].dropFirst()
            guard let directive = FormatDirective(consuming: &rest) else {
                literal("%")
                if rest.first == UInt8(ascii: "%") { rest = rest.dropFirst() }
                continue
            }
            let index = directive.position.map { $0 - 1 } ?? next
            if arguments.indices.contains(index) { argument(arguments[index], directive) }
            next += 1
        }
        if !rest.isEmpty { literal(String(decoding: rest, as: UTF8.self)) }
    }

    /// The format with its arguments filled in; nil if one of them is a `Text`.
    func filledString(in environment: EnvironmentValues) -> String? {
        guard !arguments.isEmpty else { return format }
        var (string, hasText) = ("", false)
        forEachPiece {
            string += $0
        } argument: {
            if let value = $1.string(for: $0, in: environment) { string += value } else { hasText = true }
        }
        return hasText ? nil : string
    }
}
