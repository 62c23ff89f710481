/// An app's tree of elements, and the work that brings it and its windows up to date.
@MainActor package final class ViewGraph {
    /// Actions that write state make another round; real programs need two or three.
    private static var roundLimit: Int { 64 }

    package let clock: FrameClock
    /// How many bodies have run, so that tests can guard speed by counting.
    @exclusivity(unchecked) package internal(set) var bodyEvaluations: Int = 0

    let inbox: Inbox
    let animator: Animator = Animator()
    let focusedValues: FocusedValueStore = FocusedValueStore()
    /// That of the change being applied.
    @exclusivity(unchecked) var transaction: Transaction = Transaction()
    /// Differs for each round of changes.
    private(set) var round: Int = 0
    /// Differs after any input, body, action or layout.
    @exclusivity(unchecked) var version: Int = 0
    var surfaces: [Surface] = []
    /// The state of rows that have scrolled away, by the identity of the element that it belongs to.
    @exclusivity(unchecked) var vault: [UInt64: Any] = [:]
    var transactionRewriters: Int = 0
    /// The types of element whose bodies have been seen to read an `@Observable` object.
    @exclusivity(unchecked) var observingTypes: Set<ObjectIdentifier> = []

    private var root: _Element?
    /// An element that only shows the next frame of an animation has no transaction, so that it starts no other.
    private var dirty: [(element: _Element, transaction: Transaction?)] = []
    private var reshaped: [ContainerElement] = []
    private var actions: [() -> Void] = []
    private var isUpdating: Bool = false

    /// `wake` is called, on any thread, when state changes and `update` has work to do.
    package init(clock: FrameClock, wake: @escaping @Sendable () -> Void) {
        self.clock = clock
        inbox = Inbox(wake: wake)
        Diagnostics.findViews(with: _Element.viewNames)
    }

    package func mount(_ view: some View) {
        root = _Site(parent: nil, scope: Scope(graph: self, environment: EnvironmentValues()), position: 0).mount(view)
    }

    /// Removes every view, running what is due when they disappear.
    package func unmount() {
        root?.unmount()
        root = nil
        runActions()
        (dirty, reshaped, vault) = ([], [], [:])
        // A waiting reader and the inbox hold each other.
        _ = inbox.removeAll()
    }

    /// When `update` next has work to do though nothing happens, on the clock; nil at rest.
    package func nextDeadline(frameInterval: @autoclosure () -> Double) -> Double? {
        let frame =
            animator.isRunning || surfaces.contains(where: \.root.isAnimating) ? animator.time + frameInterval() : nil
        return [frame, clock.nextDeadline(frameInterval: frameInterval)].compactMap(\.self).min()
    }

    /// Says that input is about to be handled and that `update` will follow, so changes need not ask for it.
    func expectUpdate() {
        version += 1
        inbox.beginUpdate()
    }

    /// Applies every change so far: runs bodies, lays out, and runs the actions that follow, until nothing is left.
    package func update() {
        guard !isUpdating else { return }
        isUpdating = true
        defer { isUpdating = false }
        inbox.beginUpdate()
        clock.fireTimers()
        let (now, before) = (clock.now, animator.time)
        if !animator.isRunning || clock.isFrameDue(after: before, at: now) { animator.advance(to: now) }
        for surface in surfaces { surface.root.updateMotions(didTimePass: animator.time != before) }
        var restless: [_Element] = []
        for roundsLeft in (0..<Self.roundLimit).reversed() {
            if roundsLeft < 2 { restless += inbox.waitingReaders.compactMap(\.element) + dirty.map(\.element) }
            runRound()
            runActions()
            for surface in surfaces { surface.didUpdate() }
            if dirty.isEmpty, actions.isEmpty, isLaidOut, inbox.endUpdate() { return }
        }
        inbox.endUpdate(evenIfNotEmpty: true)
        let culprit: AnyObject? =
            restless.filter(\.isMounted).max { $0.depth < $1.depth }
            ?? surfaces.first(where: \.root.needsLayout)?.root.unsettledNode
        Diagnostics.reportMistake(
            "state kept changing through \(Self.roundLimit) updates of one frame; "
                + "does it change the layout that it comes from?", kind: Reader.restlessState,
            at: culprit)
    }

    private var isLaidOut: Bool { surfaces.allSatisfy { !$0.root.needsLayout || $0.root.isRestless } }

    private func runRound() {
        round += 1
        var cause = Transaction()
        for (reader, transaction) in inbox.removeAll() {
            self.transaction = transaction
            reader.element?.invalidate()
            if transaction.animation != nil, reader.element != nil { cause = transaction }
        }
        animator.refreshGlidingElements()
        flush()
        // Views that are built during layout belong to the change that caused it.
        transaction = cause
        let run = animator.run(for: cause)
        for surface in surfaces { surface.layOut(run: run, mayAnimate: animator.hasNewRuns) }
        transaction = Transaction()
        animator.endRound()
    }

    /// Runs the elements that are out of date, parents first, and then gives containers their new children.
    func flush() {
        let outer = transaction
        while !dirty.isEmpty || !reshaped.isEmpty {
            version += 1
            while !dirty.isEmpty {
                let batch = dirty.sorted { $0.element.depth < $1.element.depth }
                dirty.removeAll(keepingCapacity: true)
                for (element, transaction) in batch where element.isDirty && element.isMounted {
                    self.transaction =
                        transaction.map { transactionRewriters > 0 ? element.rewrittenByAncestors($0) : $0 } ?? .frame
                    element.isDirty = false
                    element.refresh()
                }
            }
            while let container = reshaped.popLast() {
                if container.isMounted { container.collectChildren() }
            }
        }
        transaction = outer
    }

    /// Runs `body` as part of a change made with `transaction`.
    func with<Result>(_ transaction: Transaction, _ body: () -> Result) -> Result {
        let outer = self.transaction
        self.transaction = transaction
        defer { self.transaction = outer }
        return body()
    }

    func schedule(_ element: _Element, forFrame: Bool) { dirty.append((element, forFrame ? nil : transaction)) }
    func scheduleCollection(_ container: ContainerElement) { reshaped.append(container) }

    /// Runs `action` once the windows are laid out and before they are shown. It may change state.
    package func afterLayout(_ action: @escaping () -> Void) {
        actions.append(action)
        inbox.requestUpdate()
    }

    private func runActions() {
        let due = actions
        actions = []
        version += due.count
        for action in due { action() }
    }
}
