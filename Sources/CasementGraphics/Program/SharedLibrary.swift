/// A C library that is opened when it is first needed, so that a program that never needs it starts sooner.
package struct SharedLibrary: @unchecked Sendable {
    private let handle: UnsafeMutableRawPointer

    /// Nil if it is not installed.
    package init?(_ name: String) {
        guard let handle = dlopen(name, RTLD_LAZY) else { return nil }
        self.handle = handle
    }

    /// `Function` must be the `@convention(c)` type that the library's header gives.
    package subscript<Function>(name: String) -> Function { unsafeBitCast(dlsym(handle, name), to: Function.self) }
}
