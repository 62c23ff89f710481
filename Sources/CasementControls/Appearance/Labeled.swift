/// A control with its label beside it, lined up with the others if it is in a form.
package struct Labeled<Content: View>: View {
    private let label: _StylePart
    private let content: Content
    @Environment(\.self) private var environment: EnvironmentValues

    package init(label: some View, @ViewBuilder content: () -> Content) {
        self.label = _StylePart(label)
        self.content = content()
    }

    package init(@ViewBuilder label: () -> some View, @ViewBuilder content: () -> Content) {
        self.init(label: label(), content: content)
    }

    package var body: some View {
        let showsLabel = !environment.areLabelsHidden && !label.isEmpty && label.text != Text("")
        HStack(alignment: .firstLineCenter, spacing: Theme.controlSpacing) {
            if showsLabel {
                LabelLines(label: label, alignment: environment.formLayout == .columns ? .trailing : .leading)
                    .dimmed(unless: environment.isEnabled)
                    .accessibilityHidden(label.text != nil)
                    .layoutPriority(1)
                if environment.formLayout == .grouped { Spacer(minLength: 0) }
            }
            content
                .semantics { [text = label.text] in $0.label = text?.plainString(in: $1) ?? $0.label }
                .alignmentGuide(.formControlLeading) { _ in 0 }
        }
        .controlFont()
    }
}

/// A label's first view is its title, and any others explain it.
struct LabelLines: View {
    let label: _StylePart
    var alignment: HorizontalAlignment = .leading

    var body: some View {
        if let text = label.text {
            text
        } else {
            VStack(alignment: alignment, spacing: Theme.labelLineSpacing) { label }
        }
    }
}

extension HorizontalAlignment {
    private enum FormControlLeading: AlignmentID {
        static func defaultValue(in view: ViewDimensions) -> CGFloat { 0 }
    }

    /// Where a control starts, after its label.
    static var formControlLeading: HorizontalAlignment { HorizontalAlignment(FormControlLeading.self) }
}
