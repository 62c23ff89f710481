import CasementX11

/// Draws a view into a picture, without showing it. It needs an X server, as a window does.
@MainActor public final class ImageRenderer<Content: View> {
    public var content: Content
    /// What the view is offered. An unspecified axis gets the view's ideal length.
    public var proposedSize: ProposedViewSize = .unspecified
    /// Pixels to the point.
    public var scale: CGFloat = 1
    /// Whether the picture is drawn over black instead of being clear where the view draws nothing.
    public var isOpaque: Bool = false

    public init(content: Content) { self.content = content }

    /// Nil if the view has no area. It is also nil, with a message, if it is too large or there is no X server.
    public var cgImage: CGImage? {
        guard scale > 0, let session = Session.offscreen() else { return nil }
        session.traits.surface.scale = scale
        var options = WindowOptions()
        options.isOnDesktop = false
        let host = session.openWindow(options)
        session.mount(
            SurfaceView(
                host.surface,
                content: content.fixedSize(horizontal: proposedSize.width == nil, vertical: proposedSize.height == nil))
        )
        defer { session.unmount() }
        session.graph.update()

        let size = host.surface.root.windowSize(fitting: proposedSize)
        guard size.width > 0, size.height > 0 else { return nil }
        guard max(size.width, size.height) * scale <= CGFloat(XWindow.sideLimits.upperBound),
            size.width * size.height * scale * scale <= CGFloat(Bitmap.pixelLimit)
        else {
            Diagnostics.report(
                "ImageRenderer cannot draw more than \(XWindow.sideLimits.upperBound) pixels a side, "
                    + "or \(Bitmap.pixelLimit) in all.")
            return nil
        }
        host.resize(to: size)
        session.graph.update()
        func picture(over background: RGBA) -> Bitmap {
            host.window.present(host.surface.root.record(background: background))
            return host.window.snapshot()
        }
        let dark = picture(over: .black)
        return CGImage(dark.withAlpha(from: isOpaque ? dark : picture(over: .white)))
    }
}

extension Bitmap {
    /// A window has no alpha, but a drawing over black is premultiplied, and over white it is lighter by 1 − alpha.
    fileprivate func withAlpha(from light: Bitmap) -> Bitmap {
        let merged = zip(pixels, light.pixels).map { (dark: UInt32, light: UInt32) -> UInt32 in
            let clearness = Int(light >> 8 & 255) - Int(dark >> 8 & 255)
            let alpha = max(UInt32(255 - max(clearness, 0)), dark >> 16 & 255, dark >> 8 & 255, dark & 255)
            return alpha << 24 | dark & 0xFFFFFF
        }
        return Bitmap(width: width, height: height, pixels: merged)
    }
}

extension Session {
    /// A session beside the program's own, with the same fonts; or, in a program that has none, on `DISPLAY`.
    fileprivate static func offscreen() -> Session? {
        do {
            let connection = try latestDesktop?.connection ?? XConnection()
            var traits = latestDesktop?.traits ?? .ofDesktop(connection)
            traits.surface.colorScheme = .light
            return Session(connection: connection, clock: FrameClock(), traits: traits)
        } catch {
            Diagnostics.report("\(error)")
            return nil
        }
    }
}
