import CasementTesting
import Testing

extension View {
    func named(_ identifier: String) -> some View { accessibilityIdentifier(identifier) }

    /// The box font: at size 10 every character is 10 wide and a line is 10 tall, with its baseline at 8.
    func boxes(_ size: CGFloat = 10) -> some View { font(.system(size: size)) }
}

/// Expects each named view to have exactly the frame `[x, y, width, height]`; nil is not checked.
@MainActor func check<Content: View>(
    width: CGFloat, height: CGFloat, scale: CGFloat = 1, frames: [String: [CGFloat?]],
    sourceLocation: SourceLocation = #_sourceLocation, @ViewBuilder content: @escaping () -> Content
) throws {
    let window = try TestWindow(width: width, height: height, scale: scale, font: .boxes) { content().boxes() }
    try window.expect(frames, sourceLocation: sourceLocation)
}

extension TestWindow {
    func expect(_ frames: [String: [CGFloat?]], sourceLocation: SourceLocation = #_sourceLocation) throws {
        for (name, expected) in frames {
            let frame = try frame(of: name)
            let actual = [frame.minX, frame.minY, frame.width, frame.height]
            // Thirds of a point are written to a few places, and differ from the next pixel by far more.
            let matches = zip(actual, expected).allSatisfy { abs($0 - ($1 ?? $0)) < 0.001 }
            #expect(matches, "\(name) is \(actual), not \(expected.map { $0 ?? .nan })", sourceLocation: sourceLocation)
        }
    }
}
