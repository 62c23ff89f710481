internal import CXft
import CasementGraphics

/// One of the server's selections, as its reader and as its owner. What this program holds is read at once.
@MainActor final class Selection: DataStore {
    let name: Atom
    private unowned let connection: XConnection
    private let server: XServer
    /// Empty unless this program owns the selection, or is about to.
    private var forms: [MIMEType: () -> Data] = [:]
    private(set) lazy var window: Window = server.makeHiddenWindow()
    /// Nil before the first claim.
    private(set) var ownedSince: Time?
    private var isClaiming: Bool = false

    init(_ name: Atom, connection: XConnection) {
        (self.name, self.connection, server) = (name, connection, connection.server)
    }

    var isOwned: Bool { !forms.isEmpty }

    /// The names under which other programs can ask for the data.
    var targets: [Atom] {
        forms.keys.sorted().flatMap { $0 == .utf8Text ? ForeignData.textNames : [$0] }.map(server.atom)
    }

    func readTypes(then completion: @escaping ([MIMEType]) -> Void) {
        isOwned ? completion(forms.keys.sorted()) : foreign.readTypes(then: completion)
    }

    func read(_ type: MIMEType, then completion: @escaping (Data?) -> Void) {
        isOwned ? completion(forms[type]?()) : foreign.read(type, then: completion)
    }

    private var foreign: ForeignData { ForeignData(selection: name, connection: connection) }

    /// A claim needs the server's time, and a program need not be answering an event. Touching a property brings it.
    func write(_ forms: [MIMEType: () -> Data]) {
        self.forms = forms
        guard server.isAlive else { return }
        if forms.isEmpty {
            XSetSelectionOwner(server.display, name, 0, Time(CurrentTime))
        } else if !exchange(&isClaiming, with: true) {
            server.setProperty(name, of: window, type: .stringType, bytes: [])
        }
        server.flush()
    }

    /// Returns whether the event was for this selection's owner.
    func handle(_ event: XEvent) -> Bool {
        guard isClaiming || ownedSince != nil, event.xany.window == window else { return false }
        switch event.type {
        case PropertyNotify where isClaiming:
            (isClaiming, ownedSince) = (false, event.xproperty.time)
            if isOwned { XSetSelectionOwner(server.display, name, window, event.xproperty.time) }
            checkOwner()
        case SelectionClear where !isClaiming: checkOwner()
        case SelectionRequest: answer(event.xselectionrequest)
        default: break
        }
        return true
    }

    /// The news of a loss may be older than a later claim, so the server has the last word.
    private func checkOwner() {
        if XGetSelectionOwner(server.display, name) != window { forms = [:] }
    }

    private func answer(_ request: XSelectionRequestEvent) {
        // The oldest programs name no property.
        let property = request.property == 0 ? request.target : request.property
        // Timestamps wrap round. One from before the claim asks for what somebody else held.
        let isStale = request.time != CurrentTime && Int32(truncatingIfNeeded: request.time &- (ownedSince ?? 0)) < 0
        let isServed =
            isStale
            ? false
            : request.target == server.atoms[.multiple]
                ? convertEach(listedIn: property, of: request.requestor)
                : convert(request.target, to: property, of: request.requestor)
        var reply = XEvent()
        reply.xselection = XSelectionEvent(
            type: SelectionNotify, serial: 0, send_event: True, display: server.display, requestor: request.requestor,
            selection: name, target: request.target, property: isServed ? property : 0, time: request.time)
        XSendEvent(server.display, request.requestor, False, NoEventMask, &reply)
    }

    /// The list is of targets and properties in turn. A target that cannot be served has its property struck out.
    private func convertEach(listedIn property: Atom, of requestor: Window) -> Bool {
        guard isOwned, let list = server.property(property, of: requestor) else { return false }
        var pairs = list.words
        for index in stride(from: 1, to: pairs.count, by: 2)
        where pairs[index] != 0 && !convert(pairs[index - 1], to: pairs[index], of: requestor) {
            pairs[index] = 0
        }
        server.setProperty(property, of: requestor, type: list.type, words: pairs)
        return true
    }

    private func convert(_ target: Atom, to property: Atom, of requestor: Window) -> Bool {
        guard isOwned else { return false }
        let atoms = server.atoms
        switch target {
        case atoms[.targets]:
            let all = [atoms[.targets], atoms[.multiple], atoms[.timestamp]] + targets
            server.setProperty(property, of: requestor, type: .atomType, words: all)
        case atoms[.timestamp]:
            server.setProperty(property, of: requestor, type: .integerType, words: [ownedSince ?? 0])
        default:
            guard let name = server.names(of: [target]).first,
                var data = forms[ForeignData.textNames.contains(name) ? .utf8Text : name]?()
            else { return false }
            if target == .stringType { data = Data(String(decoding: data, as: UTF8.self).latin1) }
            connection.transfers.outgoing.send(data, type: target, to: property, of: requestor)
        }
        return true
    }
}
