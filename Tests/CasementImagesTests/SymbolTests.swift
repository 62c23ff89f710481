import CasementGraphics
import Testing

@testable import CasementImages

struct SymbolTests {
    let library = ImageLibrary()
    let set = IconSet(dataFolders: ProgramLocations().dataFolders)

    func paths(_ name: String) -> [Path] { library.symbol(named: name).parts.map(\.path) }

    func staysInItsSquare(_ symbol: Symbol) -> Bool {
        let points = symbol.parts.filter { !$0.erases }.flatMap { Contour.all(in: $0.path) }.flatMap(\.points)
        return !points.isEmpty
            && CGRect(x: -0.07, y: -0.07, width: 1.14, height: 1.14).contains(CGRect(enclosing: points))
    }

    /// One misread number sends the rest of a relative path astray.
    @Test func everyInstalledIconStaysInItsSquare() throws {
        let files = try FileManager.default.contentsOfDirectory(atPath: #require(set.folder))
        #expect(files.count > 1000)
        let strays = files.filter {
            set.icon(named: String($0.dropLast(4))).map { staysInItsSquare($0.symbol) } != true
        }
        #expect(Set(strays).isSubset(of: ["crop.svg"]), "only crop.svg is drawn past its own edge")
    }

    @Test func everyRecipeCanBeReachedAndMade() {
        for (name, recipe) in SymbolTable.recipes {
            #expect(SymbolName(name).text == name)
            let icon = SymbolRecipe(recipe).icon(from: set, isFilled: false)
            #expect(icon.map { staysInItsSquare($0.symbol) } == true, "\(name)")
        }
    }

    @Test(arguments: [
        ("xmark.circle.fill", "x-circle-fill"), ("doc.text.fill", "file-earmark-text-fill"), ("gearshape", "gear"),
        ("chevron.forward", "chevron-right"), ("forward.fill", "fast-forward-fill"),
        ("person.crop.circle", "person-circle"), ("sidebar.trailing", "layout-sidebar-reverse"),
    ])
    func namesFindTheSetsIcons(name: String, file: String) throws {
        #expect(paths(name) == (try #require(set.icon(named: file))).symbol.parts.map(\.path))
    }

    @Test func composedNamesAreKnownAndAllDiffer() {
        let names = [
            "video.circle", "video.circle.fill", "video.square", "video.slash", "video.slash.fill", "video.badge",
            "video.badge.plus", "video.badge.minus", "video.badge.clock", "video.and.arrow.down", "video.bubble",
            "person.crop.circle.badge.plus", "goforward.10", "goforward.15", "gobackward.15", "q.square", "42.circle",
            "storefront", "storefront.fill", "leaf", "leaf.fill",
        ]
        for (index, name) in names.enumerated() {
            #expect(staysInItsSquare(library.symbol(named: name)), "\(name)")
            #expect(Diagnostics.messages(containing: "“\(name)”") == [])
            #expect(names[..<index].allSatisfy { paths($0) != paths(name) }, "\(name)")
        }
    }

    @Test func aFilledEnclosureCutsItsContentOut() {
        let parts = library.symbol(named: "video.circle.fill").parts
        #expect(parts.map(\.path).starts(with: paths("circle.fill")))
        #expect(parts.map(\.erases) == [false, true])
    }

    @Test(arguments: ["no.such.thing", "", "..", "../svg/star", String(repeating: "star.and.", count: 500)])
    func anUnknownNameGivesThePlaceholderAndOneMessage(name: String) {
        #expect(paths(name) == LineDrawings.placeholder.symbol.parts.map(\.path))
        #expect(library.symbol(named: name) === library.symbol(named: name))
        #expect(Diagnostics.messages(containing: "“\(name)”").count == 1)
    }

    @Test func anUnknownEndingIsDropped() {
        #expect(paths("star.twinkling.fill") == paths("star.fill"))
        #expect(Diagnostics.messages(containing: "star.twinkling.fill").count == 1)
    }

    @Test func aMissingPackageIsReportedOnce() {
        let bare = Folder().library
        #expect(bare.symbol(named: "star") === bare.symbol(named: "trash"))
        #expect(Diagnostics.messages(containing: "apt install bootstrap-icons").count == 1)
    }
}
