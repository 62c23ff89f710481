internal import CXft
import CasementGraphics

/// Window properties. Xlib passes 32-bit items as C longs.
extension XServer {
    /// The most bytes that are taken from another program at once.
    static let transferLimit: Int = 256 << 20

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
    func bytes(ofProperty name: Atom, of window: Window) -> [UInt8] {
        property(name, of: window).flatMap { $0.format == 8 ? Array($0.data) : nil } ?? []
    }

    /// Empty if the property is missing or is not made of 32-bit words. Costs a round trip.
    func words(ofProperty name: Atom, of window: Window) -> [UInt] { property(name, of: window)?.words ?? [] }

    /// Costs a round trip.
    func property(_ name: Atom, of window: Window, deleting: Bool = false) -> Property? {
        guard isAlive else { return nil }
        var (type, format, count, remaining): (Atom, Int32, UInt, UInt) = (0, 0, 0, 0)
        var data: UnsafeMutablePointer<UInt8>?
        XGetWindowProperty(
            display, window, name, 0, Self.transferLimit / 4 + 1, deleting ? True : False, Atom(AnyPropertyType), &type,
            &format, &count,
            &remaining, &data)
        defer { XFree(data) }
        guard let data, type != 0 else { return nil }
        let itemSize = format == 32 ? MemoryLayout<UInt>.size : Int(format) / 8
        return Property(type: type, format: format, data: Data(bytes: data, count: Int(count) * itemSize))
    }
}

/// The value of a window's property.
struct Property {
    var type: Atom
    /// The bits in an item, on the wire.
    var format: Int32
    var data: Data

    /// Empty unless the items have 32 bits.
    var words: [UInt] {
        guard format == 32 else { return [] }
        return data.withUnsafeBytes { bytes in
            stride(from: 0, through: bytes.count - MemoryLayout<UInt>.size, by: MemoryLayout<UInt>.size).map {
                bytes.loadUnaligned(fromByteOffset: $0, as: UInt.self)
            }
        }
    }
}

extension StringProtocol {
    /// The encoding of the type STRING, with a question mark for what it lacks.
    var latin1: [UInt8] { unicodeScalars.map { UInt8(exactly: $0.value) ?? UInt8(ascii: "?") } }
}

/// The predefined atoms, whose macros Swift cannot import.
extension Atom {
    static var primarySelection: Atom { 1 }
    static var atomType: Atom { 4 }
    static var cardinalType: Atom { 6 }
    static var integerType: Atom { 19 }
    static var resourceManager: Atom { 23 }
    static var stringType: Atom { 31 }
    static var windowType: Atom { 33 }
    static var clientMachine: Atom { 36 }
    static var legacyTitle: Atom { 39 }
    static var windowClass: Atom { 67 }
}
