import Testing

@testable import CasementTesting

/// A frame draws again only what has changed, and shows what a new window would.
@MainActor struct ReuseTests {
    @Observable final class Model {
        var changed = -1
        var inset: CGFloat = 0
        var offset: CGFloat = 0
    }

    struct Labels: View {
        let model: Model

        var body: some View {
            VStack(alignment: .leading, spacing: 0) {
                ForEach(0..<20) { row in
                    HStack(spacing: 2) {
                        ForEach(0..<10) { column in
                            Text(10 * row + column == model.changed ? "changed" : "\(column)").background(.yellow)
                        }
                    }
                }
            }
            .offset(x: model.offset)
        }
    }

    let model = Model()

    func window(_ content: @escaping () -> some View) throws -> TestWindow {
        try TestWindow(width: 300, height: 400, content: content)
    }

    @Test func rowsThatStayTheSameAreNotRecordedAgain() throws {
        let window = try window { Labels(model: model) }
        for label in [51, 52] { _ = window.work { model.changed = label } }
        let before = LayoutWork.itemsRecorded
        _ = window.work { model.changed = 53 }
        // One row of ten labels, each with its background.
        #expect(LayoutWork.itemsRecorded - before == 20)
    }

    @Test func keptRowsFollowEveryChange() throws {
        let kept = try window { Labels(model: model) }
        let steps: [(Int, CGFloat)] = [(5, 0), (6, 0), (7, 0), (150, 0), (150, 9), (3, 9), (4, 9), (-1, 0)]
        for step in steps {
            (model.changed, model.offset) = step
            #expect(try kept.snapshot() == window { Labels(model: model) }.snapshot())
        }
    }

    @Test func keptBackgroundsReachOverASafeAreaThatAppears() throws {
        func content() -> some View {
            Labels(model: model).safeAreaPadding(.top, model.inset).padding(.top, 30 - model.inset)
                .frame(maxHeight: .infinity, alignment: .top)
        }
        let kept = try window(content)
        for label in [151, 152, 153] { _ = kept.work { model.changed = label } }
        model.inset = 20
        #expect(try kept.snapshot() == window(content).snapshot())
    }

    @Test func anAnimationMakesNoFrameBeforeTheMonitorNeedsOne() throws {
        let window = try window { Text("moving").offset(x: model.offset) }
        window.session.graph.clock.frameInterval = 1.0 / 60
        _ = window.work { withAnimation(.linear(duration: 0.1)) { model.offset = 100 } }
        let before = LayoutWork.itemsRecorded
        for _ in 0..<20 { try window.advance(by: .milliseconds(1)) }
        #expect(LayoutWork.itemsRecorded - before == 1)
    }
}
