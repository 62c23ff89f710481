import CasementTesting

/// Times each feature on a small input and on one ten times as large, and prints a Markdown table.
@main @MainActor
enum BenchmarkWorkloads {
    private static let usage: String = """
        usage: BenchmarkWorkloads [WORD]              time the workloads, or those with WORD in their name
               BenchmarkWorkloads WORD SIZE STEPS     repeat one, for a profiler
               BenchmarkWorkloads --tree wide|deep width|leaf PASSES     lay out a bare tree, for callgrind
        """

    static func main() throws {
        let arguments = Array(CommandLine.arguments.dropFirst())
        let chosen = Workload.all.filter { arguments.isEmpty || $0.name.contains(arguments[0]) }
        if arguments.count == 4, arguments[0] == "--tree", let shape = BareTree.Shape(rawValue: arguments[1]),
            let change = BareTree.Change(rawValue: arguments[2]), let passes = Int(arguments[3])
        {
            let tree = BareTree(shape)
            for pass in 0..<max(passes, 0) { tree.layOut(after: change, pass: pass) }
            print(tree.itemCount)
        } else if arguments.count == 3, let workload = chosen.first, let size = Int(arguments[1]),
            let steps = Int(arguments[2]), size > 0, steps > 0
        {
            print(try workload.measure(size: size, openings: 1, steps: steps))
        } else if arguments.count <= 1, !chosen.isEmpty {
            try printTable(of: chosen)
        } else {
            print(usage)
            exit(2)
        }
    }

    private static func printTable(of workloads: [Workload]) throws {
        print("| workload | *n* | open *n* | open 10*n* | step *n* | step 10*n* | of which the program |")
        print("|---|--:|--:|--:|--:|--:|--:|")
        for workload in workloads {
            let (small, large) = (
                try workload.measure(size: workload.size), try workload.measure(size: 10 * workload.size)
            )
            let cells = [small.opening, large.opening, small.step, large.step, large.stepInProgram].map {
                String(format: $0 < 10 ? "%.2f" : "%.0f", $0)
            }
            print("| \(workload.name) | \(workload.size) | \(cells.joined(separator: " | ")) |")
        }
    }
}
