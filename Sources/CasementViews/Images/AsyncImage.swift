/// How far an `AsyncImage` has got.
public enum AsyncImagePhase: Sendable {
    case empty
    case success(Image)
    case failure(any Error)

    public var image: Image? { if case .success(let image) = self { image } else { nil } }
    public var error: (any Error)? { if case .failure(let error) = self { error } else { nil } }
}

/// A picture that is fetched and decoded in the background, from a file, http or https URL.
public struct AsyncImage<Content: View> {
    private let url: URL?
    private let scale: CGFloat
    private let transaction: Transaction
    private let content: (AsyncImagePhase) -> Content
    /// With the URL that it is for, so that a new one starts empty.
    @State private var outcome: (url: URL, result: Result<CGImage, any Error>)?
    @Environment(\.imageSource) private var source: any ImageSource

    /// - Parameter transaction: That of the change from one phase to the next.
    public init(
        url: URL?, scale: CGFloat = 1, transaction: Transaction = Transaction(),
        @ViewBuilder content: @escaping (AsyncImagePhase) -> Content
    ) {
        self.url = url
        self.scale = scale.checked("AsyncImage's scale", as: .positive, else: 1)
        self.transaction = transaction
        self.content = content
    }

    /// Shows `placeholder` until the picture has come, and if it never does.
    public init<Loaded: View, Placeholder: View>(
        url: URL?, scale: CGFloat = 1, @ViewBuilder content: @escaping (Image) -> Loaded,
        @ViewBuilder placeholder: @escaping () -> Placeholder
    ) where Content == _ConditionalContent<Loaded, Placeholder> {
        self.init(url: url, scale: scale) { phase in
            if let image = phase.image { content(image) } else { placeholder() }
        }
    }

    /// Shows a grey placeholder, and then the picture at its own size.
    public init(url: URL?, scale: CGFloat = 1) where Content == _ConditionalContent<Image, Color> {
        self.init(url: url, scale: scale, content: { $0 }, placeholder: { Theme.labels[3] })
    }
}

extension AsyncImage: View {
    public var body: some View {
        // The stack is there to appear, and so start the task, even when the phase shows nothing.
        ZStack { content(phase) }.task(id: url) { await load() }
    }

    private var phase: AsyncImagePhase {
        switch outcome?.url == url ? outcome?.result : nil {
        case nil: .empty
        case .success(let image): .success(Image(decorative: image, scale: scale))
        case .failure(let error): .failure(error)
        }
    }

    @MainActor private func load() async {
        guard let url, phase.image == nil else { return }
        let result: Result<CGImage, any Error>
        do { result = .success(try await source.loader(url)) } catch { result = .failure(error) }
        guard !Task.isCancelled else { return }
        if case .failure(let cause) = result {
            // A query or a password may be a secret.
            Diagnostics.report("The image \(url.host ?? "")\(url.path) cannot be shown: \(cause).")
        }
        withTransaction(transaction) { outcome = (url, result) }
    }
}
