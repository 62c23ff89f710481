internal import CXKeyboard
import CasementGraphics

/// One window's conversation with the input method.
final class InputContext {
    private static let roundTripLimit: Int = 64

    /// Xlib's callbacks come from inside any of its calls, so they only change this, for the window to pass on later.
    private(set) var composition: Composition = Composition() {
        didSet { hasHeardCallback = true }
    }

    private var hasHeardCallback: Bool = false
    private let link: InputMethod.Link
    private var context: XIC?
    private var spot: PixelPoint?
    private(set) var isFocused: Bool = false

    init(link: InputMethod.Link, window: Window) {
        self.link = link
        context = link.ask { makeContext(for: window) }
    }

    private func makeContext(for window: Window) -> XIC? {
        guard link.isInline else { return im_create_plain_context(link.handle, link.style, window) }
        let this = Unmanaged.passUnretained(self).toOpaque().assumingMemoryBound(to: CChar.self)
        return im_create_inline_context(
            link.handle, link.style, window,
            // The answer is the longest pre-edit that is wanted, and -1 is any.
            XICCallback(client_data: this) { _, this, _ in
                InputContext.at(this)?.composition = Composition()
                return -1
            },
            XIMCallback(client_data: this) { _, this, _ in InputContext.at(this)?.composition = Composition() },
            XIMCallback(client_data: this) { _, this, change in
                guard let change = UnsafeRawPointer(change)?.load(as: XIMPreeditDrawCallbackStruct.self) else { return }
                InputContext.at(this)?.composition.apply(change)
            },
            XIMCallback(client_data: this) { _, this, move in
                guard let move = UnsafeRawPointer(move)?.load(as: XIMPreeditCaretCallbackStruct.self) else { return }
                InputContext.at(this)?.composition.apply(move)
            })
    }

    private static func at(_ pointer: XPointer?) -> InputContext? {
        pointer.map { Unmanaged<InputContext>.fromOpaque($0).takeUnretainedValue() }
    }

    var isConnected: Bool { link.handle != nil }
    var takesKeys: Bool { isFocused && handle != nil }
    private var handle: XIC? { isConnected && !link.isStalled ? context : nil }

    /// Must be called before the window is destroyed.
    func close() {
        if isConnected, let context { link.ask { XDestroyIC(context) } }
        context = nil
    }

    /// Has the input method take keys, or leave them alone.
    func setFocused(_ takesKeys: Bool) {
        guard let handle, takesKeys != isFocused else { return }
        isFocused = takesKeys
        link.ask { takesKeys ? XSetICFocus(handle) : XUnsetICFocus(handle) }
    }

    func needsPlacing(below caret: PixelRect) -> Bool { isFocused && spot != PixelPoint(x: caret.minX, y: caret.maxY) }

    func placeCandidates(below caret: PixelRect) {
        spot = PixelPoint(x: caret.minX, y: caret.maxY)
        awaitCallbacks()
        guard let handle else { return }
        link.ask { im_set_spot(handle, XPoint(x: Int16(clamping: caret.minX), y: Int16(clamping: caret.maxY))) }
    }

    /// Makes the input method forget its unfinished text, which the view has kept.
    func reset() {
        if !composition.preedit.text.isEmpty { awaitCallbacks() }
        if let handle, !composition.preedit.text.isEmpty { XFree(link.ask { Xutf8ResetIC(handle) }) }
        composition = Composition()
    }

    /// Ends and returns the unfinished text of an input method that shows it in a window of its own.
    func takeUnseenText() -> String? {
        guard isFocused, !link.isInline, let handle, let text = link.ask({ Xutf8ResetIC(handle) }) else { return nil }
        defer { XFree(text) }
        return text.pointee == 0 ? nil : String(cString: text)
    }

    /// Xlib shelves a callback that comes while it sets a context's values or resets it, and a server that wants an
    /// answer then waits for ever. So round trips on another context go first, until one of them has met no callback.
    private func awaitCallbacks() {
        for _ in 0..<Self.roundTripLimit {
            guard handle != nil, let spare = link.spareContext else { return }
            hasHeardCallback = false
            link.ask { im_set_spot(spare, XPoint()) }
            guard hasHeardCallback else { return }
        }
    }

    /// The text that an event with no key code stands for.
    func committedText(of event: XKeyEvent) -> String {
        guard let handle else { return "" }
        var (event, status) = (event, Int32(0))
        var bytes = [UInt8](repeating: 0, count: 64)
        var length = Int(Xutf8LookupString(handle, &event, &bytes, Int32(bytes.count), nil, &status))
        if status == XBufferOverflow {
            bytes = [UInt8](repeating: 0, count: length)
            length = Int(Xutf8LookupString(handle, &event, &bytes, Int32(bytes.count), nil, &status))
        }
        return status == XLookupChars || status == XLookupBoth
            ? String(decoding: bytes.prefix(length), as: UTF8.self) : ""
    }
}
