internal import CXft
import CasementGraphics

/// The user's configuration of fontconfig, and everything that it is made from.
enum SystemFontConfiguration {
    /// Reading it takes as long as all the rest of a small program's start.
    nonisolated(unsafe) static let shared: OpaquePointer? = FcConfigReference(nil)

    /// What decides, apart from files, where fontconfig looks and what it prefers.
    static var circumstances: [String] {
        let variables = [
            "HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_DATA_DIRS", "FONTCONFIG_FILE", "FONTCONFIG_PATH",
        ]
        let languages = FcGetDefaultLangs()
        defer { FcStrSetDestroy(languages) }
        return [String(FcGetVersion())] + variables.map { environmentValue($0) ?? "" }
            + strings(consuming: FcStrListCreate(languages))
    }

    /// Every file and folder that would change a configuration by changing, appearing or going.
    static func sources(of configuration: OpaquePointer?) -> [String] {
        let files = strings(consuming: FcConfigGetConfigFiles(configuration))
        let user = variable("XDG_CONFIG_HOME") ?? expanding("~/.config")
        let searched = (environmentValue("FONTCONFIG_PATH") ?? "").split(separator: ":").map(String.init)
        func places(of path: String, from folder: String) -> [String] {
            let path = expanding(path)
            return path.hasPrefix("/") ? [path] : ([user, "/etc/fonts", folder] + searched).map { "\($0)/\(path)" }
        }
        // fontconfig lists no file that is missing, nor a broken link, so each place where one could appear counts.
        let standard = ["fonts.conf", "conf.d", "fontconfig/fonts.conf", "fontconfig/conf.d"]
        let included =
            (variable("FONTCONFIG_FILE").map { places(of: $0, from: ".") } ?? [])
            + standard.flatMap { places(of: $0, from: user) }
            + files.flatMap { file in
                includes(in: file).flatMap { places(of: $0, from: folder(of: file)) }
                    + ProgramLocations.entries(of: file, endingIn: ".conf").map { "\(file)/\($0)" }
            }
        // A relative folder of fonts is another one in each working folder.
        return (files.contains(where: hasRelativeFolder) ? ["."] : []) + files + searched + included
            + strings(consuming: FcConfigGetFontDirs(configuration))
            + strings(consuming: FcConfigGetCacheDirs(configuration))
    }

    private static func variable(_ name: String) -> String? { environmentValue(name).flatMap { $0.isEmpty ? nil : $0 } }

    private static func includes(in file: String) -> [String] { elements(named: "include", in: file).map(\.text) }

    private static func hasRelativeFolder(_ file: String) -> Bool {
        elements(named: "dir", in: file).contains { !$0.tag.contains("xdg") && !expanding($0.text).hasPrefix("/") }
    }

    private static func elements(named name: String, in file: String) -> [(tag: Substring, text: String)] {
        let xml = (try? String(contentsOfFile: file, encoding: .utf8)) ?? ""
        return xml.utf8.split(separator: UInt8(ascii: "<")).filter { $0.starts(with: name.utf8) }.compactMap {
            let parts = Substring($0).split(separator: ">", maxSplits: 1)
            return parts.count == 2 ? (parts[0], parts[1].replacing("&amp;", with: "&").description) : nil
        }
    }

    private static func folder(of file: String) -> String {
        String(file[..<(file.lastIndex(of: "/") ?? file.startIndex)])
    }

    private static func expanding(_ path: String) -> String {
        path.hasPrefix("~") ? (environmentValue("HOME") ?? "") + path.dropFirst() : path
    }

    private static func strings(consuming list: OpaquePointer?) -> [String] {
        defer { FcStrListDone(list) }
        var strings: [String] = []
        while let next = FcStrListNext(list) { strings.append(String(cString: next)) }
        return strings
    }
}
