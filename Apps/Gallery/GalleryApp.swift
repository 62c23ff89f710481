import SwiftUI

/// A tour of Casement. Run it as `Gallery [PAGE] [--light | --dark]`.
@main struct GalleryApp: App {
    private let options: Options = Options(arguments: CommandLine.arguments.dropFirst())

    var body: some Scene {
        WindowGroup("Casement Gallery") { GalleryView(page: options.page, scheme: options.scheme) }
            .defaultSize(width: 1080, height: 750)
    }
}

@MainActor private struct Options {
    var page: Page = .overview
    var scheme: ColorScheme?

    init(arguments: some Sequence<String>) {
        for argument in arguments {
            switch argument {
            case "--light": scheme = .light
            case "--dark": scheme = .dark
            case "--help", "-h":
                print(Self.usage)
                exit(0)
            default:
                guard let named = Chapter.pages.first(where: { $0.id == argument }) else {
                    FileHandle.standardError.write(
                        Data("There is no page named \"\(argument)\".\n\(Self.usage)\n".utf8))
                    exit(2)
                }
                page = named
            }
        }
    }

    private static var usage: String {
        "Usage: Gallery [PAGE] [--light | --dark]\nPages: " + Chapter.pages.map(\.id).joined(separator: " ")
    }
}

private struct GalleryView: View {
    @State var page: Page
    @State var scheme: ColorScheme?

    var body: some View {
        HStack(spacing: 0) {
            Sidebar(selection: $page, scheme: $scheme)
            Divider().ignoresSafeArea()
            PageView(page: page).id(page.id)
        }
        .frame(minWidth: 760, minHeight: 420)
        .tint(Palette.accent)
        .preferredColorScheme(scheme)
    }
}
