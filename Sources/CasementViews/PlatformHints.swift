// Hints to Apple's devices that have no meaning on an X11 desktop. They are the only API that does nothing.

/// The name of an Apple device to preview on.
public struct PreviewDevice: RawRepresentable, ExpressibleByStringLiteral, Sendable {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }
    public init(stringLiteral value: String) { rawValue = value }
}

/// A layout of the on-screen keyboard.
public enum UIKeyboardType: Sendable {
    case `default`, asciiCapable, numbersAndPunctuation, numberPad, phonePad, namePhonePad, emailAddress, decimalPad
    case twitter, webSearch, asciiCapableNumberPad
    // swift-format-ignore: AlwaysUseLowerCamelCase
    case URL
}

nonisolated extension View {
    public func previewDevice(_ device: PreviewDevice?) -> some View { self }
    public func keyboardType(_ type: UIKeyboardType) -> some View { self }
}
