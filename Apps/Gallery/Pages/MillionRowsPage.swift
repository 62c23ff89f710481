import SwiftUI

extension Page {
    static let millionRows: Page = Page(
        "million-rows", title: "A million rows", symbol: "list.bullet",
        summary: "A lazy stack builds only the rows that show, so its length costs nothing."
    ) {
        Demo(
            "Every number up to a million", note: "The rows differ in height, and a jump to any of them lands exactly.",
            code: "ScrollView { LazyVStack { ForEach(1..<1_000_001) { … } } }", height: 440
        ) { Numbers() }
    }
}

private struct Numbers: View {
    var body: some View {
        ScrollViewReader { proxy in
            VStack(spacing: 0) {
                HStack {
                    Text("Jump to").foregroundStyle(.secondary)
                    ForEach([1, 65_536, 524_287, 1_000_000], id: \.self) { number in
                        Button("\(number)") { proxy.scrollTo(number, anchor: .top) }
                    }
                }
                .lineLimit(1)
                .padding(12)
                Divider()
                ScrollView {
                    LazyVStack(spacing: 0) { ForEach(1..<1_000_001) { NumberRow(number: $0) } }
                }
            }
        }
    }
}

private struct NumberRow: View {
    let number: Int

    var body: some View {
        let factors = primeFactors
        HStack {
            VStack(alignment: .leading, spacing: 2) {
                Text("\(number)").font(.headline)
                if factors.count > 1 {
                    Text(factors.map(String.init).joined(separator: " × ")).foregroundStyle(.secondary)
                }
            }
            Spacer()
            if factors.count == 1 { Chip(title: "Prime", color: Palette.jade) }
        }
        .padding(.horizontal, 18)
        .padding(.vertical, 8)
        .background(number.isMultiple(of: 2) ? Palette.recess : .clear)
    }

    private var primeFactors: [Int] {
        var (factors, rest, divisor) = ([Int](), number, 2)
        while divisor * divisor <= rest {
            if rest.isMultiple(of: divisor) {
                factors.append(divisor)
                rest /= divisor
            } else {
                divisor += 1
            }
        }
        return rest > 1 ? factors + [rest] : factors
    }
}
