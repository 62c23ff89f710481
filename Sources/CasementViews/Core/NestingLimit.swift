internal import CThreads

/// How deep views may go. Building, measuring and drawing all recurse, so the limit is what the stack can bear.
package enum NestingLimit {
    /// Counted in elements: each view, modifier, branch and row is one.
    package static var depthLimit: Int32 { 20_000 }
    /// Shallower elements are not worth checking.
    static var safeDepth: Int32 { 128 }
    /// Linux keeps 128 MiB free below the main thread's stack.
    package static var stackSize: Int { 120 << 20 }

    /// Lets the main thread's stack grow. It takes memory only as it is used.
    package static func raiseStackLimit() {
        var limit = rlimit()
        guard getrlimit(__rlimit_resource_t(RLIMIT_STACK.rawValue), &limit) == 0 else { return }
        limit.rlim_cur = max(limit.rlim_cur, min(rlim_t(stackSize), limit.rlim_max))
        setrlimit(__rlimit_resource_t(RLIMIT_STACK.rawValue), &limit)
    }

    /// Ends the program if the element is too deep. No picture could be right, and going on would overflow the stack.
    @MainActor static func check(_ element: _Element) {
        guard element.depth >= depthLimit || isStackNearlyFull else { return }
        // The toolkit's own views may recur as often as the one that has them in its body.
        let culprit = Dictionary(grouping: element.programViewNames.prefix(100)) { $0 }
            .max { $0.value.count < $1.value.count }?.key
        let cause = element.depth >= depthLimit ? "the limit" : "all that the stack has room for"
        Diagnostics.report(
            "views and modifiers are nested \(element.depth) deep, which is \(cause). "
                + "Does \(culprit ?? "a view") contain itself without end?")
        exit(1)
    }

    @MainActor private static var knownStack: Range<UInt> = 0..<0

    /// Large views, or a small hard limit, can fill the stack before the depth does.
    @MainActor private static var isStackNearlyFull: Bool {
        var marker = 0
        let position = withUnsafePointer(to: &marker) { UInt(bitPattern: $0) }
        if !knownStack.contains(position) { knownStack = stackOfThisThread }
        return knownStack.contains(position) && position - knownStack.lowerBound < knownStack.count / 4
    }

    private static var stackOfThisThread: Range<UInt> {
        var (attributes, size) = (pthread_attr_t(), 0)
        var start: UnsafeMutableRawPointer?
        guard pthread_getattr_np(pthread_self(), &attributes) == 0 else { return 0..<0 }
        defer { pthread_attr_destroy(&attributes) }
        pthread_attr_getstack(&attributes, &start, &size)
        return UInt(bitPattern: start)..<UInt(bitPattern: start) + UInt(size)
    }
}
