/// A place in the view tree that shows views written elsewhere, as a toolbar shows the items of the views below it.
@MainActor package final class Outlet {
    fileprivate var lenders: [_Element] = []
    fileprivate weak var reader: _Element?

    package init() {}

    /// In the order in which they were lent.
    fileprivate var members: [Member] {
        lenders.flatMap { lender in
            var nodes: [LayoutNode] = []
            lender.child?.appendNodes(to: &nodes)
            return nodes.map { Member($0, within: lender) }
        }
    }
}

/// Keeps the state and the environment of its content, but leaves showing it to an outlet. To its container it is no
/// view at all.
package struct Lent<Content: View>: _PrimitiveView {
    private let outlet: Outlet?
    private let content: Content

    /// With no outlet, the content does not exist.
    package init(to outlet: Outlet?, @ViewBuilder content: () -> Content) {
        self.outlet = outlet
        self.content = content()
    }

    package func _element(at site: _Site) -> _Element { Element(at: site) }
    package static func _count(_ context: _ViewCount.Context) -> _ViewCount { .exactly(0) }

    private final class Element: _Element {
        private var outlet: Outlet?

        override func update(from view: UnsafeRawPointer) {
            let view = view.value(as: Lent.self)
            if view.outlet !== outlet {
                didUnmount()
                outlet = view.outlet
                outlet?.lenders.append(self)
                listDidChange()
            }
            if outlet != nil { show(view.content) } else if let old = child.take() { remove(old) }
        }

        override func didUnmount() {
            listDidChange()
            outlet.take()?.lenders.removeAll { $0 === self }
        }

        override func listDidChange() { outlet?.reader?.invalidate() }
        override func traitsDidChange() { listDidChange() }

        override func appendNodes(to nodes: inout [LayoutNode]) {}
        override func forEachBuiltNode(_ body: (LayoutNode) -> Void) {}
        override func forget(_ node: LayoutNode) {}
        override func slotCount(exact: Bool) -> Int { 0 }
        override func appendSections(to sections: inout [LazySection], offset: Int, exact: Bool) {}
    }
}

/// Arranges whatever has been lent to an outlet.
package struct OutletReader<Result: View>: _PrimitiveView {
    private let outlet: Outlet
    private let arrange: ([Member]) -> Result

    package init(_ outlet: Outlet, @ViewBuilder arrange: @escaping ([Member]) -> Result) {
        self.outlet = outlet
        self.arrange = arrange
    }

    package func _element(at site: _Site) -> _Element { Element(self, at: site) }
    package static func _count(_ context: _ViewCount.Context) -> _ViewCount { Result._count(context) }

    private final class Element: _Element {
        private var view: OutletReader

        init(_ view: OutletReader, at site: _Site) {
            self.view = view
            super.init(at: site)
        }

        override func update(from pointer: UnsafeRawPointer) {
            view = pointer.value(as: OutletReader.self)
            view.outlet.reader = self
            refresh()
        }

        override func refresh() {
            let members = view.outlet.members
            isDirty = false
            show(tracking { view.arrange(members) })
        }
    }
}

/// Builds every member of its content, and arranges them.
package struct Members<Content: View, Result: View>: View {
    private let content: Content
    private let arrange: ([Member]) -> Result
    @Owned({ _ in Outlet() }) private var outlet: Outlet

    package init(of content: Content, @ViewBuilder arrange: @escaping ([Member]) -> Result) {
        self.content = content
        self.arrange = arrange
    }

    package var body: some View {
        Lent(to: outlet) { content }
        OutletReader(outlet, arrange: arrange)
    }
}
