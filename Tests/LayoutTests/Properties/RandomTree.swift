import CasementTesting
import TestSupport

/// A description of a view tree that a test can change at random.
struct Blueprint: Identifiable, Equatable {
    enum Kind: CaseIterable {
        case color, box, spacer, divider, circle, text, empty
        case fixedFrame, flexibleFrame, padding, fixedSize, aspectRatio, offset, position, priority, guide
        case opacity, clip, border, zIndex, safePadding, ignoreSafeArea, backdrop, scroll, reader, relativeFrame, font
        case overlay, background, safeInset
        case row, column, layers, group, firstFit, grid, anyLayout, lazyColumn, lazyGrid

        static let leaves = Array(allCases.prefix(7))
        static let containers = Array(allCases.suffix(9))

        var childCount: ClosedRange<Int> {
            if Self.leaves.contains(self) { return 0...0 }
            if Self.containers.contains(self) { return 0...4 }
            return [.overlay, .background, .safeInset].contains(self) ? 2...2 : 1...1
        }
    }

    let id: Int
    var kind: Kind
    /// Picks the view's parameters.
    var variant: Int
    var children: [Blueprint]

    static func random(depth: Int, kinds: [Kind], using generator: inout SeededGenerator) -> Blueprint {
        let leaves = kinds.filter(Kind.leaves.contains)
        let branches = kinds.filter { !leaves.contains($0) } + [.row, .column, .row, .column]
        let kind = generator.pick(depth == 0 || generator.below(8) == 0 ? leaves : branches)
        let count = kind.childCount.lowerBound + generator.below(kind.childCount.count)
        return Blueprint(
            id: generator.below(1 << 40), kind: kind, variant: generator.below(1 << 20),
            children: (0..<count).map { _ in random(depth: depth - 1, kinds: kinds, using: &generator) })
    }

    /// Changes one view's parameters, or replaces, inserts, removes or reorders children.
    mutating func mutate(kinds: [Kind], using generator: inout SeededGenerator) {
        if !children.isEmpty, generator.below(3) > 0 {
            return children[generator.below(children.count)].mutate(kinds: kinds, using: &generator)
        }
        let new = Blueprint.random(depth: 2, kinds: kinds, using: &generator)
        switch generator.below(6) {
        case 0 where Kind.containers.contains(kind): children.insert(new, at: generator.below(children.count + 1))
        case 1 where Kind.containers.contains(kind) && !children.isEmpty:
            children.remove(at: generator.below(children.count))
        case 2 where children.count > 1: children.reverse()
        case 3 where !children.isEmpty: children[generator.below(children.count)] = new
        default: variant = generator.below(1 << 20)
        }
    }
}

/// The unrounded frames that the views of a tree have reported.
@MainActor final class FrameLog {
    struct Entry: Equatable {
        let id: Int
        var frame: CGRect
    }

    /// By instance, since an overlay on a group shows one blueprint several times.
    var entries: [UUID: Entry] = [:]

    /// Whether `other` has the same views, each where `transform` takes its frame here.
    func matches(_ other: FrameLog, transform: (CGRect) -> CGRect = { $0 }) -> Bool {
        func numbers(_ rect: CGRect) -> [CGFloat] { [rect.minX, rect.minY, rect.width, rect.height] }
        return entries.count == other.entries.count
            && entries.values.allSatisfy { entry in
                other.entries.values.contains {
                    $0.id == entry.id
                        && zip(numbers($0.frame), numbers(transform(entry.frame))).allSatisfy { abs($0 - $1) < 1e-6 }
                }
            }
    }
}

/// Shows a blueprint. Transposed, it swaps every horizontal thing for a vertical one.
struct BlueprintView: View {
    let plan: Blueprint
    var isTransposed = false
    let log: FrameLog
    @State private var instance = UUID()

    var body: some View {
        if Blueprint.Kind.leaves.contains(plan.kind) {
            content
                .onGeometryChange(for: FrameLog.Entry?.self) {
                    FrameLog.Entry(id: plan.id, frame: $0.frame(in: .global))
                } action: {
                    log.entries[instance] = $0
                }
                .onDisappear { log.entries[instance] = nil }
        } else {
            content
        }
    }

    private func choose<T>(_ choices: [T], _ salt: Int = 0) -> T {
        var generator = SeededGenerator(plan.variant * 16 + salt)
        return generator.pick(choices)
    }

    private func length(_ salt: Int) -> CGFloat { choose([0, 7, 12.5, 20, 33, 48, 90.25], salt) }
    private func optionalLength(_ salt: Int) -> CGFloat? { choose([nil, length(salt + 8)], salt) }
    private func swapped<T>(_ pair: (T, T)) -> (T, T) { isTransposed ? (pair.1, pair.0) : pair }
    private func child(_ index: Int = 0) -> BlueprintView {
        BlueprintView(plan: plan.children[index], isTransposed: isTransposed, log: log)
    }
    private var children: some View {
        ForEach(plan.children) { BlueprintView(plan: $0, isTransposed: isTransposed, log: log) }
    }
    private var color: Color { choose([.red, .blue, .green, .orange.opacity(0.5), .purple], 1) }
    private var gap: CGFloat? { choose([nil, nil, 0, 3, 10.5], 2) }

    private var alignment: Alignment {
        let (x, y) = swapped((choose([0, 1, 2], 3), choose([0, 1, 2], 4)))
        return Alignment(horizontal: [.leading, .center, .trailing][x], vertical: [.top, .center, .bottom][y])
    }

    private var insets: EdgeInsets {
        let (top, leading) = swapped((length(0) / 4, length(1) / 4))
        let (bottom, trailing) = swapped((length(2) / 4, length(3) / 4))
        return EdgeInsets(top: top, leading: leading, bottom: bottom, trailing: trailing)
    }

    private var content: AnyView {
        let (x, y) = swapped((length(0), length(1)))
        switch plan.kind {
        case .color: return AnyView(color)
        case .box: return AnyView(color.frame(width: x, height: y))
        case .spacer: return AnyView(Spacer(minLength: optionalLength(0)))
        case .divider: return AnyView(Divider())
        case .circle: return AnyView(Circle().fill(color))
        case .text:
            let text = choose(["Hi", "one two three four five", "unbreakableword", "two\nlines", ""])
            return AnyView(Text(text).foregroundColor(color).lineLimit(choose([nil, 1, 2], 5)))
        case .empty: return AnyView(EmptyView())
        case .fixedFrame:
            let (width, height) = swapped((optionalLength(0), optionalLength(1)))
            return AnyView(child().frame(width: width, height: height, alignment: alignment))
        case .flexibleFrame:
            let least = swapped((optionalLength(0), optionalLength(1)))
            let most = swapped(
                (choose([nil, 60, .infinity], 5), choose([nil, 60, .infinity], 6)) as (CGFloat?, CGFloat?))
            return AnyView(
                child().frame(
                    minWidth: least.0, maxWidth: most.0, minHeight: least.1, maxHeight: most.1, alignment: alignment))
        case .padding: return AnyView(child().padding(insets))
        case .fixedSize:
            let (horizontal, vertical) = swapped((choose([true, false]), choose([true, false], 1)))
            return AnyView(child().fixedSize(horizontal: horizontal, vertical: vertical))
        case .aspectRatio: return AnyView(child().aspectRatio(swapped((2, 0.5)).0, contentMode: .fit))
        case .offset: return AnyView(child().offset(x: x / 3, y: y / 3))
        case .position: return AnyView(child().position(x: x, y: y))
        case .priority: return AnyView(child().layoutPriority(choose([-1, 1, 2])))
        case .guide:
            return AnyView(
                child().alignmentGuide(alignment.horizontal) { $0.width / 2 + x / 4 }.alignmentGuide(alignment.vertical)
                { $0.height / 2 + y / 4 })
        case .opacity: return AnyView(child().opacity(choose([0, 0.5, 1])))
        case .clip: return AnyView(child().cornerRadius(choose([0, 6])))
        case .border: return AnyView(child().border(color, width: choose([1, 2], 2)))
        case .zIndex: return AnyView(child().zIndex(choose([-1, 0, 1])))
        case .safePadding: return AnyView(child().safeAreaPadding(insets))
        case .ignoreSafeArea: return AnyView(child().ignoresSafeArea())
        case .backdrop: return AnyView(child().background(color))
        case .scroll:
            return AnyView(
                ScrollView(choose([swapped((.vertical, .horizontal)).0, [.vertical, .horizontal]])) { child() })
        case .reader:
            return AnyView(
                GeometryReader { proxy in child().frame(width: proxy.size.width / 2, height: proxy.size.height / 2) })
        case .relativeFrame:
            return AnyView(child().containerRelativeFrame(swapped((.horizontal, .vertical)).0, count: 3, spacing: 0))
        case .font: return AnyView(child().boxes(choose([5, 10, 15])))
        case .overlay: return AnyView(child().overlay(alignment: alignment) { child(1) })
        case .background: return AnyView(child().background(alignment: alignment) { child(1) })
        case .safeInset:
            return isTransposed
                ? AnyView(child().safeAreaInset(edge: .leading, spacing: gap) { child(1) })
                : AnyView(child().safeAreaInset(edge: .top, spacing: gap) { child(1) })
        case .row, .column:
            return (plan.kind == .row) != isTransposed
                ? AnyView(HStack(alignment: alignment.vertical, spacing: gap) { children })
                : AnyView(VStack(alignment: alignment.horizontal, spacing: gap) { children })
        case .layers: return AnyView(ZStack(alignment: alignment) { children })
        case .group: return AnyView(children)
        case .firstFit: return AnyView(ViewThatFits { children })
        case .grid:
            return AnyView(
                Grid(alignment: alignment) {
                    GridRow { children }
                    GridRow { color.frame(width: x, height: y) }
                })
        case .anyLayout:
            let layout = choose([
                AnyLayout(HStackLayout(alignment: .firstTextBaseline)), AnyLayout(VStackLayout()),
                AnyLayout(ZStackLayout()),
            ])
            return AnyView(layout { children })
        case .lazyColumn: return AnyView(LazyVStack(alignment: alignment.horizontal, spacing: gap) { children })
        case .lazyGrid:
            return AnyView(LazyVGrid(columns: [GridItem(.adaptive(minimum: x + 10))], spacing: gap) { children })
        }
    }
}

extension Blueprint: CustomStringConvertible {
    var description: String {
        children.isEmpty ? "\(kind)" : "\(kind)(\(children.map(\.description).joined(separator: ", ")))"
    }
}
