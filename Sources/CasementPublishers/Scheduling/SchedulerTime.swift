/// A moment on the monotonic clock that dispatch queues and run loops share.
public struct SchedulerTime: Strideable, Hashable, Sendable {
    /// A length of time. A literal is in seconds.
    public struct Stride: SchedulerTimeIntervalConvertible, SignedNumeric, Comparable, ExpressibleByFloatLiteral,
        Sendable
    {
        /// The length in seconds.
        public let timeInterval: TimeInterval

        /// A length of `timeInterval` seconds.
        public init(_ timeInterval: TimeInterval) { self.timeInterval = timeInterval }
        public init(floatLiteral value: TimeInterval) { self.init(value) }
        public init(integerLiteral value: Int) { self.init(TimeInterval(value)) }

        public init?(exactly source: some BinaryInteger) {
            guard let seconds = TimeInterval(exactly: source) else { return nil }
            self.init(seconds)
        }

        public var magnitude: TimeInterval { abs(timeInterval) }

        public static func seconds(_ s: Int) -> Stride { Stride(TimeInterval(s)) }
        public static func seconds(_ s: Double) -> Stride { Stride(s) }
        public static func milliseconds(_ ms: Int) -> Stride { Stride(TimeInterval(ms) / 1e3) }
        public static func microseconds(_ us: Int) -> Stride { Stride(TimeInterval(us) / 1e6) }
        public static func nanoseconds(_ ns: Int) -> Stride { Stride(TimeInterval(ns) / 1e9) }

        public static func < (left: Stride, right: Stride) -> Bool { left.timeInterval < right.timeInterval }
        public static func + (left: Stride, right: Stride) -> Stride { Stride(left.timeInterval + right.timeInterval) }
        public static func - (left: Stride, right: Stride) -> Stride { Stride(left.timeInterval - right.timeInterval) }
        public static func * (left: Stride, right: Stride) -> Stride { Stride(left.timeInterval * right.timeInterval) }
        public static func *= (left: inout Stride, right: Stride) { left = left * right }

        /// Seconds that any timer accepts: from none to some thirty years, which NaN is too.
        var timerSeconds: TimeInterval { timeInterval < 1e9 ? max(timeInterval, 0) : 1e9 }
    }

    private let uptime: TimeInterval

    static var now: SchedulerTime { SchedulerTime(uptime: TimeInterval(DispatchTime.now().uptimeNanoseconds) / 1e9) }

    public func distance(to other: SchedulerTime) -> Stride { Stride(other.uptime - uptime) }
    public func advanced(by n: Stride) -> SchedulerTime { SchedulerTime(uptime: uptime + n.timeInterval) }
}
