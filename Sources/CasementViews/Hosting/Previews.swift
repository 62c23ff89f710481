/// A type that supplies views to look at while developing. Each view of a group or a loop is a preview of its own.
///
/// Run the program with `CASEMENT_PREVIEWS=show` to open them, or with `CASEMENT_PREVIEWS=<folder>` to save pictures.
@MainActor @preconcurrency public protocol PreviewProvider {
    associatedtype Previews: View

    @ViewBuilder static var previews: Previews { get }
}

/// The size of the window that a preview is shown in.
public enum PreviewLayout: Equatable, Sendable {
    /// A window of the default size.
    case device
    /// What the view takes when it is offered the default size.
    case sizeThatFits
    case fixed(width: CGFloat, height: CGFloat)
}

/// A setting of a `#Preview`.
public struct PreviewTrait: Sendable {
    let layout: PreviewLayout

    public static let defaultLayout: PreviewTrait = PreviewTrait(layout: .device)
    public static let sizeThatFitsLayout: PreviewTrait = PreviewTrait(layout: .sizeThatFits)

    public static func fixedLayout(width: CGFloat, height: CGFloat) -> PreviewTrait {
        PreviewTrait(layout: .fixed(width: width, height: height))
    }
}

/// The trait that `previewDisplayName` attaches.
package struct PreviewName: Equatable {
    package let text: String?
}

nonisolated extension View {
    /// Chooses the size of the window that a preview of this view gets.
    public func previewLayout(_ layout: PreviewLayout) -> some View { trait(layout) }
    /// Names the window or the file of a preview of this view.
    public func previewDisplayName(_ name: String?) -> some View { trait(PreviewName(text: name)) }
}

/// What `#Preview` declares.
@MainActor @preconcurrency public protocol _PreviewDeclaration {
    static var preview: _Preview { get }
    static var place: (file: String, line: Int) { get }
}

/// The arguments of a `#Preview`.
public struct _Preview {
    package let name: String?
    package let layout: PreviewLayout?
    package let content: @MainActor () -> any View

    public init(_ name: String? = nil, traits: PreviewTrait..., @ViewBuilder body: @escaping @MainActor () -> any View)
    {
        (self.name, layout, content) = (name, traits.last?.layout, body)
    }
}
