/// A string that is translated when it is shown. Linux's Foundation lacks it.
public struct LocalizedStringResource: Equatable, Sendable, ExpressibleByStringInterpolation {
    let value: LocalizedStringKey
    let address: StringTables.Address?
    /// What shows if no table has the key, when that is not the key itself.
    private var defaultFormat: String?
    /// Nil is the locale of the place where it is shown.
    public var locale: Locale?

    public var key: String { value.format }
    public var table: String? { address?.table }

    public init(
        _ keyAndValue: String.LocalizationValue, table: String? = nil, locale: Locale? = nil, bundle: Bundle? = nil,
        comment: StaticString? = nil
    ) {
        value = keyAndValue
        address =
            table == nil && bundle == nil ? nil : StringTables.Address(table: table, bundlePath: bundle?.resourcePath)
        self.locale = locale
    }

    public init(
        _ key: StaticString, defaultValue: String.LocalizationValue, table: String? = nil, locale: Locale? = nil,
        bundle: Bundle? = nil, comment: StaticString? = nil
    ) {
        var keyed = defaultValue
        keyed.format = key.description
        self.init(keyed, table: table, locale: locale, bundle: bundle)
        defaultFormat = defaultValue.format
    }

    public init(stringLiteral value: String) { self.init(LocalizedStringKey(value)) }

    public init(stringInterpolation: LocalizedStringKey.StringInterpolation) {
        self.init(LocalizedStringKey(stringInterpolation: stringInterpolation))
    }

    func translated(in environment: EnvironmentValues) -> LocalizedStringKey {
        var environment = environment
        if let locale { environment.locale = locale }
        var translated = StringTables.translate(value, at: address, in: environment)
        if let defaultFormat, translated.format == key { translated.format = defaultFormat }
        return translated
    }
}

extension String {
    /// A literal that is looked up in the program's `.strings` tables.
    public typealias LocalizationValue = LocalizedStringKey

    /// Translates a literal and fills in its interpolations. Markdown is left as it is.
    public init(
        localized keyAndValue: LocalizationValue, table: String? = nil, bundle: Bundle? = nil, locale: Locale? = nil,
        comment: StaticString? = nil
    ) {
        self.init(localized: LocalizedStringResource(keyAndValue, table: table, locale: locale, bundle: bundle))
    }

    public init(
        localized key: StaticString, defaultValue: LocalizationValue, table: String? = nil, bundle: Bundle? = nil,
        locale: Locale? = nil, comment: StaticString? = nil
    ) {
        self.init(
            localized: LocalizedStringResource(
                key, defaultValue: defaultValue, table: table, locale: locale, bundle: bundle))
    }

    @_disfavoredOverload
    public init(localized resource: LocalizedStringResource) {
        var environment = EnvironmentValues()
        if let locale = resource.locale { environment.locale = locale }
        var resolver = TextResolver(environment: environment, now: Date())
        resolver.add(resource.translated(in: environment), style: TextStyle(), readsMarkdown: false)
        self = resolver.string
    }
}
