/// Follows a drag over a view, and takes the drop.
@MainActor @preconcurrency public protocol DropDelegate {
    /// Whether the view has any interest in this drag.
    func validateDrop(info: DropInfo) -> Bool
    /// Returns whether the drop was taken.
    func performDrop(info: DropInfo) -> Bool
    func dropEntered(info: DropInfo)
    /// Says what a drop here would do; nil leaves it as it was.
    func dropUpdated(info: DropInfo) -> DropProposal?
    /// The drag has left the view, or has ended there.
    func dropExited(info: DropInfo)
}

extension DropDelegate {
    public func validateDrop(info: DropInfo) -> Bool { true }
    public func dropEntered(info: DropInfo) {}
    public func dropUpdated(info: DropInfo) -> DropProposal? { nil }
    public func dropExited(info: DropInfo) {}
}

/// A drag as one view sees it. Its items have data only in `performDrop`.
public struct DropInfo {
    /// In the view's coordinates.
    public let location: CGPoint
    let items: [NSItemProvider]

    public func hasItemsConforming(to contentTypes: [UTType]) -> Bool { !itemProviders(for: contentTypes).isEmpty }
    public func itemProviders(for contentTypes: [UTType]) -> [NSItemProvider] {
        items.filter { $0.conforms(toAnyOf: contentTypes) }
    }

    @_disfavoredOverload
    public func hasItemsConforming(to identifiers: [String]) -> Bool { !itemProviders(for: identifiers).isEmpty }

    @_disfavoredOverload
    public func itemProviders(for identifiers: [String]) -> [NSItemProvider] {
        itemProviders(for: identifiers.map { UTType(importedAs: $0) })
    }
}

/// What a drop would do. The program that the data comes from is never told to delete it.
public enum DropOperation: Hashable, Sendable {
    case cancel, forbidden, copy, move
}

/// A view's answer to a drag.
public struct DropProposal: Sendable {
    public let operation: DropOperation

    public init(operation: DropOperation) { self.operation = operation }
}
