internal import CXft
import CasementGraphics

/// What another program offers in a selection.
@MainActor final class ForeignData: DataSource {
    /// What programs call text, best first. The one that is called STRING is Latin-1.
    static let textNames: [String] = ["UTF8_STRING", .utf8Text, "text/plain;charset=UTF-8", "STRING", "text/plain"]

    private let selection: Atom
    private let time: Time
    private let server: XServer
    private let transfers: IncomingTransfers
    /// A drag announces them. A clipboard's owner has to be asked.
    private let knownTargets: [String]?

    init(selection: Atom, at time: Time = Time(CurrentTime), targets: [String]? = nil, connection: XConnection) {
        (self.selection, self.time, knownTargets) = (selection, time, targets)
        (server, transfers) = (connection.server, connection.transfers.incoming)
    }

    static func types(among targets: [String]) -> [MIMEType] {
        var seen: Set<MIMEType> = []
        return targets.map { textNames.contains($0) ? .utf8Text : $0 }.filter {
            $0.contains("/") && seen.insert($0).inserted
        }
    }

    func readTypes(then completion: @escaping ([MIMEType]) -> Void) {
        readTargets { completion(Self.types(among: $0)) }
    }

    func read(_ type: MIMEType, then completion: @escaping (Data?) -> Void) {
        readTargets { [self] targets in
            guard let name = (type == .utf8Text ? Self.textNames : [type]).first(where: targets.contains) else {
                return completion(nil)
            }
            transfers.request(server.atom(named: name), of: selection, at: time) { reply in
                guard case .delivered(let property) = reply, property.format == 8 else { return completion(nil) }
                let isLatin1 = type == .utf8Text && property.type == .stringType
                completion(
                    isLatin1 ? String(data: property.data, encoding: .isoLatin1).map { Data($0.utf8) } : property.data)
            }
        }
    }

    private func readTargets(then completion: @escaping ([String]) -> Void) {
        if let knownTargets { return completion(knownTargets) }
        transfers.request(server.atoms[.targets], of: selection, at: time) { [server] reply in
            switch reply {
            case .delivered(let property): completion(server.names(of: property.words))
            // An old program may have text and no list.
            case .refused where XGetSelectionOwner(server.display, self.selection) != 0: completion(["STRING"])
            case .refused, .failed: completion([])
            }
        }
    }
}
