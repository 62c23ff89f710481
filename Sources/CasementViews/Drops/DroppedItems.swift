/// Turns the forms that another program offers into items. A list of URLs is one item for each.
@MainActor enum DroppedItems {
    /// What can be said of a drag before its data has come. Its files may turn out to be of any type that is wanted.
    static func promised(_ names: [MIMEType], to wanted: [UTType]) -> NSItemProvider {
        let types = names.flatMap { name in
            name == .uriList ? [.fileURL] + wanted.filter { $0 != .utf8PlainText } : [UTType(transferName: name)]
        }
        return NSItemProvider(forms: types.map { .init(type: $0) { throw CocoaError(.coderValueNotFound) } })
    }

    /// Reads the forms one after another, since a program may serve only one at a time.
    static func read(
        _ names: ArraySlice<MIMEType>, from source: any DataSource, having forms: [NSItemProvider.Form] = [],
        then completion: @escaping ([NSItemProvider]) -> Void
    ) {
        guard let name = names.first else { return completion(items(from: forms)) }
        source.read(name) { data in
            let form = data.map { data in NSItemProvider.Form(type: UTType(transferName: name)) { data } }
            read(names.dropFirst(), from: source, having: forms + [form].compactMap(\.self), then: completion)
        }
    }

    private static func items(from forms: [NSItemProvider.Form]) -> [NSItemProvider] {
        let others = forms.filter { $0.type != .url }
        let urls = (try? forms.first { $0.type == .url }?.load()).map(urls(inList:)) ?? []
        guard !urls.isEmpty else { return others.isEmpty ? [] : [NSItemProvider(forms: others)] }
        return urls.map { url in
            let address = NSItemProvider.Form(type: url.isFileURL ? .fileURL : .url) { Data(url.absoluteString.utf8) }
            // Beside a link come its title or its picture. Beside files come only their paths again.
            guard url.isFileURL else { return NSItemProvider(forms: (urls.count == 1 ? others : []) + [address]) }
            let contents = NSItemProvider.Form(type: UTType(fileAt: url)) { try Data(contentsOf: url) }
            return NSItemProvider(forms: [contents, address], suggestedName: url.lastPathComponent)
        }
    }

    /// One URL a line, with comments. Some programs name this machine in a file's URL, and some end with a null.
    private static func urls(inList list: Data) -> [URL] {
        let lines = String(decoding: list, as: UTF8.self).split { $0.isNewline || $0 == "\0" }
        return lines.filter { !$0.hasPrefix("#") }.compactMap { URL(string: String($0)) }.filter { $0.scheme != nil }
            .map { $0.isFileURL ? URL(fileURLWithPath: $0.path) : $0 }
    }
}
