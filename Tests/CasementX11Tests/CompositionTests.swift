import CXft
import CasementGraphics
import Testing

@testable import CasementX11

struct CompositionTests {
    @Test func preeditSurvivesOffsetsThatAreOutOfRange() {
        var composition = Composition()
        func draw(_ text: String, replacing range: Range<Int32>, caret: Int32, feedback: [Int]) {
            var (wide, feedback) = (text.unicodeScalars.map { wchar_t($0.value) }, feedback.map { XIMFeedback($0) })
            wide.withUnsafeMutableBufferPointer { wide in
                feedback.withUnsafeMutableBufferPointer { feedback in
                    var text = XIMText(
                        length: UInt16(wide.count), feedback: feedback.baseAddress, encoding_is_wchar: True,
                        string: .init(wide_char: wide.baseAddress))
                    withUnsafeMutablePointer(to: &text) {
                        composition.apply(
                            XIMPreeditDrawCallbackStruct(
                                caret: caret, chg_first: range.lowerBound, chg_length: Int32(range.count), text: $0))
                    }
                }
            }
        }
        draw("かな", replacing: 0..<0, caret: 2, feedback: [0, 0])
        draw("名", replacing: 1..<99, caret: 99, feedback: [XIMReverse])
        #expect(composition.preedit == Preedit(text: "か名", caret: 6, highlight: 3..<6))
    }
}
