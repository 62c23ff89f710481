import CXft
import CasementGraphics
import TestSupport
import Testing

@testable import CasementX11

/// The outsider plays programs that break the rules of a transfer. A test suspends only to let a time-out pass.
@MainActor struct SelectionTests {
    let desktop: Desktop
    let peer: Window
    var outsider: XServer { desktop.outsider }
    var atoms: Atoms { outsider.atoms }

    init() throws {
        desktop = try Desktop()
        peer = desktop.outsider.makeHiddenWindow()
    }

    /// Answers the next request, and returns where the answer went.
    @discardableResult func answer(type: Atom, words: [UInt]) throws -> XSelectionRequestEvent {
        let request = try desktop.nextEvent(SelectionRequest).xselectionrequest
        outsider.setProperty(request.property, of: request.requestor, type: type, words: words)
        var reply = XEvent()
        (reply.type, reply.xselection.requestor, reply.xselection.property) = (
            SelectionNotify, request.requestor, request.property
        )
        XSendEvent(outsider.display, request.requestor, False, 0, &reply)
        desktop.settle()
        return request
    }

    func paste(announcing size: UInt, pieces: [String]) async throws -> Data? {
        XSetSelectionOwner(outsider.display, atoms[.clipboard], peer, Time(CurrentTime))
        desktop.settle()
        var results: [Data?] = []
        desktop.connection.clipboard.read(.utf8Text) { results.append($0) }
        try answer(type: .atomType, words: [atoms[.utf8String]])
        let request = try answer(type: atoms[.incremental], words: [size])
        for piece in pieces {
            outsider.setProperty(
                request.property, of: request.requestor, type: request.target, bytes: Array(piece.utf8))
            desktop.settle()
        }
        try await eventually { !results.isEmpty }
        return results[0]
    }

    func request(_ target: Atom, into property: Atom) throws -> Property? {
        XConvertSelection(outsider.display, atoms[.clipboard], target, property, peer, Time(CurrentTime))
        guard try desktop.nextEvent(SelectionNotify).xselection.property != 0 else { return nil }
        return outsider.property(property, of: peer)
    }

    func copy(_ text: String) {
        desktop.connection.clipboard.write([.utf8Text: { Data(text.utf8) }])
        desktop.settle()
    }

    @Test func anOwnerThatStopsHalfwayTimesOutAndOneThatMisstatesTheSizeIsRead() async throws {
        #expect(try await paste(announcing: 4, pieces: ["ab"]) == nil)
        for size in [1, UInt(UInt32.max)] {
            #expect(try await paste(announcing: size, pieces: ["ab", "cd", ""]) == Data("abcd".utf8))
        }
    }

    @Test func aReaderThatNeverAcknowledgesIsForgottenAndHoldsUpNoOther() async throws {
        copy(String(repeating: "a", count: 1 << 20))
        #expect(try request(atoms[.utf8String], into: atoms[.transfer])?.type == atoms[.incremental])
        copy("é☕")
        #expect(try request(.stringType, into: atoms[.title])?.data == Data([0xE9, UInt8(ascii: "?")]))
        try await eventually {
            desktop.settle()
            var attributes = XWindowAttributes()
            XGetWindowAttributes(desktop.connection.server.display, peer, &attributes)
            return attributes.your_event_mask == NoEventMask
        }
    }

    @Test func aMultipleRequestIsServedAsFarAsItCanBe() throws {
        copy("é")
        let pairs = [
            atoms[.utf8String], atoms[.title], atoms[.timestamp], atoms[.userTime], atoms[.icon], atoms[.icon],
        ]
        outsider.setProperty(atoms[.transfer], of: peer, type: outsider.atom(named: "ATOM_PAIR"), words: pairs)
        #expect(try request(atoms[.multiple], into: atoms[.transfer])?.words == pairs.dropLast() + [0])
        #expect(outsider.bytes(ofProperty: atoms[.title], of: peer) == Array("é".utf8))
        #expect(outsider.words(ofProperty: atoms[.userTime], of: peer).first ?? 0 > 0)
    }

    @Test func aClipboardManagerIsAskedToKeepWhatWasCopied() throws {
        XSetSelectionOwner(outsider.display, atoms[.clipboardManager], peer, Time(CurrentTime))
        copy("kept")
        desktop.connection.handOverClipboard(waiting: .zero)
        #expect(try desktop.nextEvent(SelectionRequest).xselectionrequest.target == atoms[.saveTargets])
    }

    @Test func aRequestFromBeforeTheCopyIsRefused() throws {
        copy("a")
        let since = try #require(desktop.connection.transfers.clipboard.ownedSince)
        for (time, isServed) in [(since - 1, false), (since, true)] {
            XConvertSelection(outsider.display, atoms[.clipboard], atoms[.utf8String], atoms[.transfer], peer, time)
            #expect(try (desktop.nextEvent(SelectionNotify).xselection.property != 0) == isServed)
        }
    }

    @Test func aReaderThatVanishesInMidTransferHarmsNobody() throws {
        copy(String(repeating: "a", count: 600_000))
        let reader = outsider.makeHiddenWindow()
        for target in [atoms[.utf8String], atoms[.multiple], atoms[.targets]] {
            XConvertSelection(outsider.display, atoms[.clipboard], target, target, reader, Time(CurrentTime))
        }
        XDestroyWindow(outsider.display, reader)
        desktop.settle()
        copy("b")
        #expect(try request(atoms[.utf8String], into: atoms[.transfer])?.data == Data("b".utf8))
    }

    @Test func timeForWhichThisProgramIsBusyIsNotAnothersSilence() async throws {
        var hasGivenUp = false
        let watchdog = Watchdog(patience: 0.01) { hasGivenUp = true }
        usleep(50000)
        let gaveUpAtOnce = await withCheckedContinuation { continuation in
            DispatchQueue.main.async { continuation.resume(returning: hasGivenUp) }
        }
        #expect(!gaveUpAtOnce)
        try await eventually { hasGivenUp }
        withExtendedLifetime(watchdog) {}
    }

    private final class Receiver: DropReceiver {
        var isTargeted = false

        func dragDidMove(to position: CGPoint, offering types: [MIMEType]) -> Bool {
            isTargeted = true
            return true
        }

        func dragDidExit() { isTargeted = false }
        func drop(from source: any DataSource, then completion: @escaping (Bool) -> Void) { completion(false) }
    }

    @Test func aDragEndsWhenItsSourceVanishes() throws {
        let receiver = Receiver()
        desktop.window.dropReceiver = receiver
        outsider.send(.dragEnter, to: desktop.window.id, [peer, 5 << 24, atoms[.utf8String]])
        outsider.send(.dragPosition, to: desktop.window.id, [peer])
        try desktop.wait { receiver.isTargeted }
        XDestroyWindow(outsider.display, peer)
        try desktop.wait { !receiver.isTargeted }
    }

    @Test func aDragOverTheRootGoesToItsProxy() throws {
        for window in [outsider.root, peer] {
            outsider.setProperty(atoms[.dragProxy], of: window, type: .windowType, words: [peer])
        }
        outsider.setProperty(atoms[.dragAware], of: peer, type: .atomType, words: [5])
        desktop.settle()
        desktop.window.beginDrag(of: [.utf8Text: { Data() }])
        _ = desktop.window.outgoingDrag?.handle(.pointerMoved(PointerState(position: CGPoint(x: 400, y: 400))))
        let message = try desktop.nextEvent(ClientMessage).xclient
        #expect(message.message_type == atoms[.dragEnter] && message.window == outsider.root)
    }
}
