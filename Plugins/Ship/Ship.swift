import Foundation
import PackagePlugin

/// `swift package ship [PROGRAM]` makes `dist/PROGRAM`, a folder that runs on a machine with no Swift.
@main struct Ship: CommandPlugin {
    struct Failure: Error, CustomStringConvertible {
        let description: String
    }

    func performCommand(context: PluginContext, arguments: [String]) throws {
        let programs = context.package.products.filter { $0 is ExecutableProduct }.map(\.name)
        let choices = "Its programs are: \(programs.isEmpty ? "none" : programs.joined(separator: ", "))."
        guard let program = arguments.first ?? (programs.count == 1 ? programs[0] : nil), arguments.count <= 1 else {
            throw Failure(description: "Name one program of the package: swift package ship PROGRAM. \(choices)")
        }
        guard programs.contains(program) else {
            throw Failure(description: "The package has no program named \"\(program)\". \(choices)")
        }

        let script = URL(filePath: #filePath).deletingLastPathComponent().appending(
            path: "../../scripts/ship/make-folder")
        let process = Process()
        process.executableURL = URL(filePath: "/bin/sh")
        process.arguments = [script.standardized.path, program]
        process.currentDirectoryURL = context.package.directoryURL
        process.environment = ProcessInfo.processInfo.environment.merging([
            "SWIFT": try context.tool(named: "swift").url.path
        ]) { $1 }
        try process.run()
        process.waitUntilExit()
        guard process.terminationStatus == 0 else { throw Failure(description: "\(program) was not shipped.") }
    }
}
