/// Knows which view of one surface has the focus, and tells those whom a change concerns.
@MainActor final class FocusManager {
    private struct Holder {
        let node: FocusNode
        let element: FocusElement
        let bindings: [FocusBindingHook]
    }

    /// A subtree that the focus may not leave, and where the focus goes back to afterwards.
    private struct Confinement {
        let node: LayoutNode
        weak var previous: FocusNode?
    }

    let textInput: TextInputSession = TextInputSession()
    /// Spares a window that has no text field the search for one.
    var hasInitialCandidates: Bool = false
    /// How many times a view has taken the focus.
    private(set) var arrivals: Int = 0
    private let root: RootNode
    private var holder: Holder?
    private var cause: FocusStatus.Cause = .program
    private var confinements: [Confinement] = []
    private var needsInitialFocus: Bool = true
    private weak var returning: FocusNode?

    /// Rings show from a key until the next click.
    var isKeyboardInUse: Bool = false {
        didSet { if isKeyboardInUse != oldValue { present() } }
    }

    var isWindowActive: Bool = true {
        didSet { if isWindowActive != oldValue { present() } }
    }

    init(root: RootNode) { self.root = root }

    /// The subtree that keys may reach.
    var scope: LayoutNode { confinements.last?.node ?? root }
    var current: FocusNode? { (holder?.node).flatMap { isReachable($0) ? $0 : nil } }

    // MARK: Moving

    /// Does nothing if `node` cannot take the focus.
    func move(to node: FocusNode?, cause: FocusStatus.Cause) {
        guard node !== holder?.node, node.map(isReachable) ?? true else { return }
        let old = holder
        holder = node.flatMap { node in
            var states: Set<ObjectIdentifier> = []
            let bindings = node.core.lineage.dropFirst().compactMap { ($0 as? HookNode)?.hook as? FocusBindingHook }
                // A state has one value, which is that of its innermost view.
                .filter { states.insert($0.stateID).inserted }
            return node.element.map { Holder(node: node, element: $0, bindings: bindings) }
        }
        self.cause = cause
        textInput.client = holder?.element.behavior.textInput
        if let old { old.element.present(FocusStatus(), on: old.node) }
        // The new value comes first, so that a state that moves from one view to another is never empty between.
        for binding in holder?.bindings.reversed() ?? [] { binding.holdsFocus = true }
        for binding in old?.bindings ?? [] where holder?.bindings.contains(where: { $0 === binding }) != true {
            binding.holdsFocus = false
        }
        present()
        guard let node else { return }
        arrivals += 1
        if cause != .pointer { node.scrollIntoSight() }
    }

    /// Gives the focus to the first view in `node` that can take it, or else to the one that `node` is a modifier of.
    func move(into node: LayoutNode) {
        let around = node.lineage.prefix { $0 is UnaryNode }.compactMap { $0 as? FocusNode }
        if let target = (node.collect { $0 as? FocusNode } + around).first(where: isReachable) {
            move(to: target, cause: .program)
        }
    }

    /// Moves as Tab or Shift-Tab does.
    func advance(isForward: Bool) {
        if let next = TabOrder(scope: scope, isForward: isForward).stop(after: current) {
            move(to: next, cause: .keyboard)
        }
    }

    func pointerDidPress(on hit: LayoutNode?) {
        isKeyboardInUse = false
        textInput.finishComposing()
        current?.element?.behavior.onInterruption?()
        let targets = hit?.lineage.compactMap { $0 as? FocusNode } ?? []
        if let target = targets.first(where: { $0.element?.behavior.takesFocusOnClick == true && isReachable($0) }) {
            move(to: target, cause: .pointer)
        }
    }

    // MARK: Confining

    func confine(to node: LayoutNode) {
        confinements.append(Confinement(node: node, previous: returning ?? holder?.node))
        needsInitialFocus = true
    }

    func endConfinement(to node: LayoutNode) {
        guard let index = confinements.firstIndex(where: { $0.node === node }) else { return }
        let previous = confinements.remove(at: index).previous
        // One that began over it would otherwise return the focus to a view that has gone.
        if index < confinements.count { confinements[index].previous = previous } else { returning = previous }
    }

    // MARK: Keeping up with the views

    /// - Parameter isSettled: False while state changes wait, which may yet ask for the focus.
    func didUpdate(isSettled: Bool) {
        if holder != nil, current == nil { move(to: nil, cause: .program) }
        textInput.client = holder?.element.behavior.textInput
        guard isSettled else { return }
        if holder == nil, let returning { move(to: returning, cause: .program) }
        if holder == nil, needsInitialFocus, hasInitialCandidates {
            let candidates = TabOrder(scope: scope, isForward: true).stops(in: scope).filter {
                $0.element?.behavior.takesInitialFocus == true
            }
            let first = candidates.first { $0.element?.behavior.textInput != nil } ?? candidates.first
            // A field far down a page must not scroll the page that has just opened.
            if first?.isInSight == true { move(to: first, cause: .program) }
        }
        needsInitialFocus = false
        returning = nil
    }

    /// Lets go of the views, which are all leaving.
    func reset() {
        holder = nil
        confinements = []
        textInput.client = nil
    }

    private func isReachable(_ node: FocusNode) -> Bool { node.canTakeFocus && node.isInside(scope) }

    private func present() {
        guard let holder else { return }
        var status = FocusStatus()
        status.isFocused = true
        status.isActive = isWindowActive
        status.cause = cause
        holder.element.present(status, on: holder.node)
    }
}
