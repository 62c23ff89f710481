/// A value that can be dragged and dropped: a `URL`, a `String` or `Data`.
public protocol Transferable: SendableMetatype {
    static var _contentTypes: [UTType] { get }
    static func _decode(_ data: Data) throws -> Self
    var _encoded: Data { get }
}

extension URL: Transferable {
    public static var _contentTypes: [UTType] { [.url] }
    public var _encoded: Data { Data(absoluteString.utf8) }

    public static func _decode(_ data: Data) throws -> URL {
        guard let url = URL(string: String(decoding: data, as: UTF8.self)) else { throw CocoaError(.coderReadCorrupt) }
        return url
    }
}

extension String: Transferable {
    public static var _contentTypes: [UTType] { [.utf8PlainText] }
    public var _encoded: Data { Data(utf8) }
    public static func _decode(_ data: Data) -> String { String(decoding: data, as: UTF8.self) }
}

extension Data: Transferable {
    public static var _contentTypes: [UTType] { [.data] }
    public var _encoded: Data { self }
    public static func _decode(_ data: Data) -> Data { data }
}
