import Foundation

/// A cell's place: columns A to Z, rows 0 to 99.
struct Address: Hashable, CustomStringConvertible {
    static let columns: Range<Int> = 0..<26
    static let rows: Range<Int> = 0..<100

    var column: Int
    var row: Int

    static func name(ofColumn column: Int) -> String { String(Unicode.Scalar(UInt8(ascii: "A") + UInt8(column))) }

    var description: String { Self.name(ofColumn: column) + String(row) }
    var isInSheet: Bool { Self.columns ~= column && Self.rows ~= row }
}

extension Address {
    init?(_ name: String) {
        guard let letter = name.uppercased().utf8.first, let row = UInt8(name.dropFirst()) else { return nil }
        self.init(column: Int(letter) - Int(UInt8(ascii: "A")), row: Int(row))
        guard isInSheet else { return nil }
    }
}

/// Why a cell has no value.
struct CellError: Error, Equatable {
    /// What the cell shows.
    let code: String
    let reason: String

    static let cycle: CellError = CellError(code: "#CYCLE!", reason: "It depends on a formula that refers to itself.")
    static let division: CellError = CellError(code: "#DIV/0!", reason: "It divides by zero.")
    static let overflow: CellError = CellError(code: "#NUM!", reason: "The result is too large, or not a real number.")

    static func syntax(_ reason: String) -> CellError { CellError(code: "#ERROR!", reason: reason) }
}

enum CellValue: Equatable {
    case empty
    case text(String)
    case number(Double)
    case error(CellError)
}

indirect enum Formula {
    enum Operator: String {
        case add = "+"
        case subtract = "-"
        case multiply = "*"
        case divide = "/"
        case raise = "^"
    }

    enum Function: String, CaseIterable {
        case sum, product, average, min, max, count
    }

    case constant(CellValue)
    case reference(Address)
    case range([Address])
    case operation(Formula, Operator, Formula)
    case call(Function, [Formula])

    var references: Set<Address> {
        switch self {
        case .constant: []
        case .reference(let address): [address]
        case .range(let addresses): Set(addresses)
        case .operation(let left, _, let right): left.references.union(right.references)
        case .call(_, let arguments): Set(arguments.flatMap(\.references))
        }
    }

    func value(reading cell: (Address) -> CellValue) -> CellValue {
        do {
            switch self {
            case .constant(let value): return value
            case .reference(let address): return cell(address) == .empty ? .number(0) : cell(address)
            case .range: throw CellError.syntax("A range needs a function round it, as in SUM(A0:A9).")
            case .operation(let left, let sign, let right):
                return try finite(sign.apply(left.number(reading: cell), right.number(reading: cell)))
            case .call(let function, let arguments):
                return try finite(function.apply(to: arguments.flatMap { try $0.numbers(reading: cell) }))
            }
        } catch {
            return .error(error as? CellError ?? .overflow)
        }
    }

    private func finite(_ number: Double) -> CellValue { number.isFinite ? .number(number) : .error(.overflow) }

    private func number(reading cell: (Address) -> CellValue) throws -> Double {
        switch value(reading: cell) {
        case .empty: 0
        case .number(let number): number
        case .text(let text): throw CellError(code: "#VALUE!", reason: "“\(text)” is not a number.")
        case .error(let error): throw error
        }
    }

    /// A function passes over the empty cells and the text of a range.
    private func numbers(reading cell: (Address) -> CellValue) throws -> [Double] {
        guard case .range(let addresses) = self else { return [try number(reading: cell)] }
        return try addresses.compactMap { address in
            switch cell(address) {
            case .empty, .text: nil
            case .number(let number): number
            case .error(let error): throw error
            }
        }
    }
}

extension Formula.Operator {
    fileprivate func apply(_ left: Double, _ right: Double) throws -> Double {
        switch self {
        case .add: left + right
        case .subtract: left - right
        case .multiply: left * right
        case .divide: if right == 0 { throw CellError.division } else { left / right }
        case .raise: pow(left, right)
        }
    }
}

extension Formula.Function {
    fileprivate func apply(to numbers: [Double]) throws -> Double {
        switch self {
        case .sum: numbers.reduce(0, +)
        case .product: numbers.isEmpty ? 0 : numbers.reduce(1, *)
        case .average: try Formula.Operator.divide.apply(numbers.reduce(0, +), Double(numbers.count))
        case .min: numbers.min() ?? 0
        case .max: numbers.max() ?? 0
        case .count: Double(numbers.count)
        }
    }
}
