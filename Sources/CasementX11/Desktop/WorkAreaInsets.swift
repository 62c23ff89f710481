internal import CXft
import CasementGraphics

/// How far the desktop's panels reach over each edge of a window, in pixels.
package struct WorkAreaInsets: Equatable, Sendable {
    package var top: Int = 0
    package var left: Int = 0
    package var bottom: Int = 0
    package var right: Int = 0

    package static var zero: WorkAreaInsets { WorkAreaInsets() }
}

extension XWindow {
    /// Only a window that covers a whole monitor has insets, so a smaller one is answered without asking the server.
    func measureWorkAreaInsets() -> WorkAreaInsets {
        let workArea = connection.monitors.workArea
        guard !workArea.isEmpty else { return .zero }
        let candidates = connection.monitors.all.map(\.frame).filter { $0.width <= width && $0.height <= height }
        guard !candidates.isEmpty else { return .zero }

        let origin = readOrigin()
        let frame = PixelRect(x: origin.x, y: origin.y, width: width, height: height)
        let free = candidates.filter(frame.contains).reduce(PixelRect.zero) { $0.union($1) }.intersection(workArea)
        guard !free.isEmpty else { return .zero }
        // Other windows do not watch their state, or the user time of each click and key would wake them.
        selectedEvents |= PropertyChangeMask
        guard !isFullScreen else { return .zero }
        return WorkAreaInsets(
            top: free.minY - frame.minY, left: free.minX - frame.minX,
            bottom: frame.maxY - free.maxY, right: frame.maxX - free.maxX)
    }

    private var isFullScreen: Bool {
        server.words(ofProperty: server.atoms[.state], of: id).contains(server.atoms[.fullScreenState])
    }
}
