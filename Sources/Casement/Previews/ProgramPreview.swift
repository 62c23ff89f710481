/// One of the program's previews, ready to be shown.
@MainActor package struct ProgramPreview {
    /// No other preview of the program has it.
    package private(set) var name: String
    /// In points.
    package private(set) var size: CGSize
    let content: AnyView

    /// Every `#Preview` by file and line, and then every view of every `PreviewProvider`.
    package static func all(beside session: Session) -> [ProgramPreview] {
        var taken: Set<String> = []
        return (declared(beside: session) + provided(beside: session)).map { found in
            var preview = found
            for number in 2... {
                if taken.insert(preview.fileName.lowercased()).inserted { break }
                preview.name = "\(found.name) \(number)"
            }
            return preview
        }
    }

    var fileName: String { String(name.map { $0 == "/" || $0.isNewline || $0 == "\0" ? "-" : $0 }) + ".png" }

    private static func declared(beside session: Session) -> [ProgramPreview] {
        let types = Conformances.types(conformingTo: "_PreviewDeclaration").compactMap {
            $0 as? any _PreviewDeclaration.Type
        }
        return types.sorted { $0.place < $1.place }.map { type in
            let (preview, file) = (type.preview, URL(fileURLWithPath: type.place.file))
            let view = AnyView(preview.content())
            let said = traits(ofMembersOf: view, beside: session).first
            return ProgramPreview(
                name: preview.name ?? said?.name ?? file.deletingPathExtension().lastPathComponent,
                layout: preview.layout ?? said?.layout, content: view, beside: session)
        }
    }

    private static func provided(beside session: Session) -> [ProgramPreview] {
        func views<Provider: PreviewProvider>(of provider: Provider.Type) -> AnyView { AnyView(Provider.previews) }
        let types = Conformances.types(conformingTo: "PreviewProvider").compactMap { $0 as? any PreviewProvider.Type }
        return types.sorted { "\($0)" < "\($1)" }.flatMap { type in
            let (all, typeName) = (views(of: type), "\(type)")
            let name = typeName.hasSuffix("_Previews") ? String(typeName.dropLast("_Previews".count)) : typeName
            return traits(ofMembersOf: all, beside: session).enumerated().map { index, said in
                let view = AnyView(Members(of: all) { $0.dropFirst(index).first })
                return ProgramPreview(name: said.name ?? name, layout: said.layout, content: view, beside: session)
            }
        }
    }

    private init(name: String, layout: PreviewLayout?, content: AnyView, beside session: Session) {
        // Short enough for a file's name.
        self.name = name.isEmpty ? "Preview" : String(name.prefix(50))
        // A preview neither shows nor changes the user's stored settings.
        self.content = AnyView(content.environment(\.settingsStore, SettingsStore(url: nil)))
        size = WindowOptions().defaultSize
        switch layout ?? .device {
        case .device: break
        case .fixed(let width, let height):
            size = CGSize(
                width: width.checked("previewLayout", as: .size, else: size.width),
                height: height.checked("previewLayout", as: .size, else: size.height))
        case .sizeThatFits:
            let offer = ProposedViewSize(size)
            size = session.withHiddenWindow(showing: self.content) { $0.surface.root.windowSize(fitting: offer) }
        }
    }

    private static func traits(ofMembersOf view: AnyView, beside session: Session) -> [(
        name: String?, layout: PreviewLayout?
    )] {
        var traits: [(name: String?, layout: PreviewLayout?)] = []
        let reader = Members(of: view) { members in
            traits = members.map { ($0.trait(PreviewName.self)?.text, $0.trait(PreviewLayout.self)) }
            return EmptyView()
        }
        return session.withHiddenWindow(showing: reader) { _ in traits }
    }

    /// The preview's first frame, as it is once its animations have ended.
    func picture(beside session: Session) -> Bitmap {
        session.withHiddenWindow(showing: content.transaction { $0.animation = nil }, size: size) { host in
            host.present()
            return host.window.snapshot()
        }
    }
}

extension Session {
    /// Lays a view out in a session of its own, which ends when `body` returns.
    fileprivate func withHiddenWindow<Result>(
        showing view: some View, size: CGSize = WindowOptions().defaultSize, _ body: (WindowHost) -> Result
    ) -> Result {
        let session = Session(connection: connection, clock: FrameClock(), traits: traits)
        var options = WindowOptions()
        (options.isOnDesktop, options.defaultSize) = (false, size)
        let host = session.openWindow(options)
        session.mount(SurfaceView(host.surface, content: view))
        defer { session.unmount() }
        session.graph.update()
        return body(host)
    }
}
