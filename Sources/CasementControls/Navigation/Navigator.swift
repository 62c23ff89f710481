/// The pages over the root of one stack, or of one column of a split view.
@MainActor final class Navigator {
    struct Page {
        /// What opened a page. One value may be on the stack several times.
        enum Key: Hashable {
            case value(AnyHashable)
            case link(UInt64)
        }

        enum Content {
            /// Shown by a `navigationDestination`.
            case value(AnyHashable)
            case view(StateStorage<AnyView>, link: UInt64)
        }

        let content: Content
        /// The values of the program's path that lie under it. Nil for those values themselves.
        var valuesBelow: [AnyHashable]?
        /// Whether a link in the column before put it there, so that there is nothing to go back to.
        var isRoot: Bool = false
        var onPop: (() -> Void)?

        var isInPath: Bool { valuesBelow == nil }

        var key: Key {
            switch content {
            case .value(let value): .value(value)
            case .view(_, let link): .link(link)
            }
        }
    }

    /// The program's own record of the values.
    struct Path {
        let values: Binding<[AnyHashable]>
        let canHold: (AnyHashable) -> Bool
    }

    var path: Path?
    /// A stack inside this column.
    weak var inner: Navigator?
    /// Those that the path cannot hold.
    private let ownPages: StateStorage<[Page]> = StateStorage([])
    private var destinations: [ObjectIdentifier: Destination] = [:]

    var pathValues: [AnyHashable] { path?.values.wrappedValue ?? [] }

    var pages: [Page] {
        var pages = ownPages.value.filter { $0.valuesBelow == [] }
        var below: [AnyHashable] = []
        for value in pathValues {
            below.append(value)
            pages.append(Page(content: .value(value)))
            pages += ownPages.value.filter { $0.valuesBelow == below }
        }
        return pages
    }

    /// Leaves `depth` pages.
    func pop(to depth: Int) {
        let pages = pages
        let kept = pages.prefix(depth)
        let stranded = ownPages.value.filter { !pathValues.starts(with: $0.valuesBelow ?? []) }
        let dropped = pages.dropFirst(depth).filter { !$0.isInPath } + stranded
        if !dropped.isEmpty { ownPages.set(kept.filter { !$0.isInPath }, transaction: .current) }
        let valueCount = kept.count(where: \.isInPath)
        if pathValues.count > valueCount { path?.values.wrappedValue = Array(pathValues.prefix(valueCount)) }
        for page in dropped { page.onPop?() }
    }

    /// Closes a page and those over it, unless another has taken its place.
    func close(_ key: Page.Key, at position: Int) {
        if pages.dropFirst(position).first?.key == key { pop(to: position) }
    }

    /// Closes the pages that lay over values which the program has taken from the path.
    func pathDidChange() { pop(to: pages.count) }

    /// Puts a page at `depth`, in place of any there or above.
    func push(_ page: Page, at depth: Int) {
        guard pages.dropFirst(depth).first?.key != page.key else { return pop(to: depth + 1) }
        pop(to: depth)
        if case .value(let value) = page.content, let path, path.canHold(value) {
            return path.values.wrappedValue.append(value)
        }
        var page = page
        page.valuesBelow = pathValues
        ownPages.set(ownPages.value + [page], transaction: .current)
    }

    func position(of key: Page.Key) -> Int? { pages.firstIndex { $0.key == key } }

    /// Keeps a page up to date with the link that opened it.
    func update(link: UInt64, view: () -> AnyView) {
        if case .view(let shown, _)? = ownPages.value.first(where: { $0.key == .link(link) })?.content {
            shown.set(view(), transaction: Transaction())
        }
    }

    // MARK: Destinations

    final class Destination {
        /// The first view to give one has the say, for as long as it lasts.
        weak var owner: _Element?
        let makeView: StateStorage<((AnyHashable) -> AnyView)?> = StateStorage(nil)
    }

    func destination(for type: Any.Type) -> Destination {
        let destination = destinations[ObjectIdentifier(type)] ?? Destination()
        destinations[ObjectIdentifier(type)] = destination
        return destination
    }
}

/// Where the links in a view lead.
@MainActor struct NavigationScope {
    let navigator: Navigator
    /// How many pages stay when one is opened.
    let depth: Int
    /// Whether the navigator is that of the next column.
    let isBeside: Bool

    func open(_ content: Navigator.Page.Content, onPop: (() -> Void)? = nil) {
        navigator.push(Navigator.Page(content: content, isRoot: isBeside, onPop: onPop), at: depth)
    }

    /// Another row of a sidebar has been selected, so the next column starts again from its root.
    func selectionDidChange() {
        guard isBeside else { return }
        navigator.inner?.pop(to: 0)
        navigator.pop(to: navigator.pages.first?.isRoot == true ? 1 : 0)
    }
}

extension EnvironmentValues {
    @Entry var navigationScope: NavigationScope?
    /// How many columns and pages lie before this view. The title of the furthest is the window's.
    @Entry var navigationRank: Int = 0
}
