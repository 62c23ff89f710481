import CasementGraphics

/// Finds, decodes and remembers pictures and symbols. Nothing is read until it is asked for.
package final class ImageLibrary: ImageSource {
    private let locations: () -> ProgramLocations
    private lazy var assets: AssetFinder = AssetFinder(locations: locations())
    private lazy var symbols: SymbolLibrary = SymbolLibrary(dataFolders: locations().symbolFolders)
    private(set) lazy var bitmaps: BitmapCache = BitmapCache()
    /// By scale, so that asking again gives an equal picture.
    private var placeholders: [Int: Picture] = [:]
    private var colorSets: BoundedCache<ImageReference, ColorSet?> = BoundedCache(capacity: 1024)

    package var loader: @Sendable (URL) async throws -> CGImage { PictureLoader.load }

    package convenience init() { self.init(locations: ProgramLocations()) }

    init(locations: @autoclosure @escaping () -> ProgramLocations) { self.locations = locations }

    /// Gives the same bitmap for as long as its file is unchanged and recently used.
    package func picture(_ reference: ImageReference, scale: CGFloat) -> Picture {
        switch reference {
        case .named(let name, let bundlePath):
            if let asset = assets.asset(named: name, bundlePath: bundlePath, scale: scale) {
                return picture(from: asset, scale: scale)
            }
            let folders = assets.folders(bundlePath: bundlePath).joined(separator: ", ")
            return placeholder(scale: scale, because: "No image is named “\(name)”. Looked in: \(folders).")
        case .file(let url) where url.isFileURL:
            return picture(from: Asset(path: url.path), scale: scale)
        case .file(let url):
            return placeholder(scale: scale, because: "The image \(url) cannot be shown: it is not a file URL.")
        case .data(let data):
            return picture(from: bitmaps.bitmap(of: data), called: "of \(data.count) bytes", density: 1, scale: scale)
        }
    }

    /// The picture named `AppIcon`, if the program has one, no larger than a panel or a switcher shows.
    package var applicationIcon: Bitmap? {
        assets.asset(named: "AppIcon", bundlePath: nil, scale: 1).map {
            picture(from: $0, scale: 1).bitmap.shrunk(toFit: 128)
        }
    }

    package func symbol(named name: String) -> Symbol { symbols.symbol(named: name) }
    package func layers(ofSymbolNamed name: String) -> SymbolLayers? { symbols.layers(ofSymbolNamed: name) }

    package func color(named name: String, bundlePath: String?, isDark: Bool) -> CatalogColor? {
        let key = ImageReference.named(name, bundlePath: bundlePath)
        let set =
            colorSets.value(for: key)
            ?? colorSets.insert(assets.colorSet(named: name, bundlePath: bundlePath), for: key)
        if let color = set?.color(isDark: isDark) { return color }
        let folders = assets.folders(bundlePath: bundlePath).joined(separator: ", ")
        Diagnostics.report("No asset catalog has components for a colour named “\(name)”. Looked in: \(folders).")
        return nil
    }

    private func picture(from asset: Asset, scale: CGFloat) -> Picture {
        picture(from: bitmaps.bitmap(at: asset.path), called: asset.path, density: asset.scale, scale: scale)
    }

    private func picture(
        from outcome: BitmapCache.Outcome, called name: String, density: CGFloat, scale: CGFloat
    ) -> Picture {
        switch outcome {
        case .success(let bitmap): Picture(bitmap: bitmap, scale: density)
        case .failure(let cause): placeholder(scale: scale, because: "The image \(name) cannot be shown: \(cause).")
        }
    }

    private func placeholder(scale: CGFloat, because message: String) -> Picture {
        Diagnostics.report(message)
        let wholeScale = min(max(PixelRect.integer(scale.rounded(.up)), 1), 4)
        let picture = placeholders[wholeScale] ?? Picture.placeholder(scale: wholeScale)
        placeholders[wholeScale] = picture
        return picture
    }
}
