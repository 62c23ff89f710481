/// The name under which programs exchange one sort of data.
package typealias MIMEType = String

extension MIMEType {
    /// All text goes by this name, whatever the other program calls it.
    package static var utf8Text: MIMEType { "text/plain;charset=utf-8" }
    package static var uriList: MIMEType { "text/uri-list" }
}

/// Data that another program may hold. Each completion runs once, at once or later.
@MainActor package protocol DataSource: AnyObject {
    func readTypes(then completion: @escaping ([MIMEType]) -> Void)
    /// Gives nil if there is no such data, or if its holder does not deliver.
    func read(_ type: MIMEType, then completion: @escaping (Data?) -> Void)
}

/// A clipboard.
@MainActor package protocol DataStore: DataSource {
    /// Replaces everything. Each form is made only when somebody asks for it.
    func write(_ forms: [MIMEType: () -> Data])
}

/// A clipboard that no other program sees.
@MainActor package final class MemoryDataStore: DataStore {
    private var forms: [MIMEType: () -> Data] = [:]

    package init() {}

    package func write(_ forms: [MIMEType: () -> Data]) { self.forms = forms }
    package func readTypes(then completion: @escaping ([MIMEType]) -> Void) { completion(forms.keys.sorted()) }
    package func read(_ type: MIMEType, then completion: @escaping (Data?) -> Void) { completion(forms[type]?()) }
}

/// Hears of something being dragged over a window.
@MainActor package protocol DropReceiver: AnyObject {
    /// Returns whether a drop at `position`, in the window's pixels, would be taken.
    func dragDidMove(to position: CGPoint, offering types: [MIMEType]) -> Bool
    func dragDidExit()
    /// Drops where the drag last moved to. `completion` hears whether the data was taken.
    func drop(from source: any DataSource, then completion: @escaping (Bool) -> Void)
}
