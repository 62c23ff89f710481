import Foundation

/// Sorts processes by one column.
struct ProcessOrder: SortComparator {
    enum Column {
        case name, pid, user, state, threads, load, memory, command
    }

    let column: Column
    var order: SortOrder

    /// Amounts start with the largest.
    init(_ column: Column) {
        self.column = column
        order = [.threads, .load, .memory].contains(column) ? .reverse : .forward
    }

    func compare(_ left: ProcessRecord, _ right: ProcessRecord) -> ComparisonResult {
        switch column {
        case .name: rank(strcasecmp(left.name, right.name), 0)
        case .pid: rank(left.id.pid, right.id.pid)
        case .user: rank(left.user, right.user)
        case .state: rank(left.state.title, right.state.title)
        case .threads: rank(left.threads, right.threads)
        case .load: rank(left.load, right.load)
        case .memory: rank(left.residentBytes, right.residentBytes)
        case .command: rank(strcasecmp(left.command, right.command), 0)
        }
    }

    private func rank<Value: Comparable>(_ left: Value, _ right: Value) -> ComparisonResult {
        left == right ? .orderedSame : (left < right) == (order == .forward) ? .orderedAscending : .orderedDescending
    }
}
