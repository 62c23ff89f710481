import Testing

@testable import CasementTesting

@MainActor struct TransitionTests {
    struct Squeeze: ViewModifier {
        let amount: CGFloat

        func body(content: Content) -> some View {
            content.scaleEffect(x: 1 - amount, anchor: .leading).offset(y: 40 * amount)
        }
    }

    @Test func aModifierPlaysInBothDirections() throws {
        let isShown = Model(false)
        let window = try show {
            ZStack(alignment: .topLeading) {
                Color.clear
                if isShown.value {
                    Color(red).square(40).transition(
                        .modifier(active: Squeeze(amount: 1), identity: Squeeze(amount: 0)))
                }
            }
        }
        func redBox(after seconds: Double) throws -> [Int] {
            try window.advance(by: .seconds(seconds))
            let points = try window.snapshot().points { $0 == red }
            return [points.first, points.last].compactMap(\.self).flatMap { [$0.x, $0.y] }
        }
        withAnimation(.linear(duration: 1)) { isShown.value = true }
        #expect(try redBox(after: 0.25) == [0, 30, 9, 69])
        #expect(try redBox(after: 0.75) == [0, 0, 39, 39])
        withAnimation(.linear(duration: 1)) { isShown.value = false }
        #expect(try redBox(after: 0.25) == [0, 10, 29, 49])
        #expect(try redBox(after: 0.75) == [])
        #expect(window.isAtRest)
    }

    @Test func aSymbolFadesToTheNext() throws {
        let name = Model("square.fill")
        let window = try show { Image(systemName: name.value).resizable().contentTransition(.symbolEffect(.replace)) }
        try window.snapshot().expect([[50, 50]: black])
        withAnimation(.linear(duration: 1)) { name.value = "circle" }
        try window.advance(by: .seconds(0.5))
        try window.snapshot().expect([[50, 50]: 0x808080])
        try window.advance(by: .seconds(0.5))
        try window.snapshot().expect([[50, 50]: white])
    }

    @Test func aKeyPathChangesOnlyThatPartOfTheTransaction() {
        withAnimation(.linear) {
            withTransaction(\.disablesAnimations, true) {
                #expect(Transaction.current.disablesAnimations && Transaction.current.animation == .linear)
            }
        }
    }
}
