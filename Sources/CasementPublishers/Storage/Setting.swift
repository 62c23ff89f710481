/// A type whose values a `SettingsStore` can keep.
package protocol SettingValue: Codable, Equatable, Sendable {
    /// What the settings file calls the type.
    static var settingTypeName: String { get }
}

extension Bool: SettingValue { package static var settingTypeName: String { "bool" } }
extension Int: SettingValue { package static var settingTypeName: String { "int" } }
extension Double: SettingValue { package static var settingTypeName: String { "double" } }
extension String: SettingValue { package static var settingTypeName: String { "string" } }
extension Data: SettingValue { package static var settingTypeName: String { "data" } }
extension URL: SettingValue { package static var settingTypeName: String { "url" } }
extension Date: SettingValue { package static var settingTypeName: String { "date" } }

/// A stored value of any type. It is written under its type's name, as in `{"int": 3}`.
struct Setting: Codable, Equatable {
    private struct TypeName: CodingKey {
        let stringValue: String
        var intValue: Int? { nil }

        init(stringValue: String) { self.stringValue = stringValue }
        init?(intValue: Int) { nil }
    }

    private static let types: [any SettingValue.Type] = [
        Bool.self, Int.self, Double.self, String.self, Data.self, URL.self, Date.self,
    ]

    private let value: any SettingValue

    init(_ value: some SettingValue) { self.value = value }

    init(from decoder: any Decoder) throws {
        let container = try decoder.container(keyedBy: TypeName.self)
        guard container.allKeys.count == 1, let name = container.allKeys.first,
            let type = Self.types.first(where: { $0.settingTypeName == name.stringValue })
        else {
            throw DecodingError.dataCorrupted(
                DecodingError.Context(codingPath: decoder.codingPath, debugDescription: "Expected one known type."))
        }
        value = try container.decode(type, forKey: name)
    }

    func encode(to encoder: any Encoder) throws {
        var container = encoder.container(keyedBy: TypeName.self)
        try container.encode(value, forKey: TypeName(stringValue: type(of: value).settingTypeName))
    }

    /// Nil if the value has another type. Numbers convert where they can, so a setting outlives a change of type.
    func read<Value: SettingValue>(as type: Value.Type) -> Value? {
        switch value {
        case let value as Value: value
        case let number as Int: Double(number) as? Value
        case let number as Double: Int(exactly: number).flatMap { $0 as? Value }
        default: nil
        }
    }

    static func == (left: Setting, right: Setting) -> Bool {
        func matches<Value: SettingValue>(_ value: Value) -> Bool { value == right.value as? Value }
        return matches(left.value)
    }
}
