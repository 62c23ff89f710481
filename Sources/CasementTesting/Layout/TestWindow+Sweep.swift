extension TestWindow {
    /// The texts that are truncated and the views that overflow, as the window is now.
    public var layoutFaults: [LayoutFault] {
        isOpen ? FaultSite.all(in: host.surface).map { $0.fault(in: host.surface) } : []
    }

    /// Shrinks a window round a view, and reports each truncated text and overflow with the size at which it begins.
    ///
    /// For each scale and direction the window narrows at its greatest height, then gets lower at its greatest width,
    /// and then lower at its least width. A fault is reported once for each scale and direction.
    ///
    /// - Parameter step: The points between the sizes tried. Where a fault appears, every point since the last is tried.
    public static func sweep(
        widths: ClosedRange<CGFloat>, heights: ClosedRange<CGFloat>, scales: [CGFloat] = [1, 1.5, 2],
        directions: [LayoutDirection] = [.leftToRight, .rightToLeft], step: Int = 10, font: Font = .dejaVuSans,
        @ViewBuilder content: @escaping () -> some View
    ) throws -> [LayoutFault] {
        guard step > 0, !scales.isEmpty, !directions.isEmpty else {
            throw TestFailure("A sweep needs a positive step, a scale and a direction.")
        }
        return try scales.flatMap { scale in
            try validate(CGSize(width: widths.lowerBound, height: heights.lowerBound), scale: scale)
            return try directions.flatMap { direction in
                let window = try TestWindow(
                    width: widths.upperBound, height: heights.upperBound, scale: scale, font: font, content: content)
                window.layoutDirection = direction
                func falling(_ range: ClosedRange<CGFloat>) -> [CGFloat] {
                    stride(from: range.upperBound, to: range.lowerBound, by: -1) + [range.lowerBound]
                }
                let paths =
                    [falling(widths).map { CGSize(width: $0, height: heights.upperBound) }]
                    + [widths.upperBound, widths.lowerBound].map { width in
                        falling(heights).map { CGSize(width: width, height: $0) }
                    }
                var known: Set<FaultSite.Key> = []
                return paths.flatMap { window.newFaults(along: $0, step: step, known: &known) }
            }
        }
    }

    private func newFaults(along sizes: [CGSize], step: Int, known: inout Set<FaultSite.Key>) -> [LayoutFault] {
        // Nothing is painted, since nobody looks.
        func sites(at size: CGSize) -> [FaultSite] {
            host.surface.size = size
            session.graph.update()
            return FaultSite.all(in: host.surface)
        }
        var faults: [LayoutFault] = []
        var start = 0
        for end in stride(from: 0, to: sizes.count - 1, by: step) + [sizes.count - 1] {
            defer { start = end + 1 }
            guard sites(at: sizes[end]).contains(where: { !known.contains($0.key) }) else { continue }
            for size in sizes[start...end] {
                faults += sites(at: size).filter { known.insert($0.key).inserted }.map { $0.fault(in: host.surface) }
            }
        }
        return faults
    }
}
