// swift-tools-version: 6.2
import PackageDescription

let package = Package(
    name: "Casement",
    targets: [
        .target(name: "CasementGraphics"),

        // Text and pictures
        .systemLibrary(name: "CXft", pkgConfig: "xft", providers: [.apt(["libxft-dev"])]),
        .target(name: "CasementText", dependencies: ["CasementGraphics", "CXft"]),

        // The X server
        .target(name: "CasementHeadless"),

        // Layout and views

        // Programs
    ]
)
