/// A type that supplies views to look at while developing.
@MainActor @preconcurrency public protocol PreviewProvider {
    associatedtype Previews: View

    @ViewBuilder static var previews: Previews { get }
}

/// The size of the window that a preview is shown in.
public enum PreviewLayout: Equatable, Sendable {
    /// A window of the default size.
    case device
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

private enum PreviewLayoutKey: LayoutValueKey { static var defaultValue: PreviewLayout { .device } }
private enum PreviewNameKey: LayoutValueKey { static var defaultValue: String? { nil } }

nonisolated extension View {
    public func previewLayout(_ layout: PreviewLayout) -> some View {
        layoutValue(key: PreviewLayoutKey.self, value: layout)
    }
    public func previewDisplayName(_ name: String?) -> some View { layoutValue(key: PreviewNameKey.self, value: name) }
}
