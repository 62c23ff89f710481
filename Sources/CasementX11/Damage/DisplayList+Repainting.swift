import CasementGraphics

extension DisplayList {
    /// What a window that shows `old` must paint to show this list. Pixels that scrolling copies are not included.
    package func repaintedAreas(since old: DisplayList, in bounds: PixelRect) -> [PixelRect] {
        FramePlan(from: old, to: self, kept: bounds, bounds: bounds).damage.rects
    }
}
