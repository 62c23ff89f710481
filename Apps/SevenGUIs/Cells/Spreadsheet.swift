import SwiftUI

/// Cells whose values follow their formulas. A change works out only the cells that depend on it, each once.
@MainActor final class Spreadsheet {
    /// Each is observed by itself, so a change redraws only the cells that it reaches.
    @Observable final class Cell {
        fileprivate(set) var source: String = ""
        fileprivate(set) var value: CellValue = .empty
        @ObservationIgnored fileprivate var formula: Formula = .constant(.empty)
        @ObservationIgnored fileprivate var dependents: Set<Address> = []
    }

    private var cells: [Address: Cell] = [:]

    subscript(address: Address) -> Cell {
        if let cell = cells[address] { return cell }
        let cell = Cell()
        cells[address] = cell
        return cell
    }

    /// Returns how many cells had to be worked out.
    @discardableResult func set(_ address: Address, to source: String) -> Int {
        let cell = self[address]
        for input in cell.formula.references { self[input].dependents.remove(address) }
        (cell.source, cell.formula) = (source, Formula(source))
        for input in cell.formula.references { self[input].dependents.insert(address) }
        return propagate(from: address)
    }

    /// A cell is worked out once all its changed inputs are. Those whose turn never comes are in or behind a cycle.
    private func propagate(from start: Address) -> Int {
        var waits = [start: 0]
        var unvisited = [start]
        while let address = unvisited.popLast() {
            for dependent in self[address].dependents {
                if waits[dependent] == nil { unvisited.append(dependent) }
                waits[dependent, default: 0] += 1
            }
        }
        var ready = waits[start] == 0 ? [start] : []
        while let address = ready.popLast() {
            let cell = self[address]
            cell.value = cell.formula.value { self[$0].value }
            for dependent in cell.dependents {
                waits[dependent]? -= 1
                if waits[dependent] == 0 { ready.append(dependent) }
            }
        }
        for (address, count) in waits where count > 0 { self[address].value = .error(.cycle) }
        return waits.count
    }

    static var example: Spreadsheet {
        let rows = [
            ["Item", "Price", "Amount", "Cost"], ["Apples", "0.45", "12", "=B1*C1"], ["Bread", "2.8", "2", "=B2*C2"],
            ["Cheese", "6.25", "1", "=B3*C3"], [], ["Total", "", "=SUM(C1:C3)", "=SUM(D1:D3)"],
        ]
        let sheet = Spreadsheet()
        for (row, sources) in rows.enumerated() {
            for (column, source) in sources.enumerated() { sheet.set(Address(column: column, row: row), to: source) }
        }
        return sheet
    }
}
