/// A modifier that moves or distorts what a view draws, and where it can be clicked, without changing the layout.
nonisolated public protocol GeometryEffect: Animatable, ViewModifier where Body == Never {
    /// The transform for a view of this size, from its top left.
    func effectValue(size: CGSize) -> ProjectionTransform
}

extension GeometryEffect {
    @MainActor public func body(content: Content) -> Never { fatalError("\(Self.self) has no body") }

    @MainActor public func _element<Modified: View>(modifying content: Modified.Type, at site: _Site) -> _Element {
        AdapterElement(at: site) { (view: ModifiedContent<Modified, Self>) in
            view.content.projecting(view.modifier.animatableData) { [effect = view.modifier] data, size in
                var shown = effect
                shown.animatableData = data
                return shown.effectValue(size: size)
            }
        }
    }

    @MainActor public static func _modifiedCount(_ context: _ViewCount.Context) -> _ViewCount {
        context.modifiedContent
    }
}

nonisolated extension View {
    public func scaleEffect(_ scale: CGFloat, anchor: UnitPoint = .center) -> some View {
        scaleEffect(x: scale, y: scale, anchor: anchor)
    }

    public func scaleEffect(_ scale: CGSize, anchor: UnitPoint = .center) -> some View {
        scaleEffect(x: scale.width, y: scale.height, anchor: anchor)
    }

    /// Scales what the view draws about a point of its frame.
    public func scaleEffect(x: CGFloat = 1, y: CGFloat = 1, anchor: UnitPoint = .center) -> some View {
        let scale = AnimatablePair(x.checked("scaleEffect", else: 1), y.checked("scaleEffect", else: 1))
        return projecting(scale, about: anchor.checked("scaleEffect's anchor")) { scale, _ in
            ProjectionTransform(CGAffineTransform(scaleX: scale.first, y: scale.second))
        }
    }

    /// Turns what the view draws clockwise about a point of its frame.
    public func rotationEffect(_ angle: Angle, anchor: UnitPoint = .center) -> some View {
        rotation3DEffect(angle, axis: (0, 0, 1), anchor: anchor)
    }

    /// Turns what the view draws about an axis in space, where z points at the viewer.
    ///
    /// - Parameter perspective: The view's longer side divided by the distance to the eye.
    public func rotation3DEffect(
        _ angle: Angle, axis: (x: CGFloat, y: CGFloat, z: CGFloat), anchor: UnitPoint = .center, anchorZ: CGFloat = 0,
        perspective: CGFloat = 1
    ) -> some View {
        let radians = CGFloat(angle.checked("a rotation's angle").radians)
        let (anchorZ, perspective) = (
            anchorZ.checked("a rotation's anchorZ"), perspective.checked("a rotation's perspective", else: 1)
        )
        let axis = (
            x: axis.x.checked("a rotation's axis"), y: axis.y.checked("a rotation's axis"),
            z: axis.z.checked("a rotation's axis")
        )
        let data = AnimatablePair(
            AnimatablePair(radians, AnimatablePair(anchorZ, perspective)),
            AnimatablePair(axis.x, AnimatablePair(axis.y, axis.z)))
        return projecting(data, about: anchor.checked("a rotation's anchor")) { data, size in
            let (turn, axis) = (data.first, data.second)
            return ProjectionTransform(
                rotationAngle: turn.first, axis: SIMD3(Double(axis.first), axis.second.first, axis.second.second),
                anchorZ: turn.second.first, nearness: turn.second.second / max(size.width, size.height, 1))
        }
    }

    /// Transforms what the view draws, from its top left.
    public func transformEffect(_ transform: CGAffineTransform) -> some View {
        projectionEffect(ProjectionTransform(transform))
    }

    /// Draws the view through a transform. Its frame stays as it is.
    public func projectionEffect(_ transform: ProjectionTransform) -> some View {
        transform.check("an entry of transformEffect's or projectionEffect's matrix")
        return projecting(MatrixData(transform)) { data, _ in data.transform }
    }

    private func projecting<Data: VectorArithmetic>(
        _ data: Data, about anchor: UnitPoint, _ projection: @escaping (Data, CGSize) -> ProjectionTransform
    ) -> some View {
        projecting(AnimatablePair(data, anchor.animatableData)) { data, size in
            let anchor = UnitPoint(x: data.second.first, y: data.second.second)
            return projection(data.first, size).about(anchor.point(in: size))
        }
    }

    fileprivate func projecting<Data: VectorArithmetic>(
        _ data: Data, _ projection: @escaping (Data, CGSize) -> ProjectionTransform
    ) -> some View {
        modifier(Projecting(animatableData: data, projection: projection))
    }
}

package struct Projecting<Data: VectorArithmetic>: Animatable {
    package var animatableData: Data
    let projection: (Data, CGSize) -> ProjectionTransform
}

extension Projecting: NodeModifier {
    package func update(_ node: TransformNode, in element: _Element) {
        node.projection = { projection(animatableData, $0) }
    }
}
