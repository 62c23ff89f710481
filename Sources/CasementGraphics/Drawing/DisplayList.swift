/// Everything that one frame of a window shows, back to front, in device pixels.
package struct DisplayList: Equatable {
    /// Says that much of what is inside `viewport` has moved by `shift` since the previous list.
    ///
    /// A painter may use it to copy pixels instead of drawing them. It never changes the picture.
    package struct Scroll: Equatable {
        package var viewport: PixelRect
        package var shift: PixelPoint

        package init(viewport: PixelRect, shift: PixelPoint) {
            self.viewport = viewport
            self.shift = shift
        }
    }

    /// The opaque colour under all items.
    package var background: RGBA
    package var items: [DrawItem]
    package var scrolls: [Scroll]

    package init(background: RGBA, items: [DrawItem] = [], scrolls: [Scroll] = []) {
        self.background = background
        self.items = items
        self.scrolls = scrolls
    }
}

/// One thing to draw. Equal items give equal pixels.
package struct DrawItem: Equatable {
    /// Coordinates inside a content are relative to the origin of the item's frame, so moving it changes nothing here.
    package enum Content: Equatable {
        /// The frame, filled; or with a positive `border`, a ring that many pixels thick inside its edge.
        case box(RGBA, cornerRadius: Float, border: Int32)
        case path(PathDrawing)
        /// Glyphs and their lines. A run of span `n` takes `colors[n]`, or the last colour if there is none.
        case text(TextLayout, colors: [RGBA])
        /// A picture stretched over the frame. With a tint, only its alpha is used.
        case image(Bitmap, tint: RGBA?, isSmooth: Bool)
        case layer(Layer)
        /// Stands for its items. It occurs only at the top of a list, with its frame at the window's origin.
        case group(ItemGroup)
    }

    package var frame: PixelRect
    /// Where the item may change pixels: its ink, cut by every rectangular clip. Painters clip to it.
    package var bounds: PixelRect
    package var content: Content

    package init(frame: PixelRect, bounds: PixelRect, content: Content) {
        self.frame = frame
        self.bounds = bounds
        self.content = content
    }
}

/// A filled or traced path.
package final class PathDrawing: Equatable {
    package enum Style: Equatable, Sendable {
        case fill(FillStyle)
        case stroke(StrokeStyle)
    }

    package let path: Path
    package let style: Style
    package let paint: Paint
    /// From the coordinates of the path, its style and its paint to pixels.
    package let transform: CGAffineTransform
    /// The pixels that it may touch.
    package let ink: PixelRect

    package init(_ path: Path, style: Style, paint: Paint, transform: CGAffineTransform) {
        self.path = path
        self.style = style
        self.paint = paint
        self.transform = transform
        var reach: CGFloat = 0
        if case .stroke(let stroke) = style {
            // A square cap reaches √2 half-widths, and a mitre as many as its limit.
            reach = abs(stroke.lineWidth) / 2 * max(1.5, stroke.lineJoin == .miter ? stroke.miterLimit : 0)
        }
        let box = path.controlBounds
        ink = box.isNull ? .zero : PixelRect(covering: box.insetBy(dx: -reach, dy: -reach).applying(transform))
    }

    package static func == (left: PathDrawing, right: PathDrawing) -> Bool {
        left === right
            || (left.transform == right.transform && left.paint == right.paint && left.style == right.style
                && left.path == right.path)
    }
}

/// Items that are drawn together and then given one effect.
package final class Layer: Equatable {
    package enum Effect: Equatable {
        case opacity(Float)
        /// Keeps what is inside the layer's frame with its corners rounded.
        case roundedClip(cornerRadius: Float)
        /// Keeps what the mask covers, by its alpha.
        case mask([DrawItem])
        case transform(ProjectionTransform)
        /// Draws the items over their own silhouette. The blur is Gaussian with standard deviation `sigma`.
        case shadow(RGBA, sigma: Float, offset: PixelPoint)
        case blur(sigma: Float)
        /// Four rows (red, green, blue, alpha) of five factors (the same and a constant), on straight colour.
        case colorMatrix([Float])
        case blend(BlendMode)

        /// The widest blur, in pixels.
        package static let sigmaLimit: Float = 256

        /// How many pixels a blur with this standard deviation spreads.
        package static func spread(sigma: Float) -> Int { PixelRect.integer(CGFloat(sigma * 3).rounded(.up)) }
    }

    package let effect: Effect
    package let items: [DrawItem]

    package init(_ effect: Effect, items: [DrawItem]) {
        self.effect = effect
        self.items = items
    }

    package static func == (left: Layer, right: Layer) -> Bool {
        left === right || (left.effect == right.effect && left.items == right.items)
    }
}

/// Items of the window that have stayed the same from one frame to the next. Equal only if the same object.
package final class ItemGroup: Equatable {
    /// None of them is a group.
    package let items: [DrawItem]
    /// Covers every item.
    package let bounds: PixelRect

    package init(_ items: [DrawItem]) {
        self.items = items
        bounds = items.reduce(.zero) { $0.union($1.bounds) }
    }

    package static func == (left: ItemGroup, right: ItemGroup) -> Bool { left === right }
}
