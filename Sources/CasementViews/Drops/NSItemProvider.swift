/// One thing that is dragged or has been dropped, in each form that it comes in. Completion handlers run later, on the main queue.
public final class NSItemProvider: Sendable {
    /// A form of the item. Its data is missing until the drop, and a file's is read when it is asked for.
    struct Form {
        let type: UTType
        let load: @Sendable () throws -> Data
    }

    /// The name of a dropped file.
    public let suggestedName: String?
    private let forms: [Form]

    init(forms: [Form], suggestedName: String? = nil) { (self.forms, self.suggestedName) = (forms, suggestedName) }

    public convenience init() { self.init(forms: []) }
    public convenience init(object: NSString) { self.init(object.description) }
    public convenience init(object: NSURL) { self.init(object as URL) }

    /// Nil unless `fileURL` is that of a file.
    public convenience init?(contentsOf fileURL: URL?) {
        guard let fileURL, fileURL.isFileURL else { return nil }
        self.init(fileURL)
    }

    convenience init<Payload: Transferable>(_ payload: Payload) {
        self.init(forms: [Form(type: Payload._contentTypes[0]) { [data = payload._encoded] in data }])
    }

    /// The item as other programs get it.
    var transferForms: [MIMEType: () -> Data] {
        forms.reduce(into: [:]) { all, form in
            let end = Data((form.type.transferName == .uriList ? "\r\n" : "").utf8)
            all[form.type.transferName] = { ((try? form.load()) ?? Data()) + end }
        }
    }

    public var registeredContentTypes: [UTType] { forms.map(\.type) }
    public var registeredTypeIdentifiers: [String] { forms.map(\.type.identifier) }

    public func hasItemConformingToTypeIdentifier(_ identifier: String) -> Bool {
        conforms(toAnyOf: [UTType(importedAs: identifier)])
    }

    public func canLoadObject<Object: Transferable>(ofClass type: Object.Type) -> Bool {
        conforms(toAnyOf: Object._contentTypes)
    }

    /// Loads a `URL` or a `String`.
    @discardableResult @preconcurrency public func loadObject<Object: Transferable>(
        ofClass type: Object.Type, completionHandler: @escaping @Sendable (Object?, (any Error)?) -> Void
    ) -> Progress {
        deliver(to: completionHandler) { try Object._decode(self.data(conformingToAnyOf: Object._contentTypes)) }
    }

    @discardableResult @preconcurrency public func loadDataRepresentation(
        for contentType: UTType, completionHandler: @escaping @Sendable (Data?, (any Error)?) -> Void
    ) -> Progress {
        deliver(to: completionHandler) { try self.data(conformingToAnyOf: [contentType]) }
    }

    @discardableResult @preconcurrency public func loadDataRepresentation(
        forTypeIdentifier identifier: String, completionHandler: @escaping @Sendable (Data?, (any Error)?) -> Void
    ) -> Progress {
        loadDataRepresentation(for: UTType(importedAs: identifier), completionHandler: completionHandler)
    }

    /// The item is always `Data`. That of a URL suits `URL(dataRepresentation:relativeTo:)`.
    @preconcurrency public func loadItem(
        forTypeIdentifier identifier: String, options: [AnyHashable: Any]? = nil,
        completionHandler: (@Sendable ((any Sendable)?, (any Error)?) -> Void)? = nil
    ) {
        loadDataRepresentation(forTypeIdentifier: identifier) { completionHandler?($0, $1) }
    }

    public func loadItem(forTypeIdentifier identifier: String, options: [AnyHashable: Any]? = nil) async throws
        -> any Sendable
    {
        try data(conformingToAnyOf: [UTType(importedAs: identifier)])
    }

    func conforms(toAnyOf types: [UTType]) -> Bool { forms.contains { types.contains(where: $0.type.conforms) } }

    func data(conformingToAnyOf types: [UTType]) throws -> Data {
        guard let form = forms.first(where: { types.contains(where: $0.type.conforms) }) else {
            throw CocoaError(.coderValueNotFound)
        }
        return try form.load()
    }

    private func deliver<Value>(
        to completion: @escaping @Sendable (Value?, (any Error)?) -> Void,
        _ load: @escaping @Sendable () throws -> Value
    ) -> Progress {
        let progress = Progress(totalUnitCount: 1)
        DispatchQueue.main.async {
            do {
                if progress.isCancelled { throw CocoaError(.userCancelled) }
                completion(try load(), nil)
            } catch {
                completion(nil, error)
            }
            progress.completedUnitCount = 1
        }
        return progress
    }
}
