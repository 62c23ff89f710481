import CasementGraphics

/// Finds a picture or a colour by name on the search path.
final class AssetFinder {
    /// What one folder holds.
    private struct Listing {
        var entries: [String] = []
        var assets: [String: [Asset]] = [:]
        var catalogs: [String] = []
    }

    /// An image set's `Contents.json`, as Xcode writes it.
    private struct ImageSet: Decodable {
        struct Image: Decodable {
            var filename: String?
            var scale: String?
            /// Present for the variants for dark mode and high contrast.
            var appearances: [[String: String]]?
        }

        var images: [Image]
    }

    /// How deep image sets may lie in a catalog's groups, which also stops a cycle of links.
    private static let groupDepthLimit: Int = 4

    private let locations: ProgramLocations
    private var listings: BoundedCache<String, (stamp: FileStamp, listing: Listing)> = BoundedCache(capacity: 512)
    private lazy var programFolders: [String] = locations.assetFolders

    init(locations: ProgramLocations) { self.locations = locations }

    /// The search path, in order.
    func folders(bundlePath: String?) -> [String] { (bundlePath.map { [$0] } ?? []) + programFolders }

    /// The best version in the first folder that has any. The name may include subfolders and an extension.
    func asset(named name: String, bundlePath: String?, scale: CGFloat) -> Asset? {
        let (subfolder, leaf) = Self.split(name)
        for folder in folders(bundlePath: bundlePath) {
            if let loose = listing(of: folder + subfolder).assets[leaf] { return loose.best(for: scale) }
            for set in sets(named: name + ".imageset", inCatalogsOf: folder) {
                if let asset = assets(inImageSet: set).best(for: scale) { return asset }
            }
        }
        return nil
    }

    func colorSet(named name: String, bundlePath: String?) -> ColorSet? {
        folders(bundlePath: bundlePath).lazy.flatMap { self.sets(named: name + ".colorset", inCatalogsOf: $0) }
            .first.flatMap(contents)
    }

    private static func split(_ name: String) -> (subfolder: String, leaf: String) {
        guard let slash = name.lastIndex(of: "/") else { return ("", name) }
        return ("/" + name[..<slash], String(name[slash...].dropFirst()))
    }

    private func sets(named name: String, inCatalogsOf folder: String) -> [String] {
        let (subfolder, leaf) = Self.split(name)
        return listing(of: folder).catalogs.compactMap { set(named: leaf, in: "\(folder)/\($0)\(subfolder)") }
    }

    private func set(named name: String, in group: String, depth: Int = 0) -> String? {
        let entries = listing(of: group).entries
        if entries.contains(name) { return "\(group)/\(name)" }
        guard depth < Self.groupDepthLimit else { return nil }
        for entry in entries where !entry.contains(".") {
            if let set = set(named: name, in: "\(group)/\(entry)", depth: depth + 1) { return set }
        }
        return nil
    }

    private func contents<Contents: Decodable>(ofSet folder: String) -> Contents? {
        FileManager.default.contents(atPath: folder + "/Contents.json").flatMap {
            try? JSONDecoder().decode(Contents.self, from: $0)
        }
    }

    private func assets(inImageSet folder: String) -> [Asset] {
        guard let set: ImageSet = contents(ofSet: folder)
        else { return listing(of: folder).entries.map { Asset(path: "\(folder)/\($0)") }.filter(\.hasPictureExtension) }
        return set.images.compactMap { image in
            guard let file = image.filename, image.appearances == nil else { return nil }
            var asset = Asset(path: "\(folder)/\(file)")
            asset.scale = ["2x": 2, "3x": 3][image.scale] ?? 1
            return asset
        }
    }

    /// - Complexity: One `stat` for a folder that is unchanged or missing.
    private func listing(of folder: String) -> Listing {
        guard let stamp = try? FileStamp(of: folder) else { return Listing() }
        if let known = listings.value(for: folder), known.stamp == stamp { return known.listing }
        let isSettled = stamp.isSettled
        var listing = Listing(entries: ((try? FileManager.default.contentsOfDirectory(atPath: folder)) ?? []).sorted())
        listing.catalogs = listing.entries.filter { $0.hasSuffix(".xcassets") }
        for entry in listing.entries where entry.contains(".") {
            let asset = Asset(path: "\(folder)/\(entry)")
            for name in Set(asset.names + [entry]) { listing.assets[name, default: []].append(asset) }
        }
        if isSettled { listings.insert((stamp, listing), for: folder) }
        return listing
    }
}
