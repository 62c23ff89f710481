/// An X window that is open for as long as this view exists, with the environment's window options.
struct HostedWindow<Content: View>: View {
    private let content: (WindowHost) -> Content
    @Owned({ Lease($0.environment.session?.openWindow($0.environment.windowOptions)) }) private var lease: Lease

    init(content: @escaping (WindowHost) -> Content) { self.content = content }

    var body: some View {
        if let host = lease.host {
            SurfaceView(host.surface, content: content(host))
                .changingEnvironment(with: host) { environment, host in
                    environment.setDismissAction { [weak host] in host?.onCloseRequest() }
                }
        }
    }
}

@MainActor private final class Lease: PropertyStorage {
    let host: WindowHost?

    init(_ host: WindowHost?) { self.host = host }

    func viewDidUnmount() { host?.close() }
}
