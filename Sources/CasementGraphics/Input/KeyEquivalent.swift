/// A key, named by the character that it types. Keys that type none have Apple's private-use characters.
public struct KeyEquivalent: Hashable, Sendable, ExpressibleByExtendedGraphemeClusterLiteral {
    public var character: Character

    public init(_ character: Character) { self.character = character }
    public init(extendedGraphemeClusterLiteral character: Character) { self.character = character }

    public static let upArrow: KeyEquivalent = "\u{F700}"
    public static let downArrow: KeyEquivalent = "\u{F701}"
    public static let leftArrow: KeyEquivalent = "\u{F702}"
    public static let rightArrow: KeyEquivalent = "\u{F703}"
    public static let home: KeyEquivalent = "\u{F729}"
    public static let end: KeyEquivalent = "\u{F72B}"
    public static let pageUp: KeyEquivalent = "\u{F72C}"
    public static let pageDown: KeyEquivalent = "\u{F72D}"
    public static let clear: KeyEquivalent = "\u{F739}"
    /// Backspace.
    public static let delete: KeyEquivalent = "\u{8}"
    /// The key marked Delete.
    public static let deleteForward: KeyEquivalent = "\u{F728}"
    public static let escape: KeyEquivalent = "\u{1B}"
    public static let `return`: KeyEquivalent = "\r"
    public static let space: KeyEquivalent = " "
    public static let tab: KeyEquivalent = "\t"

    package static let insert: KeyEquivalent = "\u{F727}"
    /// The key that opens a context menu.
    package static let menu: KeyEquivalent = "\u{F735}"

    /// F1 to F35.
    package static func function(_ number: Int) -> KeyEquivalent {
        KeyEquivalent(Character(Unicode.Scalar(0xF703 + number) ?? "\0"))
    }

    /// Whether the key stands for a character of text, as opposed to a command.
    package var isPrintable: Bool {
        character.unicodeScalars.allSatisfy {
            $0.properties.generalCategory != .control && !(0xF700...0xF7FF).contains($0.value)
        }
    }

    package var lowercased: KeyEquivalent { character.lowercased().first.map { KeyEquivalent($0) } ?? self }
}
