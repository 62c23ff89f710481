/// Sets the order in which a stack sizes its child.
package final class PriorityNode: PassthroughNode {
    package var value: Double = 0 {
        didSet { if value != oldValue { invalidateLayout() } }
    }

    override var priority: Double { value }
}

/// Sets the order in which a container draws its child.
package final class ZIndexNode: PassthroughNode {
    package var value: Double = 0 {
        didSet { if value != oldValue { invalidateLayout() } }
    }

    override var zIndex: Double { value }
}

/// Replaces its child's spacing preferences.
package final class SpacingNode: PassthroughNode {
    package var value: ViewSpacing = ViewSpacing() {
        didSet { if value != oldValue { invalidateLayout() } }
    }

    override var spacing: ViewSpacing { value }
}

/// Attaches a value for the enclosing container to read.
package final class TraitNode: PassthroughNode {
    private var key: ObjectIdentifier?
    package private(set) var value: AnyObject?

    package func set(_ value: AnyObject, for key: ObjectIdentifier, affectsLayout: Bool) {
        self.key = key
        self.value = value
        if affectsLayout { invalidateLayout() }
    }

    package override func trait(_ key: ObjectIdentifier) -> AnyObject? { key == self.key ? value : child.trait(key) }
}
