// swift-tools-version: 6.2
import PackageDescription

let package = Package(
    name: "Casement",
    targets: [
        .target(name: "CasementGraphics"),

        // Text and pictures
        .systemLibrary(name: "CXft", pkgConfig: "xft", providers: [.apt(["libxft-dev"])]),
        .systemLibrary(name: "CHarfBuzz", pkgConfig: "harfbuzz", providers: [.apt(["libharfbuzz-dev"])]),
        .systemLibrary(name: "CFriBidi", pkgConfig: "fribidi", providers: [.apt(["libfribidi-dev"])]),
        .systemLibrary(name: "CMemoryFile"),
        .target(
            name: "CasementText", dependencies: ["CasementGraphics", "CXft", "CHarfBuzz", "CFriBidi", "CMemoryFile"],
            linkerSettings: [.linkedLibrary("_FoundationICU")]),

        // The X server
        .target(name: "CasementHeadless"),

        // Layout and views

        // Programs
    ]
)
