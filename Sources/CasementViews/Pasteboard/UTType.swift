/// A sort of data or file, by Apple's identifier. Other programs know it by its MIME type.
public struct UTType: Hashable, Sendable, CustomStringConvertible {
    public let identifier: String
    public let preferredMIMEType: String?
    private let filenameExtensions: [String]
    private let parents: [UTType]

    init(_ identifier: String, _ parents: [UTType], mime: String? = nil, extensions: [String] = []) {
        (self.identifier, self.parents, preferredMIMEType, filenameExtensions) = (identifier, parents, mime, extensions)
    }

    /// Nil unless it is one of the standard types.
    public init?(_ identifier: String) {
        guard let known = Self.standard.first(where: { $0.identifier == identifier }) else { return nil }
        self = known
    }

    /// The standard type with this extension, or else one that is made up for it.
    public init?(filenameExtension: String, conformingTo supertype: UTType = .data) {
        let suffix = filenameExtension.lowercased()
        guard !suffix.isEmpty else { return nil }
        self =
            Self.standard.first { $0.filenameExtensions.contains(suffix) && $0.conforms(to: supertype) }
            ?? UTType("dyn.extension.\(suffix)", [supertype], extensions: [suffix])
    }

    /// The standard type with this MIME type, or else one that is made up for it.
    public init?(mimeType: String, conformingTo supertype: UTType = .data) {
        guard !mimeType.isEmpty else { return nil }
        let families: [Substring?: UTType] = ["image": .image, "text": .text, "audio": .audio, "video": .movie]
        let family = families[mimeType.split(separator: "/").first] ?? .data
        self =
            Self.standard.first { $0.preferredMIMEType == mimeType && $0.conforms(to: supertype) }
            ?? UTType("dyn.mime.\(mimeType)", [family, supertype], mime: mimeType)
    }

    /// A type that this program defines. Its identifier is also its name on the pasteboard.
    public init(exportedAs identifier: String, conformingTo parentType: UTType? = nil) {
        self = UTType(identifier) ?? UTType(identifier, [parentType ?? .data])
    }

    /// A type that another program defines.
    public init(importedAs identifier: String, conformingTo parentType: UTType? = nil) {
        self.init(exportedAs: identifier, conformingTo: parentType)
    }

    public var preferredFilenameExtension: String? { filenameExtensions.first }
    public var isDynamic: Bool { identifier.hasPrefix("dyn.") }
    public var description: String { identifier }
    public var supertypes: Set<UTType> { parents.reduce(Set(parents)) { $0.union($1.supertypes) } }

    /// Whether this is `type` or a sort of it.
    public func conforms(to type: UTType) -> Bool { self == type || isSubtype(of: type) }
    public func isSubtype(of type: UTType) -> Bool { parents.contains { $0.conforms(to: type) } }
    public func isSupertype(of type: UTType) -> Bool { type.isSubtype(of: self) }

    public static func == (left: UTType, right: UTType) -> Bool { left.identifier == right.identifier }
    public func hash(into hasher: inout Hasher) { hasher.combine(identifier) }
}

extension UTType {
    /// What other programs call data of this type.
    var transferName: MIMEType {
        [.text, .plainText].contains(self) ? .utf8Text : conforms(to: .url) ? .uriList : preferredMIMEType ?? identifier
    }

    init(transferName name: MIMEType) {
        self = (name.contains("/") ? UTType(mimeType: name) : nil) ?? UTType(importedAs: name)
    }

    /// The type of what is at a file URL, judging by its name.
    package init(fileAt url: URL) {
        var isDirectory: ObjCBool = false
        _ = FileManager.default.fileExists(atPath: url.path, isDirectory: &isDirectory)
        self = isDirectory.boolValue ? .folder : UTType(filenameExtension: url.pathExtension) ?? .data
    }
}
