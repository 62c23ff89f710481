import CXft
import CasementGraphics
import Testing

@testable import CasementText

/// A configuration of fontconfig in a folder of its own, and a cache that follows it.
@MainActor final class MatchCacheTests {
    let folder = FileManager.default.temporaryDirectory.appending(path: "casement-\(UUID())").path
    var file: String { "\(folder)/cache/program.fonts" }

    init() throws {
        for name in ["fonts/family", "conf.d"] {
            try FileManager.default.createDirectory(atPath: "\(folder)/\(name)", withIntermediateDirectories: true)
        }
        try write("<fontconfig/>", to: "conf.d/10-rule.conf")
        symlink("\(folder)/linked.conf", "\(folder)/conf.d/30-link.conf")
        try write(
            """
            <fontconfig>
              <dir>\(folder)/fonts</dir> <dir>\(folder)/later-fonts</dir> <cachedir>\(folder)/lists</cachedir>
              <include ignore_missing="yes">\(folder)/conf.d</include>
              <include ignore_missing="yes">\(folder)/later.conf</include>
              <include ignore_missing="yes" prefix="relative">beside.conf</include>
            </fontconfig>
            """, to: "fonts.conf")
    }

    deinit { try? FileManager.default.removeItem(atPath: folder) }

    func write(_ text: String, to name: String) throws {
        try Data(text.utf8).write(to: URL(filePath: "\(folder)/\(name)"))
    }

    func open(circumstances: [String] = ["en"], settledTime: Int = .max) -> MatchCache {
        MatchCache(file: file, circumstances: circumstances, settledTime: settledTime)
    }

    func save(_ cache: MatchCache) throws {
        let configuration = FcConfigCreate()
        defer { FcConfigDestroy(configuration) }
        try #require(FcConfigParseAndLoad(configuration, "\(folder)/fonts.conf", FcTrue) == FcTrue)
        FcConfigBuildFonts(configuration)
        cache.remember("Font", for: "key")
        cache.save(sources: SystemFontConfiguration.sources(of: configuration))
    }

    @Test func aLaterStartFindsWhatWasSaved() throws {
        #expect(open().needsConfiguration)
        try save(open())
        #expect(open().font(for: "key") == "Font" && !open().needsConfiguration)
        #expect(open(circumstances: ["ja"]).font(for: "key") == nil)
    }

    @Test(arguments: [
        "fonts/new.ttf", "fonts/family/new.ttf", "later-fonts", "lists/new", "fonts.conf", "conf.d/10-rule.conf",
        "conf.d/20-new.conf", "later.conf", "beside.conf", "linked.conf",
    ])
    func writingAnythingThatFontconfigReadsVoidsIt(name: String) throws {
        try save(open())
        try #require(open().font(for: "key") != nil)
        // The file system's clock moves in steps.
        usleep(20000)
        try write("<fontconfig/>", to: name)
        #expect(open().font(for: "key") == nil)
    }

    @Test func nothingIsSavedIfASourceHasChangedSinceTheStart() throws {
        try save(open(settledTime: time(nil) - 60))
        #expect(!FileManager.default.fileExists(atPath: file))
    }

    @Test func aDamagedFileIsEmpty() throws {
        try save(open())
        let whole = try Data(contentsOf: URL(filePath: file))
        for index in whole.indices {
            var flipped = whole
            flipped[index] ^= 1
            for damaged in [flipped, whole.prefix(index)] {
                try damaged.write(to: URL(filePath: file))
                #expect(open().needsConfiguration, "at byte \(index)")
            }
        }
    }

    @Test func aProgramThatHasUsedFallbackReadsTheConfigurationEarly() throws {
        let cache = open()
        cache.rememberFallback()
        try save(cache)
        #expect(open().needsConfiguration && open().font(for: "key") == "Font")
    }

    @Test func eachStyleIsMatchedOnceAndKeepsItsOwnFont() throws {
        let families: [FontRequest.Family] = [
            .system, .serif, .monospaced, .rounded, .named("DejaVu Serif"), .named("DejaVu Sans Bold"),
        ]
        let styles = families.flatMap { family in
            [(400, false), (700, false), (400, true)].map { FontStyle(family: family, weight: $0, isItalic: $1) }
        }
        let cache = open(settledTime: 0)
        let catalogs = try [nil, cache, cache].map {
            FontCatalog(display: try Server.display(), screen: 0, settings: FontSettings(), cache: $0)
        }
        let names = catalogs.map { catalog in styles.map { catalog.font(for: $0)?.name } }
        #expect(!names[0].contains(nil) && names[1] == names[0] && names[2] == names[0])
        #expect(catalogs[2].work.matches == 0)
    }
}
