extension LocalizedStringKey {
    /// An interpolated value. It is never read as markup.
    enum Argument: Equatable, Sendable {
        case string(String)
        case integer(magnitude: UInt64, isNegative: Bool)
        case real(Double)
        indirect case text(Text)
    }

    /// A lone small number is the commonest case. It takes no allocation, so an unchanged text has the same bytes.
    enum Arguments: RandomAccessCollection, Equatable, Sendable {
        case number(Int32)
        case list([Argument])

        var startIndex: Int { 0 }
        var endIndex: Int { if case .list(let list) = self { list.count } else { 1 } }

        subscript(index: Int) -> Argument {
            switch self {
            case .number(let value): .integer(magnitude: UInt64(value.magnitude), isNegative: value < 0)
            case .list(let list): list[index]
            }
        }

        mutating func append(_ argument: Argument) {
            if isEmpty, case .integer(let magnitude, let isNegative) = argument, let value = Int32(exactly: magnitude) {
                self = .number(isNegative ? -value : value)
            } else {
                // Taken out, so that the array has one owner and grows in place.
                var list = exchange(&self, with: .list([])).list
                list.append(argument)
                self = .list(list)
            }
        }

        private var list: [Argument] { if case .list(let list) = self { list } else { [self[0]] } }
    }
}
