/// How the text of a field stands to the value that it edits.
struct FieldValue {
    /// Whether the text only stands for the value, so that the two may differ while the user types.
    let isFormatted: Bool
    let read: (Locale?) -> String
    /// Returns false, and keeps the value, if the text stands for none.
    let write: (String, Locale?) -> Bool
    /// Returns an action that brings back the value as it is now.
    let remember: () -> () -> Void
    var onEditingChanged: (Bool) -> Void = { _ in }
    var onCommit: (() -> Void)?

    init(_ text: Binding<String>) {
        (isFormatted, read, remember) = (false, { _ in text.wrappedValue }, { {} })
        write = { string, _ in
            text.wrappedValue = string
            return true
        }
    }

    private init<Value>(
        _ value: Binding<Value>, format: @escaping (Value, Locale?) -> String,
        parse: @escaping (String, Locale?) -> Value?
    ) {
        (isFormatted, read) = (true, { format(value.wrappedValue, $0) })
        remember = { { [old = value.wrappedValue] in value.wrappedValue = old } }
        write = { string, locale in
            guard let parsed = parse(string.trimmingCharacters(in: .whitespaces), locale) else { return false }
            value.wrappedValue = parsed
            return true
        }
    }

    init<Format: ParseableFormatStyle>(_ value: Binding<Format.FormatInput>, format: Format)
    where Format.FormatOutput == String {
        self.init(value, format: { format.localized($1).format($0) }, parse: { format.localized($1).parseWhole($0) })
    }

    /// An empty field stands for nil.
    init<Format: ParseableFormatStyle>(optional value: Binding<Format.FormatInput?>, format: Format)
    where Format.FormatOutput == String {
        self.init(
            value, format: { value, locale in value.map(format.localized(locale).format) ?? "" },
            parse: { $0.isEmpty ? .some(nil) : format.localized($1).parseWhole($0).map(Optional.some) })
    }

    init<Value>(_ value: Binding<Value>, formatter: Formatter) {
        self.init(
            value, format: { value, _ in formatter.text(for: value) },
            parse: { string, _ in
                let empty = (Value.self as? any ExpressibleByNilLiteral.Type)?.init(nilLiteral: ())
                if string.isEmpty, let empty { return empty as? Value }
                return formatter.value(from: string)
            })
    }

    func reporting(onEditingChanged: @escaping (Bool) -> Void, onCommit: (() -> Void)?) -> FieldValue {
        var value = self
        (value.onEditingChanged, value.onCommit) = (onEditingChanged, onCommit)
        return value
    }
}

extension ParseableFormatStyle where FormatOutput == String {
    fileprivate func localized(_ locale: Locale?) -> Self { locale.map(self.locale) ?? self }

    /// Foundation's parsers stop at what they do not understand, and would take "12abc" for 12.
    fileprivate func parseWhole(_ string: String) -> FormatInput? {
        if let scanner = self as? any CustomConsumingRegexComponent, scanner.stopsShort(in: string) { return nil }
        return try? parseStrategy.parse(string)
    }
}

extension CustomConsumingRegexComponent {
    fileprivate func stopsShort(in string: String) -> Bool {
        let match = try? consuming(string, startingAt: string.startIndex, in: string.startIndex..<string.endIndex)
        return match.map { $0.upperBound < string.endIndex } ?? false
    }
}

extension Formatter {
    fileprivate func text(for value: some Any) -> String {
        if let formatter = self as? NumberFormatter {
            return (value as? NSNumber).flatMap(formatter.string(from:)) ?? ""
        }
        if let formatter = self as? DateFormatter { return (value as? Date).map(formatter.string(from:)) ?? "" }
        return string(for: value) ?? ""
    }

    /// Linux's Foundation lacks `getObjectValue`, so only the formatters that it ships can parse.
    fileprivate func value<Value>(from string: String) -> Value? {
        switch self {
        case let formatter as NumberFormatter: return formatter.number(from: string).flatMap(Self.convert)
        case let formatter as DateFormatter: return formatter.date(from: string).flatMap { $0 as? Value }
        case let formatter as ISO8601DateFormatter: return formatter.date(from: string).flatMap { $0 as? Value }
        default:
            Diagnostics.report("a field cannot parse with \(type(of: self)); give it a ParseableFormatStyle")
            return nil
        }
    }

    /// A cast fails where it would lose precision, which is right for an integer only.
    private static func convert<Value>(_ number: NSNumber) -> Value? {
        func form<Wanted>(_ form: Wanted) -> Any? {
            Value.self == Wanted.self || Value.self == Wanted?.self ? form : nil
        }
        return (form(number.floatValue) ?? form(CGFloat(number.doubleValue)) ?? form(number.decimalValue) ?? number)
            as? Value
    }
}
