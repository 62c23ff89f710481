/// Hands a drag to the innermost view under it that takes its types.
@MainActor package final class DropRouter: DropReceiver {
    @MainActor private struct Destination {
        let marker: Marker<DropTarget>
        let node: LayoutNode
        var isWilling: Bool = true

        var delegate: any DropDelegate { marker.value.delegate }

        func info(_ items: [NSItemProvider], at point: CGPoint) -> DropInfo {
            DropInfo(location: node.convertFromWindow(point), items: items)
        }
    }

    /// How the host takes over a drag that begins in one of the views.
    package var beginDrag: (([MIMEType: () -> Data]) -> Void)?
    private let root: RootNode
    private var destination: Destination?
    private var location: CGPoint = .zero
    private var offered: [MIMEType] = []

    init(root: RootNode) { self.root = root }

    package func dragDidMove(to position: CGPoint, offering types: [MIMEType]) -> Bool {
        (location, offered) = (CGPoint(x: position.x / root.scale, y: position.y / root.scale), types)
        let under = (root.hitTest(location, for: .hover).map { Array($0.lineage) } ?? []).compactMap { node in
            node.marker(DropTarget.self).map { Destination(marker: $0, node: node) }
        }
        let found = under.first { candidate in
            guard let target = candidate.marker.enabledValue else { return false }
            let info = promise(to: candidate)
            return info.hasItemsConforming(to: target.types) && target.delegate.validateDrop(info: info)
        }
        if found?.marker !== destination?.marker {
            dragDidExit()
            destination = found
            if let found { found.delegate.dropEntered(info: promise(to: found)) }
        }
        if let destination, let proposal = destination.delegate.dropUpdated(info: promise(to: destination)) {
            self.destination?.isWilling = proposal.operation == .copy || proposal.operation == .move
        }
        return destination?.isWilling ?? false
    }

    package func dragDidExit() {
        if let old = destination.take() { old.delegate.dropExited(info: promise(to: old)) }
    }

    package func drop(from source: any DataSource, then completion: @escaping (Bool) -> Void) {
        guard let destination, destination.isWilling else {
            dragDidExit()
            return completion(false)
        }
        self.destination = nil
        let (types, location) = (destination.marker.value.types, location)
        let needed = offered.filter { name in DroppedItems.promised([name], to: types).conforms(toAnyOf: types) }
        DroppedItems.read(needed[...], from: source) { items in
            let info = destination.info(items, at: location)
            let isWanted = destination.marker.enabledValue != nil && info.hasItemsConforming(to: types)
            completion(isWanted && destination.delegate.performDrop(info: info))
            destination.delegate.dropExited(info: info)
        }
    }

    private func promise(to destination: Destination) -> DropInfo {
        destination.info([DroppedItems.promised(offered, to: destination.marker.value.types)], at: location)
    }
}
