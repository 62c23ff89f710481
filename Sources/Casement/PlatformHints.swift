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

extension Image {
    /// A hint for Core Animation's edges. Casement smooths every edge that is not on a whole pixel.
    public func antialiased(_ isAntialiased: Bool) -> Image { self }
}

extension Glass {
    /// A hint that the glass should react to a finger.
    public func interactive(_ isEnabled: Bool = true) -> Glass { self }
}

nonisolated extension View {
    /// Permission to narrow letters by fractions of a pixel. Xft's advances are whole pixels.
    public func allowsTightening(_ flag: Bool) -> some View { self }
}

// These order the layers of an SF Symbol. The icons that stand in for them move as one piece.
extension SymbolEffect {
    public var wholeSymbol: SymbolEffect { self }
    public var byLayer: SymbolEffect { self }
    public var iterative: SymbolEffect { self }
    public var cumulative: SymbolEffect { self }
    public var reversing: SymbolEffect { self }
}

/// When the on-screen keyboard types capitals by itself.
public enum TextInputAutocapitalization: Sendable {
    case never, words, sentences, characters
}

/// The older spelling of `TextInputAutocapitalization`.
public enum UITextAutocapitalizationType: Sendable {
    case none, words, sentences, allCharacters
}

/// What the on-screen keyboard's Return key says.
public enum SubmitLabel: Sendable {
    case done, go, send, join, route, search, `return`, next, `continue`
}

/// What a field holds, for a system that fills fields in.
public enum UITextContentType: Sendable {
    case name, namePrefix, givenName, middleName, familyName, nameSuffix, nickname, jobTitle, organizationName, location
    case fullStreetAddress, streetAddressLine1, streetAddressLine2, addressCity, addressState, addressCityAndState
    case sublocality, countryName, postalCode, telephoneNumber, emailAddress, creditCardNumber, dateTime
    case username, password, newPassword, oneTimeCode
    // swift-format-ignore: AlwaysUseLowerCamelCase
    case URL
}

public typealias NSTextContentType = UITextContentType

nonisolated extension View {
    public func textInputAutocapitalization(_ autocapitalization: TextInputAutocapitalization?) -> some View { self }
    public func autocapitalization(_ style: UITextAutocapitalizationType) -> some View { self }
    public func autocorrectionDisabled(_ disable: Bool = true) -> some View { self }
    public func disableAutocorrection(_ disable: Bool?) -> some View { self }
    public func submitLabel(_ submitLabel: SubmitLabel) -> some View { self }
    public func textContentType(_ textContentType: UITextContentType?) -> some View { self }
}

/// What a phone's navigation bar can do.
public struct NavigationBarItem: Sendable {
    /// How large the title is in a phone's navigation bar.
    public enum TitleDisplayMode: Hashable, Sendable {
        case automatic, inline, large
    }
}

/// How a tablet's columns make room for one another. On a desktop they always lie side by side.
public enum NavigationSplitViewStyle: Sendable {
    case automatic, balanced, prominentDetail
}

/// A height that a phone's sheet can rest at.
public enum PresentationDetent: Hashable, Sendable {
    case medium, large
    case fraction(CGFloat)
    case height(CGFloat)
}

/// What a popover turns into on a phone.
public enum PresentationAdaptation: Sendable {
    case automatic, none, popover, sheet, fullScreenCover
}

/// Whether a touch screen's scroll view springs back at its ends.
public enum ScrollBounceBehavior: Sendable {
    case automatic, always, basedOnSize
}

nonisolated extension View {
    public func navigationBarTitleDisplayMode(_ mode: NavigationBarItem.TitleDisplayMode) -> some View { self }
    public func navigationSplitViewStyle(_ style: NavigationSplitViewStyle) -> some View { self }
    public func presentationDetents(_ detents: Set<PresentationDetent>) -> some View { self }
    public func presentationDragIndicator(_ visibility: Visibility) -> some View { self }
    public func presentationCompactAdaptation(_ adaptation: PresentationAdaptation) -> some View { self }
    public func scrollBounceBehavior(_ behavior: ScrollBounceBehavior, axes: Axis.Set = .vertical) -> some View { self }
}

// Linux has no sandbox that grants access file by file.
extension URL {
    public func startAccessingSecurityScopedResource() -> Bool { true }
    public func stopAccessingSecurityScopedResource() {}
}

/// How a window's title bar looks, which on X11 is up to the window manager.
public enum WindowStyle: Sendable {
    case automatic, titleBar, hiddenTitleBar
}

/// How a toolbar merges with the title bar.
public enum WindowToolbarStyle: Sendable {
    case automatic, expanded, unified, unifiedCompact
}

extension Scene {
    public func windowStyle(_ style: WindowStyle) -> some Scene { self }
    public func windowToolbarStyle(_ style: WindowToolbarStyle) -> some Scene { self }
    /// The window manager places windows.
    public func defaultPosition(_ position: UnitPoint) -> some Scene { self }
}

/// How a tablet arranges its navigation bar.
public enum ToolbarRole: Sendable {
    case automatic, browser, editor, navigationStack
}

/// When scrolling puts the on-screen keyboard away.
public enum ScrollDismissesKeyboardMode: Sendable {
    case automatic, immediately, interactively, never
}

/// A vibration.
public enum SensoryFeedback: Sendable {
    case success, warning, error, selection, increase, decrease, start, stop, alignment, levelChange, impact
}

/// What a tablet's pointer does over a view.
public enum HoverEffect: Sendable {
    case automatic, highlight, lift
}

nonisolated extension View {
    public func toolbarRole(_ role: ToolbarRole) -> some View { self }
    public func statusBarHidden(_ isHidden: Bool = true) -> some View { self }
    public func statusBar(hidden: Bool) -> some View { self }
    public func scrollDismissesKeyboard(_ mode: ScrollDismissesKeyboardMode) -> some View { self }
    public func sensoryFeedback(_ feedback: SensoryFeedback, trigger: some Equatable) -> some View { self }
    public func hoverEffect(_ effect: HoverEffect = .automatic) -> some View { self }

    public func presentationDetents(_ detents: Set<PresentationDetent>, selection: Binding<PresentationDetent>)
        -> some View
    {
        self
    }
}

// The title works; only its display mode is a hint.
extension View {
    public func navigationBarTitle(_ title: Text, displayMode: NavigationBarItem.TitleDisplayMode = .automatic)
        -> some View
    {
        navigationTitle(title)
    }

    public func navigationBarTitle(
        _ key: LocalizedStringKey, displayMode: NavigationBarItem.TitleDisplayMode = .automatic
    ) -> some View {
        navigationTitle(key)
    }

    @_disfavoredOverload
    public func navigationBarTitle(
        _ title: some StringProtocol, displayMode: NavigationBarItem.TitleDisplayMode = .automatic
    ) -> some View {
        navigationTitle(title)
    }
}
