import CasementTesting
import Synchronization
import Testing

/// Speed, guarded by counting.
@MainActor struct WorkTests {
    final class Tally: Sendable {
        private let names = Mutex([Int]())

        func add(_ name: Int) { names.withLock { $0.append(name) } }

        func take() -> [Int] {
            names.withLock { names in
                defer { names = [] }
                return names
            }
        }
    }

    /// A flexible leaf that says when it is measured. The engine knows nothing of its limits, so it must be probed.
    struct Probe: Layout {
        let name: Int
        var height: CGFloat?
        let tally: Tally

        func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) -> CGSize {
            tally.add(name)
            return CGSize(width: height ?? proposal.width ?? 10, height: height ?? proposal.height ?? 10)
        }

        func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) {}
    }

    @Observable final class Model {
        var side: CGFloat = 10
        var color = Color.red
        var label = "a"
    }

    func nest(_ depth: Int, leaf: some View) -> AnyView {
        if depth == 0 { return AnyView(leaf) }
        let inner = nest(depth - 1, leaf: leaf)
        return depth.isMultiple(of: 2)
            ? AnyView(
                HStack(spacing: 1) {
                    leaf
                    inner
                })
            : AnyView(
                VStack(spacing: 1) {
                    leaf
                    inner
                })
    }

    /// A view at depth d is proposed one of O(d) lengths on each axis, so all of them are measured O(depth³) times.
    @Test(arguments: [5, 10, 20, 30]) func alternatingStacksStayPolynomial(depth: Int) throws {
        let tally = Tally()
        _ = try TestWindow(width: 1000, height: 1000) { nest(depth, leaf: Probe(name: 0, tally: tally) {}) }
        #expect(tally.take().count <= 30 + depth * depth * depth)
    }

    @Test(arguments: [10, 30]) func alternatingStacksOfTextStayPolynomial(depth: Int) throws {
        let window = try TestWindow(width: 1000, height: 1000) { nest(depth, leaf: Text("some words that can wrap")) }
        #expect(try window.work { try window.resize(width: 900, height: 950) }.measurements <= depth * depth * depth)
    }

    @Test func alternatingStacksOfColoursAreMeasuredOnceEach() throws {
        let window = try TestWindow(width: 1000, height: 1000) { nest(30, leaf: Color.red) }
        #expect(try window.work { try window.resize(width: 900, height: 950) }.measurements <= 31)
    }

    struct Cell: View {
        let name: Int
        let model: Model
        let tally: Tally

        var body: some View { Probe(name: name, height: name == 5050 ? model.side : 10, tally: tally) {} }
    }

    @Test func changingOneLeafOfTenThousandMeasuresOnlyItsPathAndMovedSiblings() throws {
        let (model, tally) = (Model(), Tally())
        let window = try TestWindow(width: 1500, height: 300) {
            ScrollView {
                VStack(spacing: 0) {
                    ForEach(0..<100) { row in
                        HStack(spacing: 0) {
                            ForEach(0..<100) { Cell(name: row * 100 + $0, model: model, tally: tally) }
                        }
                    }
                }
            }
        }
        _ = tally.take()
        let work = window.work { model.side = 5 }
        #expect(work.bodies == 1)
        // The row's width changes what the rest of its cells are offered; the other rows keep their proposals.
        #expect(tally.take().allSatisfy { $0 / 100 == 50 })
        #expect(work.measurements < 400)
    }

    struct Swatch: View {
        let model: Model

        var body: some View { model.color.frame(width: 20, height: 20) }
    }

    @Test func aColourChangeMeasuresNothingAndPaintsOnlyItself() throws {
        let model = Model()
        let window = try TestWindow(width: 400, height: 400) {
            VStack {
                Swatch(model: model)
                ForEach(0..<10) { Text("Row \($0)") }
            }
        }
        #expect(window.work { model.color = .blue } == TestWindow.Work(bodies: 1, measurements: 0, pixelsPainted: 400))
    }

    @Test func anInheritedColourChangeMeasuresNothing() throws {
        let model = Model()
        let window = try TestWindow(width: 400, height: 400) {
            VStack { ForEach(0..<10) { Text("Row \($0)") } }.foregroundColor(model.color)
        }
        let work = window.work { model.color = .blue }
        #expect(work.measurements == 0 && work.pixelsPainted > 0)
    }

    struct Line: View {
        let text: String

        var body: some View { Text(text).frame(width: 100, height: 20) }
    }

    @Test func aChildWithEqualInputsDoesNotRun() throws {
        let model = Model()
        let window = try TestWindow(width: 400, height: 400, font: .boxes) {
            VStack {
                Line(text: model.label)
                Line(text: String(repeating: "long enough to be on the heap", count: 2))
            }
            .boxes()
        }
        let work = window.work { model.label = "b" }
        #expect(work.bodies == 2)
        #expect(work.pixelsPainted <= 20 * 20)
    }

    @Test func aScrollPaintsOnlyTheNewStripAndTheBar() throws {
        let window = try TestWindow(width: 400, height: 600) {
            ScrollView {
                VStack {
                    ForEach(0..<200) { Text("Row \($0) of many, each with a few words").frame(maxWidth: .infinity) }
                }
            }
        }
        let work = try window.work { try window.scroll(y: 60) }
        #expect(work.bodies == 0 && work.measurements == 0)
        #expect(work.pixelsPainted <= 400 * 100 + 12 * 600)
    }
}
