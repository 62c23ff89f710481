internal import CXft

/// Window properties. Xlib passes 32-bit items as C longs.
extension XServer {
    func setProperty(_ property: Atom, of window: Window, type: Atom, bytes: [UInt8]) {
        guard isAlive else { return }
        XChangeProperty(display, window, property, type, 8, PropModeReplace, bytes, Int32(bytes.count))
    }

    func setProperty(_ property: Atom, of window: Window, type: Atom, words: [UInt]) {
        guard isAlive else { return }
        words.withUnsafeBytes { bytes in
            _ = XChangeProperty(
                display, window, property, type, 32, PropModeReplace, bytes.baseAddress, Int32(words.count))
        }
    }

    /// Empty if the property is missing or is not made of bytes. Costs a round trip.
    func bytes(ofProperty property: Atom, of window: Window) -> [UInt8] {
        items(ofProperty: property, of: window, format: 8)
    }

    /// Empty if the property is missing or is not made of 32-bit words. Costs a round trip.
    func words(ofProperty property: Atom, of window: Window) -> [UInt] {
        items(ofProperty: property, of: window, format: 32)
    }

    private func items<Item>(ofProperty property: Atom, of window: Window, format: Int32) -> [Item] {
        guard isAlive else { return [] }
        var (type, actualFormat, count, remaining): (Atom, Int32, UInt, UInt) = (0, 0, 0, 0)
        var data: UnsafeMutablePointer<UInt8>?
        XGetWindowProperty(
            display, window, property, 0, 1 << 20, False, Atom(AnyPropertyType), &type, &actualFormat, &count,
            &remaining, &data)
        defer { XFree(data) }
        guard let data, actualFormat == format else { return [] }
        return data.withMemoryRebound(to: Item.self, capacity: Int(count)) {
            Array(UnsafeBufferPointer(start: $0, count: Int(count)))
        }
    }
}

/// The predefined atoms, whose macros Swift cannot import.
extension Atom {
    static var atomType: Atom { 4 }
    static var cardinalType: Atom { 6 }
    static var resourceManager: Atom { 23 }
    static var stringType: Atom { 31 }
    static var windowType: Atom { 33 }
    static var clientMachine: Atom { 36 }
    static var legacyTitle: Atom { 39 }
    static var windowClass: Atom { 67 }
}
