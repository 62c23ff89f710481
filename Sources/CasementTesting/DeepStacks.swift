internal import CThreads

/// Swift Testing runs the main actor on threads that it starts before any test, so their stacks are sized at load time.
@section(".init_array") @used private let giveThreadsDeepStacks: @convention(c) () -> Void = {
    NestingLimit.raiseStackLimit()
    var attributes = pthread_attr_t()
    pthread_attr_init(&attributes)
    defer { pthread_attr_destroy(&attributes) }
    pthread_attr_setstacksize(&attributes, NestingLimit.stackSize)
    pthread_setattr_default_np(&attributes)
}
