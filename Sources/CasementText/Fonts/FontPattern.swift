internal import CXft

/// Owns a fontconfig pattern: a list of properties that describes a font, or asks for one.
final class FontPattern {
    let pointer: OpaquePointer

    init(owning pointer: OpaquePointer = FcPatternCreate()) { self.pointer = pointer }

    convenience init(sharing pointer: OpaquePointer) {
        FcPatternReference(pointer)
        self.init(owning: pointer)
    }

    convenience init?(name: String) {
        guard let pointer = FcNameParse(name) else { return nil }
        self.init(owning: pointer)
    }

    deinit { FcPatternDestroy(pointer) }

    /// The whole pattern as text.
    var name: String {
        guard let name = FcNameUnparse(pointer) else { return "" }
        defer { FcStrFree(name) }
        return String(cString: name)
    }

    func equals(_ other: FontPattern) -> Bool { FcPatternEqual(pointer, other.pointer) == FcTrue }

    func copy() -> FontPattern { FontPattern(owning: FcPatternDuplicate(pointer)) }

    func string(_ property: String) -> String? {
        var value: UnsafeMutablePointer<FcChar8>?
        FcPatternGetString(pointer, property, 0, &value)
        return value.map { String(cString: $0) }
    }

    func number(_ property: String) -> Double? {
        var value = 0.0
        return FcPatternGetDouble(pointer, property, 0, &value) == FcResultMatch ? value : nil
    }

    func flag(_ property: String) -> Bool {
        var value = FcFalse
        FcPatternGetBool(pointer, property, 0, &value)
        return value == FcTrue
    }

    /// The characters that the font has. The set lives as long as the pattern.
    var characters: OpaquePointer? {
        var value: OpaquePointer?
        FcPatternGetCharSet(pointer, FC_CHARSET, 0, &value)
        return value
    }

    /// Adds a value after any that the property has; earlier values are preferred.
    func append(_ property: String, _ value: String) { FcPatternAddString(pointer, property, value) }

    func remove(_ property: String) { FcPatternDel(pointer, property) }

    func set(_ property: String, _ value: Double) {
        remove(property)
        FcPatternAddDouble(pointer, property, value)
    }

    func set(_ property: String, _ value: Int32) {
        remove(property)
        FcPatternAddInteger(pointer, property, value)
    }

    func set(_ property: String, _ value: Bool) {
        remove(property)
        FcPatternAddBool(pointer, property, value ? FcTrue : FcFalse)
    }

    func setMatrix(scale: Double = 1, slant: Double = 0) {
        var matrix = FcMatrix(xx: scale, xy: slant, yx: 0, yy: scale)
        remove(FC_MATRIX)
        FcPatternAddMatrix(pointer, FC_MATRIX, &matrix)
    }
}

extension [FontPattern] {
    /// The patterns of a font set, which this destroys.
    init(consuming set: UnsafeMutablePointer<FcFontSet>?) {
        self = []
        guard let set else { return }
        for case let font? in UnsafeBufferPointer(start: set.pointee.fonts, count: Int(set.pointee.nfont)) {
            append(FontPattern(sharing: font))
        }
        FcFontSetDestroy(set)
    }
}
