package import CXft
package import CasementGraphics

/// One font at one pixel size, opened by Xft.
package final class XftFace: FontFace {
    package let font: UnsafeMutablePointer<XftFont>

    package init(font: UnsafeMutablePointer<XftFont>) {
        self.font = font
    }
}
