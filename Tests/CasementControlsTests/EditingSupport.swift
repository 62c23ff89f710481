import CXft
import CasementGraphics
import CasementHeadless
import CasementText
import Testing

@testable import CasementControls

/// The real engine with the box font, which counts what it is asked to shape.
final class CountingEngine: TextEngine {
    @MainActor private static var shared: XftTextEngine?

    private let base: XftTextEngine
    var bytesShaped = 0

    @MainActor init() throws {
        base =
            try Self.shared
            ?? XftTextEngine(
                display: #require(XOpenDisplay(try HeadlessServer.displayName())), screen: 0, settings: .boxes)
        Self.shared = base
    }

    func metrics(of font: FontRequest) -> FontMetrics { base.metrics(of: font) }

    func expect(_ spans: [TextSpan], isRightToLeft: Bool) -> any ExpectedText {
        base.expect(spans, isRightToLeft: isRightToLeft)
    }

    func shape(_ spans: [TextSpan], isRightToLeft: Bool) -> any ShapedText {
        bytesShaped += spans.reduce(0) { $0 + $1.string.utf8.count }
        return base.shape(spans, isRightToLeft: isRightToLeft)
    }
}

extension EditableText {
    /// Every character is 10 by 10, and `columns` of them fit beside the caret.
    @MainActor convenience init(
        _ text: String, _ mode: Mode = .multiline, columns: Int = 20, engine: CountingEngine? = nil
    ) throws {
        var appearance = EditorAppearance(font: FontRequest(pixelSize: 10))
        appearance.width = columns * 10 + 1
        self.init(text, mode: mode, engine: try engine ?? CountingEngine(), appearance: appearance)
    }

    func put(caretAt offset: Int) { select(EditorSelection(caret: TextPosition(offset))) }

    func type(_ keys: String) {
        for key in keys { perform(.type(String(key))) }
    }

    /// The caret's offset after each of `count` moves.
    func stops(_ motion: TextMotion, count: Int) -> [Int] {
        (0..<count).map { _ in
            perform(.move(motion))
            return selection.caret.offset
        }
    }

    /// The text after each step that can be undone.
    func undoAll() -> [String] {
        var texts: [String] = []
        while canUndo, perform(.undo) { texts.append(text) }
        return texts
    }
}

let screen = PixelRect(width: 201, height: 100)
