import CasementGraphics
import Testing

struct ShrinkingTests {
    @Test func eachPixelIsTheMeanOfThoseItCovers() {
        let row: [UInt32] = [0x8000_0080, 0xFF00_0000, 0xFFFE_8040]
        let small = Bitmap(width: 3, height: 2, pixels: row + row).shrunk(toFit: 2)
        #expect((small.width, small.height) == (2, 1) && Array(small.pixels) == [0x8000_0080, 0xFF7F_4020])
    }
}
