import SwiftUI

/// The current cell, and the text being typed into it.
@MainActor @Observable final class CellCursor {
    let sheet: Spreadsheet
    private(set) var address: Address = Address(column: 0, row: 0)
    private(set) var isEditing: Bool = false
    var draft: String = ""
    private var opening: String = ""

    init(sheet: Spreadsheet) { self.sheet = sheet }

    func edit(startingWith text: String? = nil) {
        (draft, opening, isEditing) = ("", text ?? sheet[address].source, true)
    }

    /// A field selects its text when it gets the focus, so the text goes in afterwards.
    func fieldDidGetFocus() { (draft, opening) = (opening + draft, "") }

    func cancel() { isEditing = false }

    func commit() {
        if isEditing { sheet.set(address, to: opening + draft) }
        isEditing = false
    }

    /// Keeps what was typed, and goes to the cell of the sheet that is nearest to `target`.
    func move(to target: Address) {
        commit()
        address = Address(
            column: min(max(target.column, 0), Address.columns.count - 1),
            row: min(max(target.row, 0), Address.rows.count - 1))
    }

    func move(columns: Int = 0, rows: Int = 0) {
        move(to: Address(column: address.column + columns, row: address.row + rows))
    }

    /// Returns whether the key was one of the sheet's.
    func handle(_ press: KeyPress) -> Bool {
        guard press.modifiers.isDisjoint(with: [.command, .option]) else { return false }
        switch press.key {
        case .upArrow: move(rows: -1)
        case .downArrow: move(rows: 1)
        case .tab where isEditing: move(columns: press.modifiers.contains(.shift) ? -1 : 1)
        case .return where isEditing: move(rows: 1)
        case .escape where isEditing: cancel()
        case _ where isEditing: return false
        case .leftArrow: move(columns: -1)
        case .rightArrow: move(columns: 1)
        case .pageUp: move(rows: -15)
        case .pageDown: move(rows: 15)
        case .home: move(to: Address(column: 0, row: 0))
        case .return: edit()
        case .delete, .deleteForward: sheet.set(address, to: "")
        default:
            guard let first = press.characters.unicodeScalars.first,
                ![.control, .privateUse].contains(first.properties.generalCategory)
            else { return false }
            edit(startingWith: press.characters)
        }
        return true
    }
}
