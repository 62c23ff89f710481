/// An element that runs a body, and keeps the dynamic properties of the value that has it.
class BodyElement: _Element {
    /// What the dynamic properties keep, in the order in which they link.
    @exclusivity(unchecked) final var storages: [AnyObject] = []
    /// One for each environment value that the body was given: whether it is still the same.
    @exclusivity(unchecked) final var environmentChecks: [(EnvironmentValues) -> Bool] = []

    /// The type that has the body, for messages.
    var bodyOwner: Any.Type { Never.self }

    final override var savedState: Any? { storages.isEmpty ? nil : storages }

    final override func environmentDidChange() {
        let environment = environment
        if environmentChecks.contains(where: { !$0(environment) }) { invalidate() }
        child?.environmentDidChange()
    }

    final override func didUnmount() {
        for case let storage as any PropertyStorage in storages { storage.viewDidUnmount() }
        // Closures in state often capture the view, and so the state itself.
        (storages, environmentChecks) = ([], [])
    }

    private func adopt(_ saved: [AnyObject]) {
        storages = saved
        for case let storage as any ElementBound in saved { storage.element = self }
    }

    /// Links the dynamic properties of `value`, runs its body and shows the result.
    final func showBody<Value, Body: View>(of value: Value, plan: FieldPlan, _ body: (Value) -> Body) {
        isDirty = false
        graph.bodyEvaluations += 1
        var value = presented(value)
        let result = tracking {
            if !plan.dynamicProperties.isEmpty {
                if child == nil, let saved = takeSavedState() as? [AnyObject] { adopt(saved) }
                environmentChecks.removeAll(keepingCapacity: true)
                var links = _PropertyLinks(element: self)
                links.link(fieldsOf: &value, plan: plan)
            }
            return body(value)
        }
        show(result)
    }
}

/// The element of a view that has a body.
final class CompositeElement<V: View>: BodyElement {
    @exclusivity(unchecked) private var view: V
    private let plan: FieldPlan = FieldPlan.of(V.self)

    init(_ view: V, at site: _Site) {
        self.view = view
        super.init(at: site)
    }

    override func update(from new: UnsafeRawPointer) {
        if !isNew {
            guard !plan.isSame(&view, as: new) else { return }
            let old = view
            view = new.value(as: V.self)
            retarget(from: old, to: view)
        }
        refresh()
    }

    override var bodyOwner: Any.Type { V.self }

    override func refresh() { showBody(of: view, plan: plan) { $0.body } }
}
