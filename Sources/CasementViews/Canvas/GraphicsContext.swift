/// What a `Canvas` draws with. A copy draws in the same canvas, but has its own transform, clip and other settings.
public struct GraphicsContext {
    public typealias BlendMode = CasementGraphics.BlendMode

    public struct ClipOptions: OptionSet, Sendable {
        public let rawValue: UInt32

        public init(rawValue: UInt32) { self.rawValue = rawValue }

        /// Keeps what is outside instead.
        public static let inverse: ClipOptions = ClipOptions(rawValue: 1)
    }

    /// A clip or a filter: it records a step in its own way.
    private typealias Treatment = (inout Recorder, CanvasDrawing.Step) -> Void

    public var opacity: Double = 1 {
        didSet { opacity.check("GraphicsContext's opacity", as: .fraction) }
    }
    public var blendMode: BlendMode = .normal
    public var transform: CGAffineTransform = .identity
    public let environment: EnvironmentValues

    let drawing: CanvasDrawing = CanvasDrawing()
    /// The canvas, in pixels.
    let frame: PixelRect
    /// The outermost first.
    private var treatments: [Treatment] = []
    private var clipBounds: PixelRect

    /// A rectangle round all that can still be drawn on, in the current coordinates.
    public var clipBoundingRect: CGRect {
        clipBounds.isEmpty ? .null : clipBounds.points().applying(toPixels.inverted())
    }

    private var toPixels: CGAffineTransform {
        transform.concatenating(CGAffineTransform(scaleX: environment.displayScale, y: environment.displayScale))
    }

    init(environment: EnvironmentValues, frame: PixelRect) {
        self.environment = environment
        self.frame = frame
        clipBounds = frame
    }

    // MARK: Transforms

    public mutating func translateBy(x: CGFloat, y: CGFloat) {
        transform = transform.translatedBy(x: x.checked("translateBy"), y: y.checked("translateBy"))
    }
    public mutating func scaleBy(x: CGFloat, y: CGFloat) {
        transform = transform.scaledBy(x: x.checked("scaleBy", else: 1), y: y.checked("scaleBy", else: 1))
    }
    public mutating func rotate(by angle: Angle) {
        transform = transform.rotated(by: angle.checked("rotate's angle").radians)
    }
    public mutating func concatenate(_ matrix: CGAffineTransform) {
        ProjectionTransform(matrix).check("an entry of concatenate's matrix")
        transform = matrix.concatenating(transform)
    }

    // MARK: Paths

    public func fill(_ path: Path, with shading: Shading, style: FillStyle = FillStyle()) {
        draw(path, style: .fill(style), with: shading)
    }

    public func stroke(_ path: Path, with shading: Shading, style: StrokeStyle) {
        draw(path, style: .stroke(style), with: shading)
    }

    public func stroke(_ path: Path, with shading: Shading, lineWidth: CGFloat = 1) {
        stroke(path, with: shading, style: StrokeStyle(lineWidth: lineWidth))
    }

    private func draw(_ path: Path, style: PathDrawing.Style, with shading: Shading) {
        path.check()
        let paint = shading.paint(for: path, opacity: opacity, in: environment)
        add(opacity: 1) { [toPixels, frame] in
            $0.addPath(path, style: style, paint: paint, transform: toPixels, frame: frame)
        }
    }

    // MARK: Clips, filters and layers

    /// Limits what is drawn from now on to the inside of a path.
    public mutating func clip(to path: Path, style: FillStyle = FillStyle(), options: ClipOptions = ClipOptions()) {
        clipToLayer(options: options) { $0.fill(path, with: .color(.black), style: style) }
        guard options.isEmpty else { return }
        clipBounds = clipBounds.intersection(PixelRect(covering: path.applying(toPixels).boundingRect))
    }

    /// Limits what is drawn from now on to where `content` draws.
    public mutating func clipToLayer(
        opacity: Double = 1, options: ClipOptions = ClipOptions(), content: (inout GraphicsContext) throws -> Void
    ) rethrows {
        opacity.check("clipToLayer's opacity", as: .fraction)
        let (stencil, frame) = (try layer(content), frame)
        func mask(_ recorder: inout Recorder) {
            recorder.addFaded(opacity: opacity, frame: frame) { stencil.record(in: &$0, frame: frame) }
        }
        treatments.append { recorder, step in
            guard options.contains(.inverse) else { return recorder.addMasked(frame: frame, step, mask: mask) }
            recorder.addFiltered(.group, frame: frame) {
                step(&$0)
                $0.addFiltered(.blend(.destinationOut), frame: frame, mask)
            }
        }
    }

    /// Passes each thing that is drawn from now on through a filter.
    public mutating func addFilter(_ filter: Filter) {
        let (resolved, frame) = (filter.resolve(environment), frame)
        treatments.append { $0.addFiltered(resolved, frame: frame, $1) }
    }

    /// Draws several things on their own, and then as one with this context's opacity, blend mode, clip and filters.
    public func drawLayer(content: (inout GraphicsContext) throws -> Void) rethrows {
        let drawing = try layer(content)
        add(opacity: opacity) { [frame] in drawing.record(in: &$0, frame: frame) }
    }

    private func layer(_ content: (inout GraphicsContext) throws -> Void) rethrows -> CanvasDrawing {
        var inner = GraphicsContext(environment: environment, frame: frame)
        (inner.transform, inner.clipBounds) = (transform, clipBounds)
        let drawing = inner.drawing
        try content(&inner)
        return drawing
    }

    /// Adds a step to the drawing, with the context's settings as they are now.
    func add(opacity: Double, _ step: @escaping CanvasDrawing.Step) {
        var step = step
        if opacity != 1 { step = { [step, frame] in $0.addFaded(opacity: opacity, frame: frame, step) } }
        for treatment in treatments.reversed() { step = { [step] in treatment(&$0, step) } }
        if blendMode != .normal {
            drawing.hasBlending = true
            step = { [step, blendMode, frame] in $0.addFiltered(.blend(blendMode), frame: frame, step) }
        }
        drawing.steps.append(step)
    }
}
