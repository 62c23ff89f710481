/// Opens a link: by default with the program that the desktop has for it.
@MainActor @preconcurrency public struct OpenURLAction {
    /// What a handler did with a link.
    public struct Result: Sendable {
        fileprivate var isHandled: Bool = false
        fileprivate var isForSystem: Bool = false
        fileprivate var replacement: URL?

        public static let handled: Result = Result(isHandled: true)
        public static let discarded: Result = Result()
        public static let systemAction: Result = Result(isForSystem: true)

        public static func systemAction(_ url: URL) -> Result { Result(isForSystem: true, replacement: url) }
    }

    nonisolated(unsafe) private let handler: (URL) -> Result
    /// What stands in for the desktop, for links that the handler passes on.
    nonisolated(unsafe) fileprivate var system: ((URL) -> Void)?

    nonisolated public init(handler: @escaping (URL) -> Result) { self.handler = handler }

    public func callAsFunction(_ url: URL) { self(url) { _ in } }

    /// `completion` hears whether anything took the link.
    public func callAsFunction(_ url: URL, completion: @escaping (_ accepted: Bool) -> Void) {
        let result = handler(url)
        completion(result.isForSystem ? launch(result.replacement ?? url) : result.isHandled)
    }

    private func launch(_ url: URL) -> Bool {
        // A link that starts with its scheme cannot be taken for an option.
        guard url.scheme != nil else {
            Diagnostics.report("cannot open \"\(url.absoluteString)\", which has no scheme such as https:")
            return false
        }
        if let system {
            system(url)
            return true
        }
        let process = Process()
        process.executableURL = URL(fileURLWithPath: "/usr/bin/env")
        process.arguments = ["xdg-open", url.absoluteString]
        process.standardInput = FileHandle.nullDevice
        do {
            try process.run()
            return true
        } catch {
            Diagnostics.report("cannot run xdg-open: \(error.localizedDescription)")
            return false
        }
    }
}

extension EnvironmentValues {
    private enum OpenURLKey: EnvironmentKey {
        static var defaultValue: OpenURLAction { OpenURLAction { _ in .systemAction } }
    }

    public var openURL: OpenURLAction {
        get { self[OpenURLKey.self] }
        set {
            var action = newValue
            action.system = openURL.system
            self[OpenURLKey.self] = action
        }
    }

    /// Has links go to `open` instead of to the desktop, whatever handlers the views put in between.
    package mutating func divertLinks(to open: @escaping (URL) -> Void) { self[OpenURLKey.self].system = open }
}
