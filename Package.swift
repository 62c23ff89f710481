// swift-tools-version: 6.2
import CompilerPluginSupport
import PackageDescription

let package = Package(
    name: "Casement",
    products: [
        .library(name: "Casement", targets: ["Casement"]),
        .library(name: "SwiftUI", targets: ["SwiftUI", "Combine"]),
        .library(name: "CasementTesting", targets: ["CasementTesting"]),
        .plugin(name: "Ship", targets: ["Ship"]),
        .executable(name: "Gallery", targets: ["Gallery"]),
        .executable(name: "Monitor", targets: ["Monitor"]),
        .executable(name: "LogView", targets: ["LogView"]),
        .executable(name: "SevenGUIs", targets: ["SevenGUIs"]),
    ],
    targets: [
        .target(name: "CasementGraphics"),

        // Text and pictures
        .systemLibrary(name: "CXft", pkgConfig: "xft", providers: [.apt(["libxft-dev"])]),
        .systemLibrary(name: "CHarfBuzz", pkgConfig: "harfbuzz", providers: [.apt(["libharfbuzz-dev"])]),
        .systemLibrary(name: "CFriBidi", pkgConfig: "fribidi", providers: [.apt(["libfribidi-dev"])]),
        .systemLibrary(name: "CMemoryFile"),
        .systemLibrary(name: "CThreads"),
        .target(
            name: "CasementText",
            dependencies: ["CasementGraphics", "CXft", "CHarfBuzz", "CFriBidi", "CMemoryFile", "CThreads"],
            linkerSettings: [.linkedLibrary("_FoundationICU")]),
        .systemLibrary(name: "CPNG", pkgConfig: "libpng", providers: [.apt(["libpng-dev"])]),
        .systemLibrary(name: "CTurboJPEG", providers: [.apt(["libturbojpeg0-dev"])]),
        .target(name: "CasementImages", dependencies: ["CasementGraphics", "CPNG", "CTurboJPEG"]),
        .testTarget(name: "CasementTextTests", dependencies: ["CasementText", "CasementHeadless", "TestSupport"]),
        .testTarget(name: "CasementImagesTests", dependencies: ["CasementImages", "TestSupport"]),

        // Data flow and macros
        .macro(name: "CasementMacros"),
        .target(name: "CasementPublishers"),
        .target(name: "Combine", dependencies: ["CasementPublishers"]),
        .testTarget(name: "CasementMacrosTests", dependencies: ["CasementControls"]),
        .testTarget(name: "CasementPublishersTests", dependencies: ["CasementPublishers", "Combine"]),
        .testTarget(
            name: "CasementControlsTests", dependencies: ["CasementControls", "CasementText", "CasementHeadless"]),

        // The X server
        .systemLibrary(name: "CCairo", providers: [.apt(["libcairo2-dev"])]),
        .systemLibrary(name: "CFreeType", pkgConfig: "freetype2", providers: [.apt(["libfreetype-dev"])]),
        .systemLibrary(name: "CXInput", pkgConfig: "xi", providers: [.apt(["libxi-dev"])]),
        .systemLibrary(name: "CXKeyboard", pkgConfig: "xkbcommon", providers: [.apt(["libxkbcommon-dev"])]),
        .systemLibrary(name: "CXCursor", pkgConfig: "xcursor", providers: [.apt(["libxcursor-dev"])]),
        .systemLibrary(name: "CXRandR", pkgConfig: "xrandr", providers: [.apt(["libxrandr-dev"])]),
        .systemLibrary(name: "CEpoll"),
        .systemLibrary(name: "CXSync", pkgConfig: "xext", providers: [.apt(["libxext-dev"])]),
        .target(
            name: "CasementX11",
            dependencies: [
                "CasementGraphics", "CasementText", "CCairo", "CFreeType", "CXft", "CXInput", "CXKeyboard", "CXCursor",
                "CXRandR", "CXSync", "CEpoll",
            ]),
        .target(name: "CasementHeadless"),
        .executableTarget(
            name: "EventLoopProgram", dependencies: ["CasementX11", "CasementHeadless"], path: "Tests/EventLoopProgram"),
        .systemLibrary(
            name: "CXFixes", path: "Tests/CXFixes", pkgConfig: "xfixes", providers: [.apt(["libxfixes-dev"])]),
        .testTarget(
            name: "CasementX11Tests", dependencies: ["CXFixes", "CasementX11", "CasementHeadless", "TestSupport"]),

        // Layout and views
        .target(name: "CasementLayout", dependencies: ["CasementGraphics"]),
        .target(
            name: "CasementViews", dependencies: ["CThreads", "CasementLayout", "CasementMacros", "CasementPublishers"]),
        .target(name: "CasementControls", dependencies: ["CasementViews"]),
        .systemLibrary(name: "CHeap"),
        .target(
            name: "Casement",
            dependencies: ["CHeap", "CasementControls", "CasementHeadless", "CasementImages", "CasementX11"]),
        .target(name: "CasementTesting", dependencies: ["CThreads", "Casement", "CasementHeadless"]),
        .target(name: "SwiftUI", dependencies: ["Casement"]),
        .target(name: "UniformTypeIdentifiers", dependencies: ["CasementViews"]),
        .testTarget(name: "InputTests", dependencies: ["CasementTesting", "UniformTypeIdentifiers"]),
        .testTarget(name: "LayoutTests", dependencies: ["CasementTesting", "TestSupport"]),
        .testTarget(name: "ViewTests", dependencies: ["CasementTesting"]),
        .testTarget(name: "ControlTests", dependencies: ["CasementTesting"]),
        .testTarget(name: "DrawingTests", dependencies: ["CasementTesting", "TestSupport"]),
        .testTarget(name: "TestingTests", dependencies: ["CasementTesting", "TestSupport"]),

        // Real programs, driven from outside
        .target(name: "TestSupport", path: "Tests/Support"),
        .executableTarget(name: "PreviewProgram", dependencies: ["SwiftUI"], path: "Tests/PreviewProgram"),
        .executableTarget(name: "DesktopProgram", dependencies: ["SwiftUI"], path: "Tests/DesktopProgram"),
        .testTarget(
            name: "Desktop", dependencies: ["CasementHeadless", "TestSupport"],
            exclude: ["count_round_trips.py", "gtk_peer.py", "slow_link.py"]),

        // Random input, bad values and limits
        .systemLibrary(name: "CXRes", path: "Tests/CXRes", pkgConfig: "xres", providers: [.apt(["libxres-dev"])]),
        .testTarget(
            name: "Robustness",
            dependencies: ["CasementTesting", "CXRes", "Gallery", "LogView", "Monitor", "SevenGUIs", "TestSupport"]),

        // Programs
        .plugin(
            name: "Ship",
            capability: .command(
                intent: .custom(verb: "ship", description: "Make a folder that runs a program with no Swift"),
                permissions: [.writeToPackageDirectory(reason: "The shipped program goes in the folder dist")])),
        .executableTarget(name: "Gallery", dependencies: ["SwiftUI"], path: "Apps/Gallery"),
        .executableTarget(
            name: "Monitor", dependencies: ["SwiftUI"], path: "Apps/Monitor", resources: [.copy("AppIcon.png")]),
        .executableTarget(
            name: "LogView", dependencies: ["SwiftUI"], path: "Apps/LogView", resources: [.copy("AppIcon.png")]),
        .executableTarget(
            name: "SevenGUIs", dependencies: ["SwiftUI"], path: "Apps/SevenGUIs", resources: [.copy("AppIcon.png")]),
        .testTarget(
            name: "AppTests", dependencies: ["CasementTesting", "LogView", "Monitor", "SevenGUIs", "TestSupport"]),
        .executableTarget(name: "BenchmarkScenes", dependencies: ["SwiftUI"], path: "Tests/Benchmarks/Scenes"),
        .executableTarget(
            name: "BenchmarkWorkloads", dependencies: ["CasementTesting"], path: "Tests/Benchmarks/Workloads"),
    ]
)
