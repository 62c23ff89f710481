import CXFixes
import CXft
import CasementGraphics
import TestSupport
import Testing

@testable import CasementX11

/// XFixes tells the outsider which picture the server shows for the pointer.
@MainActor struct CursorTests {
    let desktop: Desktop

    init() throws { desktop = try Desktop() }

    func shownPicture() -> [UInt] {
        desktop.settle()
        guard let image = XFixesGetCursorImage(desktop.outsider.display) else { return [] }
        defer { XFree(image) }
        let count = Int(image.pointee.width) * Int(image.pointee.height)
        return UnsafeBufferPointer(start: image.pointee.pixels, count: count).map { $0 & 0xFFFF_FFFF }
    }

    /// Writes a text cursor of one colour, 8 and 16 pixels square, in the Xcursor format.
    func installTheme(_ name: String, color: UInt32) throws {
        let (imageType, sizes): (UInt32, [UInt32]) = (0xFFFD_0002, [8, 16])
        let images = sizes.map {
            [36, imageType, $0, 1, $0, $0, 0, 0, 0] + Array(repeating: color, count: Int($0 * $0))
        }
        let contents = [imageType, 8, 40, imageType, 16, 40 + 4 * UInt32(images[0].count)]
        let words: [UInt32] = [0x7275_6358, 16, 0x10000, 2] + contents + images.joined()
        let folder = desktop.folder.appending(path: "\(name)/cursors")
        try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
        try words.withUnsafeBytes { try Data($0).write(to: folder.appending(path: "text")) }
    }

    func pointAtAField(environment: [String: String] = [:]) throws {
        let own = ["XCURSOR_PATH": desktop.folder.path, "XCURSOR_THEME": "", "XCURSOR_SIZE": ""]
        try desktop.openProgram(environment: own.merging(environment) { $1 })
        try desktop.run("xdotool mousemove 250 20")
    }

    @Test func everyShapeHasAPictureAndTheArrowIsTheDesktops() throws {
        try desktop.show()
        try desktop.run("xdotool mousemove 5 5")
        let arrow = shownPicture()
        for shape in PointerShape.allCases where shape != .arrow {
            desktop.window.setPointerShape(shape)
            let picture = shownPicture()
            #expect(picture != arrow && picture.contains { $0 != 0 }, "\(shape)")
        }
        desktop.window.setPointerShape(.arrow)
        #expect(shownPicture() == arrow)
    }

    @Test func theThemeAndTheSizeFollowTheDesktopAndAMissingThemeLeavesTheServersOwn() throws {
        try installTheme("Red", color: 0xFFFF_0000)
        try installTheme("Blue", color: 0xFF00_00FF)
        let arrow = shownPicture()
        try desktop.publishSettings("Gtk/CursorThemeName \"Red\"\nGtk/CursorThemeSize 8")
        try pointAtAField()
        try desktop.wait { shownPicture() == Array(repeating: 0xFFFF_0000, count: 64) }
        try desktop.publishSettings("Gtk/CursorThemeName \"Blue\"\nGtk/CursorThemeSize 16")
        try desktop.wait { shownPicture() == Array(repeating: 0xFF00_00FF, count: 256) }
        try desktop.publishSettings("Gtk/CursorThemeName \"Absent\"\nGtk/CursorThemeSize -5")
        try desktop.wait { shownPicture().contains(0xFFFF_FFFF) && shownPicture() != arrow }
    }

    @Test func theEnvironmentOutranksTheDesktop() throws {
        try installTheme("Red", color: 0xFFFF_0000)
        try desktop.publishSettings("Gtk/CursorThemeName \"Absent\"\nGtk/CursorThemeSize 8")
        try pointAtAField(environment: ["XCURSOR_THEME": "Red", "XCURSOR_SIZE": "16"])
        try desktop.wait { shownPicture() == Array(repeating: 0xFFFF_0000, count: 256) }
    }
}
