import Testing

@testable import CasementTesting

/// Checks what is said of a negative number, which is a mistake in some parameters and has a meaning in others.
struct NamingTrial: Trial {
    func run() throws {
        for (name, use) in Self.mistakes {
            let messages = try messages(from: use, given: [-2, -3, .nan])
            let isNamed = messages.map { $0.hasPrefix("in Inner (inside Outer): ") && $0.contains(name) }
            #expect(isNamed == [true], "\(name): \(messages)")
        }
        for use in Self.idioms { #expect(try messages(from: use, given: [-2, -300]) == []) }
    }

    private typealias Use = @MainActor (CGFloat) -> any View

    @MainActor private static let mistakes: [(name: String, use: Use)] = [
        ("frame's width", { Color.red.frame(width: $0) }),
        ("frame's maxHeight", { Color.red.frame(maxHeight: $0) }),
        ("aspectRatio", { Color.red.aspectRatio($0, contentMode: .fit) }),
        ("opacity", { Color.red.opacity($0) }),
        ("Color's component", { Color(white: $0) }),
        ("Color's opacity", { Color(white: 1, opacity: $0) }),
        ("border's width", { Color.red.border(.blue, width: $0) }),
        ("lineWidth", { Circle().strokeBorder(lineWidth: $0) }),
        ("corner's radius", { Color.red.cornerRadius($0) }),
        ("blur's radius", { Color.red.blur(radius: $0) }),
        ("shadow's radius", { Color.red.shadow(radius: $0) }),
        ("font's size", { Text("a").font(.system(size: $0)) }),
        ("lineLimit", { Text("a").lineLimit($0.count) }),
        ("duration", { Color.red.animation(.linear(duration: $0), value: 1) }),
        ("mass", { Color.red.animation(.interpolatingSpring(mass: $0, stiffness: 1, damping: 1), value: 1) }),
        ("GridItem's size", { LazyVGrid(columns: [GridItem(.fixed($0))]) { Text("a") } }),
        ("Slider's step", { Slider(value: .constant(0.0), step: Double($0)) }),
        ("ProgressView's total", { ProgressView(value: 0, total: $0) }),
        ("frame's height", { x in GeometryReader { _ in Color.red.frame(height: x) } }),
        ("frame's height", { x in List(0..<9) { _ in Color.red.frame(height: x) } }),
        ("lineWidth", { x in Canvas { context, _ in context.stroke(Path(), with: .foreground, lineWidth: x) } }),
    ]

    @MainActor private static let idioms: [Use] = [
        { Color.red.padding($0).offset(x: $0).position(x: $0).zIndex($0).layoutPriority($0) },
        { Color.red.scaleEffect($0).rotationEffect(.degrees($0)).shadow(radius: 0, x: $0).brightness($0) },
        { x in HStack(spacing: x) { Text("a").kerning(x).lineSpacing(x).baselineOffset(x) } },
        { Circle().inset(by: $0).stroke(style: StrokeStyle(dash: [1], dashPhase: $0)) },
        { Color.red.animation(.spring(bounce: -1).delay($0).repeatCount(.max), value: 1) },
        { _ in Color.red.opacity(-0.2).opacity(1.2).cornerRadius(.infinity).zIndex(.infinity) },
        { _ in Color.red.frame(maxWidth: .infinity, maxHeight: .greatestFiniteMagnitude).frame(width: 0) },
        { _ in Text("a").lineLimit(.max).onLongPressGesture(minimumDuration: .infinity, maximumDistance: .infinity) {}
        },
        { _ in ProgressView(value: 2e12, total: 4e12) },
    ]

    @MainActor private func messages(from use: @escaping Use, given values: [CGFloat]) throws -> [String] {
        for value in values {
            _ = try TestWindow(width: 100, height: 100) { Outer(inner: Inner(use: use, value: value)) }.snapshot()
        }
        return Diagnostics.takeMessages()
    }

    private struct Outer: View {
        let inner: Inner

        var body: some View { VStack { inner } }
    }

    private struct Inner: View {
        let use: Use
        let value: CGFloat

        var body: some View { AnyView(use(value)) }
    }
}
