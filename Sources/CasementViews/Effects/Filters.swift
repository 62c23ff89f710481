/// The colour space that a drawing would like to be blended in. Casement always blends in sRGB.
public enum ColorRenderingMode: Hashable, Sendable {
    case nonLinear, linear, extendedLinear
}

nonisolated extension View {
    /// Draws the view over a blurred silhouette of itself.
    public func shadow(
        color: Color = Color(.sRGBLinear, white: 0, opacity: 0.33), radius: CGFloat, x: CGFloat = 0, y: CGFloat = 0
    ) -> some View {
        let offset = AnimatablePair(x.checked("shadow's x"), y.checked("shadow's y"))
        let data = AnimatablePair(radius.checked("shadow's radius", as: .size), offset)
        return modifier(
            Filtering(animatableData: data, color: color) {
                .shadow($1, radius: $0.first, offset: CGPoint(x: $0.second.first, y: $0.second.second))
            })
    }

    /// - Parameter opaque: Whether the edges stay sharp instead of fading out.
    public func blur(radius: CGFloat, opaque: Bool = false) -> some View {
        filtering(radius.checked("blur's radius", as: .size)) { .blur(radius: $0, isOpaque: opaque) }
    }

    /// Adds `amount` to each colour component: 1 makes everything white and −1 black.
    public func brightness(_ amount: Double) -> some View { filtering(amount.checked("brightness"), Filter.brightness) }

    /// Moves colours away from mid grey: 1 changes nothing and 0 makes everything grey.
    public func contrast(_ amount: Double) -> some View {
        filtering(amount.checked("contrast", else: 1), Filter.contrast)
    }

    /// Moves colours away from the grey of their own lightness: 1 changes nothing.
    public func saturation(_ amount: Double) -> some View {
        filtering(amount.checked("saturation", else: 1), Filter.saturation)
    }

    /// Drains the view's colour: wholly at 1.
    public func grayscale(_ amount: Double) -> some View { filtering(amount.checked("grayscale"), Filter.grayscale) }

    /// Turns the view's hues round the colour wheel.
    public func hueRotation(_ angle: Angle) -> some View {
        filtering(angle.checked("hueRotation").radians, Filter.hueRotation)
    }

    /// Multiplies the view's colours by one.
    public func colorMultiply(_ color: Color) -> some View {
        modifier(Filtering(animatableData: EmptyAnimatableData(), color: color) { .multiply(by: $1) })
    }

    /// Inverts the view's colours.
    public func colorInvert() -> some View { filtering(.inversion(1)) }

    /// Turns lightness into opacity, for use as a mask.
    public func luminanceToAlpha() -> some View { filtering(.luminanceToAlpha) }

    /// Sets how the view's colours combine with those behind it.
    public func blendMode(_ blendMode: BlendMode) -> some View { filtering(.blend(blendMode)) }

    /// Draws the view on its own first, so that blend modes inside it do not see what lies under it.
    public func compositingGroup() -> some View { filtering(.group) }

    /// The same as `compositingGroup()`. The arguments are hints for Metal.
    public func drawingGroup(opaque: Bool = false, colorMode: ColorRenderingMode = .nonLinear) -> some View {
        compositingGroup()
    }

    func filtering(_ filter: Filter?) -> some View {
        modifier(Filtering(animatableData: EmptyAnimatableData()) { _, _ in filter })
    }

    private func filtering(_ amount: Double, _ filter: @escaping (Double) -> Filter?) -> some View {
        modifier(Filtering(animatableData: CGFloat(amount)) { data, _ in filter(data) })
    }
}

package struct Filtering<Data: VectorArithmetic>: Animatable {
    package var animatableData: Data
    var color: Color = .clear
    let filter: (Data, RGBA) -> Filter?
}

extension Filtering: NodeModifier {
    package static var readsEnvironment: Bool { true }

    package func update(_ node: FilterNode, in element: _Element) {
        let fill = element.gliding(from: .color(node.color), to: color.fill(in: element.environment))
        if case .color(let shown) = fill { node.color = shown }
        node.filter = filter(animatableData, node.color)
    }
}
