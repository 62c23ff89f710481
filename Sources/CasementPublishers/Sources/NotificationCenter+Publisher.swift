extension NotificationCenter {
    /// Delivers notifications, on the thread that posts them.
    public struct Publisher: CasementPublishers.Publisher, Equatable {
        public typealias Output = Notification
        public typealias Failure = Never

        /// The center that is observed.
        public let center: NotificationCenter
        /// The name of the notifications.
        public let name: Notification.Name
        /// The only sender of interest; nil for any.
        public let object: AnyObject?

        public func receive<S: Subscriber<Notification, Never>>(subscriber: S) {
            let outlet = Outlet(to: subscriber, keeping: .dropped)
            let observer = center.addObserver(forName: name, object: object, queue: nil) { outlet.send($0) }
            outlet.hold(Cancellation { center.removeObserver(observer) })
        }

        public static func == (left: Self, right: Self) -> Bool {
            left.center === right.center && left.name == right.name && left.object === right.object
        }
    }

    /// A publisher of the notifications named `name`, from `object` or else from any sender.
    public func publisher(for name: Notification.Name, object: AnyObject? = nil) -> Publisher {
        Publisher(center: self, name: name, object: object)
    }
}
