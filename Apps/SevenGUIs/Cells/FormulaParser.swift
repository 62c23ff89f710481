extension Formula {
    /// What a cell's text means: a formula if it starts with `=`, and otherwise a number or plain text.
    init(_ source: String) {
        guard source.hasPrefix("=") else {
            self = .constant(source.isEmpty ? .empty : Double(decimal: source).map(CellValue.number) ?? .text(source))
            return
        }
        do {
            var parser = try FormulaParser(source.dropFirst())
            self = try parser.whole()
        } catch {
            self = .constant(.error(error))
        }
    }
}

/// Reads this grammar:
///
///     sum     = product {("+" | "-") product}
///     product = signed {("*" | "/") signed}
///     signed  = ("+" | "-") signed | atom ["^" signed]
///     atom    = number | cell [":" cell] | name "(" sum {"," sum} ")" | "(" sum ")"
private struct FormulaParser {
    /// Bounds the depth of recursion.
    private static let tokenLimit: Int = 500

    private var tokens: ArraySlice<String>

    init(_ text: Substring) throws(CellError) {
        tokens = text.matches(of: /[0-9.]+(?:[eE][+\-]?[0-9]+)?|\w+|\S/).map { String($0.output) }[...]
        guard tokens.count <= Self.tokenLimit else { throw .syntax("The formula is too long.") }
    }

    mutating func whole() throws(CellError) -> Formula {
        let formula = try sum()
        if let extra = tokens.first { throw .syntax("“\(extra)” is out of place.") }
        return formula
    }

    private mutating func take(_ token: String) -> Bool {
        guard tokens.first == token else { return false }
        tokens.removeFirst()
        return true
    }

    private mutating func take(among signs: Formula.Operator...) -> Formula.Operator? {
        signs.first { take($0.rawValue) }
    }

    private mutating func sum() throws(CellError) -> Formula {
        var left = try product()
        while let sign = take(among: .add, .subtract) { left = .operation(left, sign, try product()) }
        return left
    }

    private mutating func product() throws(CellError) -> Formula {
        var left = try signed()
        while let sign = take(among: .multiply, .divide) { left = .operation(left, sign, try signed()) }
        return left
    }

    private mutating func signed() throws(CellError) -> Formula {
        if let sign = take(among: .add, .subtract) { return .operation(.constant(.number(0)), sign, try signed()) }
        let base = try atom()
        return take("^") ? .operation(base, .raise, try signed()) : base
    }

    private mutating func atom() throws(CellError) -> Formula {
        if take("(") { return try closed(try sum()) }
        let token = try next()
        if let number = Double(decimal: token) { return .constant(.number(number)) }
        guard token.first?.isLetter == true else { throw .syntax("“\(token)” is out of place.") }
        if take("(") { return try call(token) }
        let first = try address(token)
        guard take(":") else { return .reference(first) }
        let last = try address(try next())
        let columns = min(first.column, last.column)...max(first.column, last.column)
        let rows = min(first.row, last.row)...max(first.row, last.row)
        return .range(rows.flatMap { row in columns.map { Address(column: $0, row: row) } })
    }

    private mutating func call(_ name: String) throws(CellError) -> Formula {
        guard let function = Formula.Function(rawValue: name.lowercased()) else {
            let known = Formula.Function.allCases.map { $0.rawValue.uppercased() }.joined(separator: ", ")
            throw CellError(code: "#NAME?", reason: "“\(name)” is not one of \(known).")
        }
        var arguments = [try sum()]
        while take(",") { arguments.append(try sum()) }
        return try closed(.call(function, arguments))
    }

    private mutating func closed(_ formula: Formula) throws(CellError) -> Formula {
        guard take(")") else { throw .syntax("A “)” is missing.") }
        return formula
    }

    private mutating func next() throws(CellError) -> String {
        guard let token = tokens.popFirst() else { throw .syntax("The formula ends too soon.") }
        return token
    }

    private func address(_ name: String) throws(CellError) -> Address {
        if let address = Address(name) { return address }
        throw CellError(code: "#REF!", reason: "“\(name)” is not a cell from A0 to Z99.")
    }
}
