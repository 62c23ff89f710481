/// Reads a value from a node after each layout that reaches it, and reports the old and the new when they differ.
struct LayoutObserver<Value> {
    let needs: LayoutNode.Needs
    let read: (HookNode) -> Value
    var isSame: (Value, Value) -> Bool
    let action: (Value, Value) -> Void
}

extension LayoutObserver where Value: Equatable {
    init(needs: LayoutNode.Needs, read: @escaping (HookNode) -> Value, action: @escaping (Value, Value) -> Void) {
        self.init(needs: needs, read: read, isSame: ==, action: action)
    }
}

extension LayoutObserver: HookModifier {
    @MainActor final class Hook: @preconcurrency NodeHook {
        fileprivate var observer: LayoutObserver
        private weak var element: _Element?
        private var last: Value?
        private var isScheduled: Bool = false

        init(_ observer: LayoutObserver, element: _Element) {
            self.observer = observer
            self.element = element
        }

        var needs: LayoutNode.Needs { observer.needs }

        func nodeDidLeaveLayout(_ node: HookNode) { last = nil }

        func nodeDidLayOut(_ node: HookNode) {
            guard !isScheduled, let element, element.isMounted else { return }
            isScheduled = true
            element.graph.afterLayout { [self] in
                isScheduled = false
                guard element.isMounted, node.isPlaced else { return }
                let new = element.tracking(isFresh: false) { observer.read(node) }
                let old = last
                last = .some(new)
                if old.map({ observer.isSame($0, new) }) != true { observer.action(old ?? new, new) }
            }
        }
    }

    func makeHook(in element: _Element) -> Hook { Hook(self, element: element) }

    func update(_ hook: Hook, on node: HookNode, in element: _Element) {
        hook.observer = self
        node.setNeedsDisplay()
    }
}
