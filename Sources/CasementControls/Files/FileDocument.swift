/// A value that can be written to a file and read from one.
public protocol FileDocument {
    typealias ReadConfiguration = FileDocumentReadConfiguration
    typealias WriteConfiguration = FileDocumentWriteConfiguration

    static var readableContentTypes: [UTType] { get }
    static var writableContentTypes: [UTType] { get }

    init(configuration: ReadConfiguration) throws

    func fileWrapper(configuration: WriteConfiguration) throws -> FileWrapper
}

extension FileDocument {
    public static var writableContentTypes: [UTType] { readableContentTypes }
}

/// The file that a document is read from.
public struct FileDocumentReadConfiguration {
    public let contentType: UTType
    public let file: FileWrapper
}

/// What a document is asked to write.
public struct FileDocumentWriteConfiguration {
    public let contentType: UTType
    /// Always nil, since an export starts afresh.
    public let existingFile: FileWrapper? = nil
}

/// The contents of a regular file, which Linux's Foundation has no type for.
public final class FileWrapper {
    public let regularFileContents: Data?

    public init(regularFileWithContents contents: Data) { regularFileContents = contents }

    public convenience init(url: URL) throws { self.init(regularFileWithContents: try Data(contentsOf: url)) }

    /// Leaves any file that was there whole if it fails, and writes through a symbolic link.
    func write(to url: URL) throws {
        try regularFileContents?.write(to: url.resolvingSymlinksInPath(), options: .atomic)
    }
}
