/// A view that takes the room offered and has a closure draw in it.
///
/// The closure runs again when the size changes, or any state that it reads; not when the canvas only moves.
public struct Canvas {
    public var renderer: (inout GraphicsContext, CGSize) -> Void

    /// The arguments before `renderer` are hints for Metal.
    public init(
        opaque: Bool = false, colorMode: ColorRenderingMode = .nonLinear, rendersAsynchronously: Bool = false,
        renderer: @escaping (inout GraphicsContext, CGSize) -> Void
    ) {
        self.renderer = renderer
    }
}

extension Canvas: _PrimitiveView, LeafView {
    public func _element(at site: _Site) -> _Element { leafElement(at: site) }
    package func makeNode(in environment: EnvironmentValues) -> CanvasNode { CanvasNode() }

    package func update(_ node: CanvasNode, in element: _Element) {
        node.render = { [weak element, environment = element.environment] recorder, frame in
            var context = GraphicsContext(environment: environment, frame: frame)
            let size = frame.points(scale: recorder.scale).size
            if let element { element.tracking { renderer(&context, size) } } else { renderer(&context, size) }
            context.drawing.record(in: &recorder, frame: frame)
        }
    }
}

/// What has been drawn with a graphics context and its copies.
final class CanvasDrawing {
    typealias Step = (inout Recorder) -> Void

    var steps: [Step] = []
    var hasBlending: Bool = false

    func record(in recorder: inout Recorder, frame: PixelRect) {
        func replay(_ recorder: inout Recorder) {
            for step in steps { step(&recorder) }
        }
        // Blend modes must see only what the canvas itself has drawn.
        if hasBlending { recorder.addFiltered(.group, frame: frame, replay) } else { replay(&recorder) }
    }
}
