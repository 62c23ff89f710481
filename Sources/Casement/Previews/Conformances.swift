/// Finds the types in the program that conform to a protocol, by reading the records that the Swift runtime keeps.
///
/// The layouts are those of the stable ABI: `MetadataSections`, `ProtocolConformanceDescriptor` and `ContextDescriptor`.
enum Conformances {
    private typealias Visitor = @convention(c) (UnsafeRawPointer, UnsafeMutableRawPointer) -> Bool
    private typealias Accessor = @convention(c) (Int) -> UnsafeRawPointer

    /// In `MetadataSections`, four words come before the ranges, and conformances are the second range.
    private static let conformanceRangeWord: Int = 6
    private static let isGenericFlag: UInt32 = 0x80

    /// The types, other than generic ones, that conform to a protocol of this name.
    static func types(conformingTo protocolName: String) -> [Any.Type] {
        var ranges: [UnsafeRawBufferPointer] = []
        withUnsafeMutablePointer(to: &ranges) { ranges in
            enumerateMetadataSections(
                { sections, context in
                    let range = sections + Conformances.conformanceRangeWord * MemoryLayout<Int>.size
                    let (start, length) = range.load(as: (UnsafeRawPointer?, Int).self)
                    context.assumingMemoryBound(to: [UnsafeRawBufferPointer].self).pointee.append(
                        UnsafeRawBufferPointer(start: start, count: start == nil ? 0 : length))
                    return true
                }, ranges)
        }
        return ranges.flatMap { range in
            stride(from: 0, to: range.count, by: 4).compactMap { offset in
                range.baseAddress.flatMap { target(of: $0 + offset) }.flatMap { type(in: $0, ifOf: protocolName) }
            }
        }
    }

    private static func type(in conformance: UnsafeRawPointer, ifOf protocolName: String) -> Any.Type? {
        let offset = Int(conformance.load(as: Int32.self))
        let slot = conformance + (offset & ~1)
        guard offset != 0, let proto = offset & 1 == 0 ? slot : slot.load(as: UnsafeRawPointer?.self),
            let name = target(of: proto + 8), strcmp(name.assumingMemoryBound(to: CChar.self), protocolName) == 0,
            let reference = target(of: conformance + 4)
        else { return nil }
        // Kind 0 points to the type's descriptor, and kind 1 to a pointer to it.
        let kind = (conformance + 12).load(as: UInt32.self) >> 3 & 7
        guard kind <= 1, let descriptor = kind == 0 ? reference : reference.load(as: UnsafeRawPointer?.self),
            descriptor.load(as: UInt32.self) & isGenericFlag == 0, let accessor = target(of: descriptor + 12)
        else { return nil }
        return unsafeBitCast(unsafeBitCast(accessor, to: Accessor.self)(0), to: Any.Type.self)
    }

    /// What a 32-bit relative pointer points to.
    private static func target(of pointer: UnsafeRawPointer) -> UnsafeRawPointer? {
        let offset = Int(pointer.load(as: Int32.self))
        return offset == 0 ? nil : pointer + offset
    }

    /// The runtime's function has C's convention, which for two pointers is Swift's too.
    @_silgen_name("swift_enumerateAllMetadataSections")
    private static func enumerateMetadataSections(_ visit: Visitor, _ context: UnsafeMutableRawPointer)
}
