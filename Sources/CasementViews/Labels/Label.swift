/// A title with an icon.
public struct Label<Title: View, Icon: View> {
    private let title: Title
    private let icon: Icon

    public init(@ViewBuilder title: () -> Title, @ViewBuilder icon: () -> Icon) {
        self.title = title()
        self.icon = icon()
    }
}

extension Label: View {
    public var body: some View {
        Styled(LabelStyleConfiguration(title: _StylePart(title), icon: _StylePart(icon))) { _ in
            IconBesideTitle(title: title, icon: icon)
        }
    }
}

extension Label where Title == Text, Icon == Image {
    public init(_ titleKey: LocalizedStringKey, systemImage name: String) {
        (title, icon) = (Text(titleKey), Image(systemName: name))
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, systemImage name: String) {
        (self.title, icon) = (Text(title), Image(systemName: name))
    }

    public init(_ titleKey: LocalizedStringKey, image name: String) { (title, icon) = (Text(titleKey), Image(name)) }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, image name: String) { (self.title, icon) = (Text(title), Image(name)) }
}

extension Label where Title == LabelStyleConfiguration.Title, Icon == LabelStyleConfiguration.Icon {
    /// The label that a style was given, to be shown in the style that is in force outside that one.
    public init(_ configuration: LabelStyleConfiguration) { (title, icon) = (configuration.title, configuration.icon) }
}

/// The standard look of a label.
struct IconBesideTitle<Title: View, Icon: View>: View {
    let title: Title
    let icon: Icon

    var body: some View {
        HStack(alignment: .firstLineCenter, spacing: Theme.labelIconSpacing) {
            icon
            VStack(alignment: .leading, spacing: Theme.labelLineSpacing) { title }
        }
    }
}

extension VerticalAlignment {
    /// The middle of a view's first line of text, or of the view if it has none.
    package static var firstLineCenter: VerticalAlignment { VerticalAlignment(FirstLineCenter.self) }
}

private enum FirstLineCenter: AlignmentID {
    static func defaultValue(in view: ViewDimensions) -> CGFloat {
        (view.height - (view[.lastTextBaseline] - view[.firstTextBaseline])) / 2
    }
}
