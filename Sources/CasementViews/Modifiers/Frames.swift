nonisolated extension View {
    /// Puts the view in a frame of a fixed size. An omitted length is the view's own.
    @inlinable
    public func frame(width: CGFloat? = nil, height: CGFloat? = nil, alignment: Alignment = .center) -> some View {
        modifier(FixedFrame(width: width, height: height, alignment: alignment))
    }

    /// Puts the view in a frame that follows the room offered, within bounds.
    @inlinable public func frame(
        minWidth: CGFloat? = nil, idealWidth: CGFloat? = nil, maxWidth: CGFloat? = nil, minHeight: CGFloat? = nil,
        idealHeight: CGFloat? = nil, maxHeight: CGFloat? = nil, alignment: Alignment = .center
    ) -> some View {
        modifier(
            FlexibleFrame(
                widths: (minWidth, idealWidth, maxWidth), heights: (minHeight, idealHeight, maxHeight),
                alignment: alignment))
    }

    @inlinable public func padding(_ insets: EdgeInsets) -> some View { modifier(Padding(insets)) }

    /// - Parameter length: 16 if nil.
    @inlinable public func padding(_ edges: Edge.Set = .all, _ length: CGFloat? = nil) -> some View {
        modifier(Padding(length, on: edges))
    }

    /// Pads the view as the content of a window is padded on macOS.
    public func scenePadding(_ edges: Edge.Set = .all) -> some View { padding(edges, 20) }

    @inlinable public func padding(_ length: CGFloat) -> some View { padding(.all, length) }

    /// Gives the view its ideal size, whatever room there is.
    public func fixedSize() -> some View { fixedSize(horizontal: true, vertical: true) }

    public func fixedSize(horizontal: Bool, vertical: Bool) -> some View {
        modifier(FixedSize(axes: [horizontal ? .horizontal : [], vertical ? .vertical : []]))
    }

    /// Offers the view a size of one shape.
    ///
    /// - Parameter aspectRatio: Width ÷ height; nil keeps the shape of the view's ideal size.
    public func aspectRatio(_ aspectRatio: CGFloat? = nil, contentMode: ContentMode) -> some View {
        modifier(
            AspectRatio(ratio: aspectRatio.checked("aspectRatio", as: .positive), mode: contentMode))
    }

    public func aspectRatio(_ aspectRatio: CGSize, contentMode: ContentMode) -> some View {
        let size = aspectRatio.checked("aspectRatio", as: .positive, else: .nan)
        return self.aspectRatio(size.width / size.height, contentMode: contentMode)
    }

    /// Fits in the room offered, keeping the view's proportions.
    public func scaledToFit() -> some View { aspectRatio(contentMode: .fit) }

    /// Covers the room offered, keeping the view's proportions.
    public func scaledToFill() -> some View { aspectRatio(contentMode: .fill) }

    /// Takes lengths from the nearest scroll view, or else the window, instead of from the parent.
    public func containerRelativeFrame(
        _ axes: Axis.Set, alignment: Alignment = .center, _ length: @escaping (CGFloat, Axis) -> CGFloat
    ) -> some View {
        modifier(ContainerRelativeFrame(axes: axes, alignment: alignment, length: length))
    }

    public func containerRelativeFrame(_ axes: Axis.Set, alignment: Alignment = .center) -> some View {
        containerRelativeFrame(axes, alignment: alignment) { length, _ in length }
    }

    /// Takes `span` of the `count` equal parts of the container, which are `spacing` apart.
    public func containerRelativeFrame(
        _ axes: Axis.Set, count: Int, span: Int = 1, spacing: CGFloat, alignment: Alignment = .center
    ) -> some View {
        let count = CGFloat(count).checked("containerRelativeFrame's count", as: .positive, else: 1)
        let span = CGFloat(span).checked("containerRelativeFrame's span", as: .size, else: 1)
        let spacing = spacing.checked("containerRelativeFrame's spacing")
        return containerRelativeFrame(axes, alignment: alignment) { length, _ in
            (length - spacing * (count - 1)) / count * span + spacing * (span - 1)
        }
    }
}

@usableFromInline package struct FixedFrame: NodeModifier {
    private let lengths: ProposedViewSize
    private let alignment: Alignment

    @usableFromInline nonisolated init(width: CGFloat?, height: CGFloat?, alignment: Alignment) {
        lengths = ProposedViewSize(
            width: width.checked("frame's width", as: .size), height: height.checked("frame's height", as: .size))
        self.alignment = alignment
    }

    @usableFromInline package func _element<Modified: View>(modifying type: Modified.Type, at site: _Site) -> _Element {
        nodeElement(modifying: type, at: site)
    }

    package func update(_ node: FixedFrameNode, in element: _Element) {
        (node.lengths, node.alignment) = (lengths, alignment)
    }
}

@usableFromInline package struct FlexibleFrame: NodeModifier {
    @usableFromInline typealias Lengths = (min: CGFloat?, ideal: CGFloat?, max: CGFloat?)

    private let width: FlexibleLength
    private let height: FlexibleLength
    private let alignment: Alignment

    @usableFromInline nonisolated init(widths: Lengths, heights: Lengths, alignment: Alignment) {
        width = FlexibleLength(
            min: widths.min.checked("frame's minWidth", as: .size),
            ideal: widths.ideal.checked("frame's idealWidth", as: .size),
            max: widths.max.checked("frame's maxWidth", as: .limit))
        height = FlexibleLength(
            min: heights.min.checked("frame's minHeight", as: .size),
            ideal: heights.ideal.checked("frame's idealHeight", as: .size),
            max: heights.max.checked("frame's maxHeight", as: .limit))
        self.alignment = alignment
    }

    @usableFromInline package func _element<Modified: View>(modifying type: Modified.Type, at site: _Site) -> _Element {
        nodeElement(modifying: type, at: site)
    }

    package func update(_ node: FlexibleFrameNode, in element: _Element) {
        (node.width, node.height, node.alignment) = (width, height, alignment)
    }
}

@usableFromInline package struct Padding: NodeModifier {
    private let insets: EdgeInsets

    @usableFromInline nonisolated init(_ insets: EdgeInsets) { self.insets = insets.checked("padding") }

    @usableFromInline nonisolated init(_ length: CGFloat?, on edges: Edge.Set) {
        self.init(EdgeInsets(length ?? Theme.padding, on: edges))
    }

    @usableFromInline package func _element<Modified: View>(modifying type: Modified.Type, at site: _Site) -> _Element {
        nodeElement(modifying: type, at: site)
    }

    package func update(_ node: PaddingNode, in element: _Element) { node.insets = insets }
}

package struct FixedSize: NodeModifier {
    let axes: Axis.Set

    package func update(_ node: FixedSizeNode, in element: _Element) { node.axes = axes }
}

package struct AspectRatio: NodeModifier {
    let ratio: CGFloat?
    let mode: ContentMode

    package func update(_ node: AspectRatioNode, in element: _Element) { (node.ratio, node.mode) = (ratio, mode) }
}

nonisolated package struct ContainerRelativeFrame: NodeModifier {
    let axes: Axis.Set
    let alignment: Alignment
    let length: (CGFloat, Axis) -> CGFloat

    @MainActor package func update(_ node: ContainerRelativeFrameNode, in element: _Element) {
        node.set(axes: axes, alignment: alignment) { [weak element, length] container, axis in
            element.tracking { length(container, axis).checked("containerRelativeFrame's length") }
        }
    }
}

extension _Element? {
    /// Runs a closure that layout calls, so that state which only the closure reads still updates the view.
    @MainActor package func tracking<Result>(_ body: () -> Result) -> Result {
        self?.tracking(isFresh: false, body) ?? body()
    }
}
