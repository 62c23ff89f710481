/// The moments at which a `TimelineView` builds its content again.
public protocol TimelineSchedule {
    associatedtype Entries: Sequence<Date>
    typealias Mode = TimelineScheduleMode

    /// Dates in order. The last that is not after `startDate` is shown first.
    func entries(from startDate: Date, mode: Mode) -> Entries
}

/// How often a schedule may update. On X11 it is always `normal`.
public enum TimelineScheduleMode: Sendable {
    case normal, lowFrequency
}

/// What a `TimelineView` tells its content.
public struct TimelineViewDefaultContext {
    /// How often the content is built, at most.
    public enum Cadence: Comparable, Sendable {
        case live, seconds, minutes
    }

    public let date: Date
    public let cadence: Cadence = .live
}

/// Builds its content again on a schedule, for as long as it is shown.
public struct TimelineView<Schedule: TimelineSchedule, Content: View> {
    public typealias Context = TimelineViewDefaultContext

    private let schedule: Schedule
    private let content: (Context) -> Content
    @Owned({ Timeline(graph: $0.graph) }) private var timeline: Timeline

    public init(_ schedule: Schedule, @ViewBuilder content: @escaping (Context) -> Content) {
        self.schedule = schedule
        self.content = content
    }
}

extension TimelineView: View {
    public var body: some View { content(Context(date: timeline.date(on: schedule))) }
}

/// Follows a schedule on a graph's clock, and tells the body that reads it when the date changes.
@MainActor private final class Timeline: PropertyStorage {
    private unowned let graph: ViewGraph
    private let dependency: Dependency = Dependency()
    private var schedule: Any?
    private var entries: AnyIterator<Date> = AnyIterator { nil }
    private var current: Date = .distantPast
    private var upcoming: Date?
    private var timer: FrameClock.Timer?
    private var isFrameDue: Bool = true

    init(graph: ViewGraph) { self.graph = graph }

    func date<Schedule: TimelineSchedule>(on schedule: Schedule) -> Date {
        dependency.wasRead()
        let now = graph.clock.date
        if (self.schedule as? Schedule).map({ isSameInput($0, schedule) }) != true {
            self.schedule = schedule
            entries = AnyIterator(schedule.entries(from: now, mode: .normal).makeIterator())
            (current, upcoming, isFrameDue) = (now, entries.next(), true)
        }
        // Dates are too coarse to tell a microsecond, and a timer that fired must find its entry due.
        while let next = upcoming, next.timeIntervalSince(now) < 1e-6 { (current, upcoming) = (next, entries.next()) }
        let tick = { [weak self, dependency] in
            self?.isFrameDue = true
            dependency.didChange(transaction: .frame)
        }
        if let animation = schedule as? AnimationTimelineSchedule, !animation.isPaused {
            // A body that runs for another reason keeps its date, or state that follows the date would never settle.
            guard isFrameDue else { return current }
            (current, isFrameDue) = (now, false)
            timer = graph.clock.timer(after: animation.minimumInterval ?? 0, isFrame: true, action: tick)
        } else {
            timer = upcoming.map { graph.clock.timer(after: $0.timeIntervalSince(now), action: tick) }
        }
        return current
    }

    func viewDidUnmount() { (timer, isFrameDue) = (nil, true) }
}

/// Dates at a fixed interval.
public struct PeriodicTimelineSchedule: TimelineSchedule, Sendable {
    private let start: Date
    private let interval: TimeInterval

    public init(from startDate: Date, by interval: TimeInterval) {
        start = startDate
        interval.check("a periodic schedule's interval", as: .positive)
        self.interval = interval >= 1e-3 ? min(interval, 1e12) : 1e-3
    }

    public func entries(from startDate: Date, mode: Mode) -> some Sequence<Date> {
        let first = max(0, (startDate.timeIntervalSince(start) / interval).rounded(.down))
        return (0...).lazy.map { start + (first + Double($0)) * interval }
    }
}

/// Every frame that the monitor shows.
public struct AnimationTimelineSchedule: TimelineSchedule, Sendable {
    fileprivate let minimumInterval: Double?
    fileprivate let isPaused: Bool

    public init(minimumInterval: Double? = nil, paused: Bool = false) {
        minimumInterval?.check("an animation schedule's minimumInterval", as: .size)
        self.minimumInterval = minimumInterval.flatMap { $0 > 0 ? $0 : nil }
        isPaused = paused
    }

    /// Only the first date; the frames supply the rest.
    public func entries(from startDate: Date, mode: Mode) -> [Date] { [startDate] }
}

/// Given dates.
public struct ExplicitTimelineSchedule<Entries: Sequence<Date>>: TimelineSchedule {
    private let dates: Entries

    public init(_ dates: Entries) { self.dates = dates }

    public func entries(from startDate: Date, mode: Mode) -> Entries { dates }
}

extension TimelineSchedule where Self == PeriodicTimelineSchedule {
    public static var everyMinute: Self { Self(from: Date(timeIntervalSinceReferenceDate: 0), by: 60) }

    public static func periodic(from startDate: Date, by interval: TimeInterval) -> Self {
        Self(from: startDate, by: interval)
    }
}

extension TimelineSchedule where Self == AnimationTimelineSchedule {
    public static var animation: Self { Self() }

    public static func animation(minimumInterval: Double? = nil, paused: Bool = false) -> Self {
        Self(minimumInterval: minimumInterval, paused: paused)
    }
}

extension TimelineSchedule {
    public static func explicit<Dates>(_ dates: Dates) -> Self where Self == ExplicitTimelineSchedule<Dates> {
        Self(dates)
    }
}
