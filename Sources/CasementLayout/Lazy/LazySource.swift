/// Hands a lazy container its children one *slot* at a time.
///
/// A slot is a row of a `ForEach` or any other single view. In a stack it may hold any number of nodes; in a grid it
/// holds exactly one.
package protocol LazySource: AnyObject {
    var slotCount: Int { get }
    /// In order, and not overlapping.
    var sections: [LazySection] { get }

    /// Builds the slot if it does not exist, and gives the same object until it is released or removed.
    func slot(at index: Int) -> AnyObject
    func nodes(of slot: AnyObject) -> [LayoutNode]
    /// Where the slot is now; nil if it has been removed.
    func index(of slot: AnyObject) -> Int?
    func release(_ slot: AnyObject)
    /// Called in each layout, once the container has the children that it will show.
    func didReplaceChildren(_ old: [LayoutNode])
}

/// The slots of one `Section`. A header is the first of them and a footer the last.
package struct LazySection {
    let slots: Range<Int>
    let hasHeader: Bool
    let hasFooter: Bool

    package init(slots: Range<Int>, hasHeader: Bool, hasFooter: Bool) {
        self.slots = slots
        self.hasHeader = hasHeader
        self.hasFooter = hasFooter
    }
}

/// The parts of sections that stay in view while their section scrolls.
public struct PinnedScrollableViews: OptionSet, Hashable, Sendable {
    public let rawValue: UInt32

    public init(rawValue: UInt32) { self.rawValue = rawValue }

    public static let sectionHeaders: PinnedScrollableViews = PinnedScrollableViews(rawValue: 1)
    public static let sectionFooters: PinnedScrollableViews = PinnedScrollableViews(rawValue: 2)
}
