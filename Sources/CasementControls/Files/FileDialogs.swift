extension EnvironmentValues {
    @Entry var fileDialogDirectory: URL?
}

extension View {
    /// Shows a chooser for one file or, if the types include `folder`, one folder.
    public func fileImporter(
        isPresented: Binding<Bool>, allowedContentTypes: [UTType],
        onCompletion: @escaping (Result<URL, any Error>) -> Void
    ) -> some View {
        fileImporter(isPresented: isPresented, allowedContentTypes: allowedContentTypes, allowsMultipleSelection: false)
        {
            onCompletion($0.map { $0[0] })
        }
    }

    public func fileImporter(
        isPresented: Binding<Bool>, allowedContentTypes: [UTType], allowsMultipleSelection: Bool,
        onCompletion: @escaping (Result<[URL], any Error>) -> Void, onCancellation: @escaping () -> Void = {}
    ) -> some View {
        fileChooser(isPresented, .open(allowsMultiple: allowsMultipleSelection), types: allowedContentTypes) { urls in
            if urls.isEmpty { onCancellation() } else { onCompletion(.success(urls)) }
        }
    }

    /// Shows a chooser for where to write `document`. It asks before it replaces a file.
    public func fileExporter(
        isPresented: Binding<Bool>, document: (some FileDocument)?, contentType: UTType, defaultFilename: String? = nil,
        onCompletion: @escaping (Result<URL, any Error>) -> Void
    ) -> some View {
        let isShown = document == nil ? .constant(false) : isPresented
        return fileChooser(isShown, .save(name: defaultFilename ?? "Untitled"), types: [contentType]) { urls in
            guard let url = urls.first, let document else { return }
            onCompletion(
                Result {
                    try document.fileWrapper(configuration: FileDocumentWriteConfiguration(contentType: contentType))
                        .write(to: url)
                    return url
                })
        }
    }

    /// Sets the folder that the choosers inside open in. Otherwise it is the last that was used, or the working one.
    public func fileDialogDefaultDirectory(_ directory: URL?) -> some View {
        environment(\.fileDialogDirectory, directory)
    }

    private func fileChooser(
        _ isPresented: Binding<Bool>, _ purpose: FileChoice.Purpose, types: [UTType], finish: @escaping ([URL]) -> Void
    ) -> some View {
        let chooser = FileChooser(purpose: purpose, types: types) { urls in
            isPresented.wrappedValue = false
            finish(urls)
        }
        return covered(by: isPresented.wrappedValue ? chooser : nil)
    }
}
