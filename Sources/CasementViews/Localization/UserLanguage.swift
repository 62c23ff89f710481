/// The language that the environment's variables ask for. On Linux, Foundation's `Locale.current` ignores them.
enum UserLanguage {
    /// Such as `pt_BR`; nil in the C locale.
    static let identifier: String? = ["LC_ALL", "LC_MESSAGES", "LANG"].lazy.compactMap(environmentValue)
        .first { !$0.isEmpty }.map { String($0.prefix { $0 != "." && $0 != "@" }) }
        .flatMap { $0 == "C" || $0 == "POSIX" ? nil : $0 }

    static let locale: Locale = identifier.map(Locale.init(identifier:)) ?? .current

    /// In order of preference. As in gettext, `LANGUAGE` may list several.
    static let identifiers: [String] =
        identifier.map { (environmentValue("LANGUAGE") ?? "").split { $0 == ":" }.map(String.init) + [$0] } ?? []
}

extension LayoutDirection {
    /// Languages written right to left, by their ISO 639 codes.
    private static let rightToLeftLanguages: Set<Substring> = [
        "ar", "ckb", "dv", "fa", "he", "iw", "ps", "sd", "ug", "ur", "yi",
    ]

    package static var ofUser: LayoutDirection { LayoutDirection(localeName: UserLanguage.identifier ?? "") }

    /// Foundation's `Locale` would load ICU's data, which the first frame has no other use for.
    package init(localeName: String) {
        self = Self.rightToLeftLanguages.contains(localeName.prefix(while: \.isLetter)) ? .rightToLeft : .leftToRight
    }
}

/// The marks that a locale puts in numbers.
struct NumberPunctuation {
    private(set) var grouping: String = ","
    private(set) var decimal: String = "."

    /// From the C library, which unlike ICU costs nothing to start.
    static let user: NumberPunctuation = {
        guard UserLanguage.identifier != nil, let locale = newlocale(1 << LC_NUMERIC, "", nil) else {
            return NumberPunctuation()
        }
        defer { freelocale(locale) }
        let outer = uselocale(locale)
        defer { uselocale(outer) }
        let marks = localeconv().pointee
        return NumberPunctuation(
            grouping: String(cString: marks.thousands_sep), decimal: String(cString: marks.decimal_point))
    }()
}

extension NumberPunctuation {
    init(_ locale: Locale) {
        self.init(grouping: locale.groupingSeparator ?? "", decimal: locale.decimalSeparator ?? ".")
    }
}
