import CasementTesting

/// A folder that is removed with this object.
final class Folder {
    let url = FileManager.default.temporaryDirectory.appending(path: "casement-\(UUID())")

    init() throws { try FileManager.default.createDirectory(at: url, withIntermediateDirectories: true) }

    deinit { try? FileManager.default.removeItem(at: url) }

    /// Writes in place, so that whoever has the file open sees the change.
    @discardableResult func write(_ name: String, _ bytes: some Sequence<UInt8>, appending: Bool = false) throws -> URL
    {
        let file = url.appending(path: name)
        try FileManager.default.createDirectory(at: file.deletingLastPathComponent(), withIntermediateDirectories: true)
        let descriptor = open(file.path, O_WRONLY | O_CREAT | O_CLOEXEC | (appending ? O_APPEND : O_TRUNC), 0o600)
        try FileHandle(fileDescriptor: descriptor, closeOnDealloc: true).write(contentsOf: Data(bytes))
        return file
    }

    func remove(_ name: String) throws { try FileManager.default.removeItem(at: url.appending(path: name)) }
}

extension TestWindow {
    /// Clicks after a pause, so that it is not the second of a double click.
    func clickSlowly(_ name: String, modifiers: EventModifiers = []) throws {
        try advance(by: .seconds(1))
        let frame = try frame(of: name)
        click(at: CGPoint(x: frame.midX, y: frame.midY), modifiers: modifiers)
    }

    func replaceText(of name: String, with text: String) throws {
        try clickSlowly(name)
        try press("a", modifiers: .command)
        try press(.delete)
        try type(text)
    }
}
