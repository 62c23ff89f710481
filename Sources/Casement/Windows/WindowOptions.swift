import CasementX11

/// What scene modifiers say about a window.
package struct WindowOptions: Equatable, EnvironmentKey {
    package static var defaultValue: WindowOptions { WindowOptions() }

    package var defaultSize: CGSize = CGSize(width: 900, height: 450)
    /// Without a size of its own, a window that follows its content's size opens at the content's ideal one.
    var hasOwnSize: Bool = false
    var resizability: WindowResizability = .automatic
    var opensAtIdealSize: Bool { resizability.followsMaximum && !hasOwnSize }
    /// With `leading` as the left.
    package var safeArea: EdgeInsets = EdgeInsets()
    /// A window that is not on the desktop is never shown, and has exactly the size and the safe area that it is given.
    package var isOnDesktop: Bool = true
    /// Has a window that is not on the desktop take its size from its content as if it were.
    package var imitatesDesktop: Bool = false

    var hasExactSize: Bool { !isOnDesktop && !imitatesDesktop }

    package init() {}
}

extension EnvironmentValues {
    package var windowOptions: WindowOptions {
        get { self[WindowOptions.self] }
        set { self[WindowOptions.self] = newValue }
    }
}

extension EdgeInsets {
    /// The insets that `CASEMENT_SAFE_AREA` gives every window.
    static let ofDisplay: EdgeInsets = {
        guard let text = environmentValue("CASEMENT_SAFE_AREA") else { return EdgeInsets() }
        let fields = text.split(separator: ",", omittingEmptySubsequences: false)
        let lengths = fields.compactMap { Double($0.filter { !$0.isWhitespace }) }.filter { $0 >= 0 && $0.isFinite }
        guard fields.count == 4, lengths.count == 4 else {
            Diagnostics.report(
                "CASEMENT_SAFE_AREA is \"\(text)\" but must be four lengths, top,left,bottom,right; it is ignored")
            return EdgeInsets()
        }
        return EdgeInsets(top: lengths[0], leading: lengths[1], bottom: lengths[2], trailing: lengths[3])
    }()

    init(_ pixels: WorkAreaInsets, scale: CGFloat) {
        self.init(
            top: CGFloat(pixels.top) / scale, leading: CGFloat(pixels.left) / scale,
            bottom: CGFloat(pixels.bottom) / scale,
            trailing: CGFloat(pixels.right) / scale)
    }

    /// Insets that clear both.
    func union(_ other: EdgeInsets) -> EdgeInsets {
        Edge.allCases.reduce(into: self) { $0[$1] = max($0[$1], other[$1]) }
    }
}
