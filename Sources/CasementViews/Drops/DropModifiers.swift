/// A view that takes drops of some types.
struct DropTarget {
    let types: [UTType]
    let delegate: any DropDelegate
}

extension View {
    /// Lets files, text or other data of these types be dropped on the view's frame.
    public func onDrop(of supportedContentTypes: [UTType], delegate: any DropDelegate) -> some View {
        marked(with: DropTarget(types: supportedContentTypes, delegate: delegate), coversFrame: true)
    }

    /// `action` gets the items and where they fell in the view, and returns whether it took them.
    public func onDrop(
        of supportedContentTypes: [UTType], isTargeted: Binding<Bool>?,
        perform action: @escaping ([NSItemProvider], CGPoint) -> Bool
    ) -> some View {
        let delegate = ClosureDropDelegate(types: supportedContentTypes, action: action) {
            isTargeted?.wrappedValue = $0
        }
        return onDrop(of: supportedContentTypes, delegate: delegate)
    }

    public func onDrop(
        of supportedContentTypes: [UTType], isTargeted: Binding<Bool>?,
        perform action: @escaping ([NSItemProvider]) -> Bool
    ) -> some View {
        onDrop(of: supportedContentTypes, isTargeted: isTargeted) { items, _ in action(items) }
    }

    @_disfavoredOverload
    public func onDrop(of supportedTypes: [String], delegate: any DropDelegate) -> some View {
        onDrop(of: supportedTypes.map { UTType(importedAs: $0) }, delegate: delegate)
    }

    @_disfavoredOverload
    public func onDrop(
        of supportedTypes: [String], isTargeted: Binding<Bool>?,
        perform action: @escaping ([NSItemProvider], CGPoint) -> Bool
    ) -> some View {
        onDrop(of: supportedTypes.map { UTType(importedAs: $0) }, isTargeted: isTargeted, perform: action)
    }

    @_disfavoredOverload
    public func onDrop(
        of supportedTypes: [String], isTargeted: Binding<Bool>?, perform action: @escaping ([NSItemProvider]) -> Bool
    ) -> some View {
        onDrop(of: supportedTypes, isTargeted: isTargeted) { items, _ in action(items) }
    }

    /// Lets URLs, strings or data be dropped on the view's frame.
    public func dropDestination<Payload: Transferable>(
        for payloadType: Payload.Type = Payload.self, action: @escaping ([Payload], CGPoint) -> Bool,
        isTargeted: @escaping (Bool) -> Void = { _ in }
    ) -> some View {
        let types = Payload._contentTypes
        func decode(_ items: [NSItemProvider], at location: CGPoint) -> Bool {
            let payloads = items.compactMap { try? Payload._decode($0.data(conformingToAnyOf: types)) }
            return !payloads.isEmpty && action(payloads, location)
        }
        return onDrop(of: types, delegate: ClosureDropDelegate(types: types, action: decode, setTargeted: isTargeted))
    }
}

private struct ClosureDropDelegate: DropDelegate {
    let types: [UTType]
    let action: ([NSItemProvider], CGPoint) -> Bool
    let setTargeted: (Bool) -> Void

    func dropEntered(info: DropInfo) { setTargeted(true) }
    func dropExited(info: DropInfo) { setTargeted(false) }
    func performDrop(info: DropInfo) -> Bool { action(info.itemProviders(for: types), info.location) }
}
