/// The values that a navigation stack has gone to, of any types.
public struct NavigationPath: Equatable {
    var elements: [AnyHashable] = []

    public init() {}
    public init(_ elements: some Sequence<some Hashable>) { self.elements = elements.map { AnyHashable($0) } }

    public var count: Int { elements.count }
    public var isEmpty: Bool { elements.isEmpty }

    public mutating func append(_ value: some Hashable) { elements.append(value) }
    public mutating func removeLast(_ count: Int = 1) { elements.removeLast(min(max(0, count), elements.count)) }
}

/// The pages over the root of one stack, or of one column of a split view.
@MainActor final class Navigator {
    struct Page: Identifiable {
        enum Content {
            /// Shown by a `navigationDestination`.
            case value(AnyHashable)
            case view(StateStorage<AnyView>)
        }

        nonisolated(unsafe) let id: AnyHashable
        let content: Content
        /// How many values of the program's path lie under it. Nil for those values themselves.
        var valuesBelow: Int?
        /// Whether a link in the column before put it there, so that there is nothing to go back to.
        var isRoot: Bool = false
        var onPop: (() -> Void)?
    }

    /// The program's own record of the values, and whether it can hold a given one.
    var path: (values: Binding<[AnyHashable]>, accepts: (AnyHashable) -> Bool)?
    /// A stack inside this column.
    weak var inner: Navigator?
    private let ownPages: StateStorage<[Page]> = StateStorage([])
    private var destinations: [ObjectIdentifier: Destination] = [:]

    var pages: [Page] {
        let (values, own) = (path?.values.wrappedValue ?? [], ownPages.value)
        return (0...values.count).flatMap { count in
            let fromPath = values.prefix(count).suffix(1).map {
                Page(id: [count, $0] as [AnyHashable], content: .value($0))
            }
            return fromPath + own.filter { $0.valuesBelow == count }
        }
    }

    /// Leaves `depth` pages.
    func pop(to depth: Int) {
        let pages = pages
        let kept = pages.prefix(max(0, depth))
        let dropped = ownPages.value.filter { page in !kept.contains { $0.id == page.id } }
        if !dropped.isEmpty { ownPages.set(kept.filter { $0.valuesBelow != nil }, transaction: .current) }
        let valueCount = kept.count { $0.valuesBelow == nil }
        if let values = path?.values, values.wrappedValue.count > valueCount {
            values.wrappedValue = Array(values.wrappedValue.prefix(valueCount))
        }
        for page in dropped { page.onPop?() }
    }

    /// Puts a page at `depth`, in place of any there or above.
    func push(_ page: Page, at depth: Int) {
        guard pages.dropFirst(depth).first?.id != page.id else { return pop(to: depth + 1) }
        pop(to: depth)
        if case .value(let value) = page.content, let path, path.accepts(value) {
            return path.values.wrappedValue.append(value)
        }
        var page = page
        page.valuesBelow = path?.values.wrappedValue.count ?? 0
        ownPages.set(ownPages.value + [page], transaction: .current)
    }

    func position(of id: AnyHashable) -> Int? { pages.firstIndex { $0.id == id } }

    /// Keeps a page up to date with the link that opened it.
    func update(_ id: AnyHashable, view: () -> AnyView) {
        if case .view(let shown)? = ownPages.value.first(where: { $0.id == id })?.content {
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

    func open(id: AnyHashable, _ content: Navigator.Page.Content, onPop: (() -> Void)? = nil) {
        navigator.push(Navigator.Page(id: id, content: content, isRoot: isBeside, onPop: onPop), at: depth)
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
