import SwiftUI

/// A line's number and its text, coloured by how grave it is, with what the filter found in bold.
struct LineRow: View {
    static let height: CGFloat = 18
    static let font: Font = .system(size: 12, design: .monospaced)

    let line: LogLine?
    let digits: Int
    let filter: String
    let isSelected: Bool
    @Binding var widest: CGFloat

    var body: some View {
        let shown = line?.shownText ?? ""
        let number = line.map { String($0.number) } ?? ""
        HStack(spacing: 14) {
            Text(String(repeating: " ", count: max(0, digits - number.count)) + number)
                .foregroundStyle(.secondary)
                .accessibilityHidden(true)
            highlighted(shown)
        }
        .font(Self.font)
        .padding(.horizontal, 12)
        .fixedSize()
        .onGeometryChange(for: CGFloat.self, of: \.size.width) { if $0 > widest { widest = $0 } }
        .frame(minWidth: 0, maxWidth: .infinity, minHeight: Self.height, maxHeight: Self.height, alignment: .leading)
        .background(isSelected ? Color.accentColor.opacity(0.28) : Self.tint(for: shown))
    }

    private func highlighted(_ text: String) -> Text {
        var (result, rest) = (Text(verbatim: ""), text[...])
        // A few are enough to show why the line is here.
        for _ in 0..<16 {
            guard !filter.isEmpty, let match = rest.range(of: filter, options: .caseInsensitive) else { break }
            result = result + Text(rest[..<match.lowerBound]) + Text(rest[match]).bold().underline(color: .orange)
            rest = rest[match.upperBound...]
        }
        return rest.startIndex == text.startIndex ? Text(text) : result + Text(rest)
    }

    /// The first word that names a level decides.
    private static func tint(for text: String) -> Color {
        for word in text.utf8.prefix(100).split(whereSeparator: { isalpha(Int32($0)) == 0 }) {
            switch String(decoding: word, as: UTF8.self).lowercased() {
            case "error", "err", "fatal", "crit", "critical", "panic", "severe": return .red.opacity(0.16)
            case "warn", "warning": return .yellow.opacity(0.16)
            case "info", "notice", "debug", "trace": return .clear
            default: continue
            }
        }
        return .clear
    }
}

extension LogLine {
    private static var shownLimit: Int { 2000 }

    /// The start of the line, without terminal colour codes, and with other control characters spelled as in `^H`.
    var shownText: String {
        var (shown, rest) = ([UInt8](), bytes)
        while let byte = rest.first, shown.count < Self.shownLimit + (UTF8.isContinuation(byte) ? 3 : 0) {
            rest.removeFirst()
            switch byte {
            case 0x1B where rest.first == UInt8(ascii: "["):
                rest = rest.dropFirst().drop { (0x20..<0x40).contains($0) }.dropFirst()
            case UInt8(ascii: "\t"): shown += repeatElement(UInt8(ascii: " "), count: 8 - shown.count % 8)
            case ..<0x20, 0x7F: shown += [UInt8(ascii: "^"), byte ^ 0x40]
            default: shown.append(byte)
            }
        }
        let text = String(decoding: shown, as: UTF8.self)
        // These would break the row in two.
        let oneLine = text.utf8.allSatisfy { $0 < 0x80 } ? text : String(text.map { $0.isNewline ? "¶" : $0 })
        return rest.isEmpty ? oneLine : "\(oneLine)… (\(rest.count.formatted()) more bytes)"
    }
}
