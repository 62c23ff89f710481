import Glibc

/// AddressSanitizer, which `make sanitize` builds into the tests.
package enum Sanitizer {
    package static let isPresent: Bool = dlsym(nil, "__asan_init") != nil

    /// Counts the heap in use, which `mallinfo2` cannot see under the sanitizer.
    package static let allocatedBytes: (@convention(c) @Sendable () -> Int)? = dlsym(
        nil, "__sanitizer_get_current_allocated_bytes"
    )
    .map { unsafeBitCast($0, to: (@convention(c) @Sendable () -> Int).self) }
}
