/// A label that shows or hides its content when it is clicked. In a list, the content is further rows.
public struct DisclosureGroup<Label: View, Content: View>: View {
    private let label: Label
    private let content: () -> Content
    private let isExpanded: Binding<Bool>?
    @State private var ownState: Bool = false

    public init(
        isExpanded: Binding<Bool>? = nil, @ViewBuilder content: @escaping () -> Content, @ViewBuilder label: () -> Label
    ) {
        self.isExpanded = isExpanded
        self.content = content
        self.label = label()
    }

    public var body: some View {
        let configuration = DisclosureGroupStyleConfiguration(
            label: _StylePart(label), content: _StylePart(Deferred(content: content)),
            isExpanded: isExpanded ?? $ownState)
        Styled(configuration) { Standard(label: $0.label, isExpanded: $0.$isExpanded, content: content) }
    }

    private struct Deferred: View {
        let content: () -> Content

        var body: some View { content() }
    }

    private struct Standard: View {
        let label: _StylePart
        @Binding var isExpanded: Bool
        let content: () -> Content
        @Environment(\.enclosingList) private var list: _ListLook?

        var body: some View {
            if list != nil {
                DisclosureRow(isExpanded: $isExpanded) { label }
                if isExpanded { content().trait(Nesting()) }
            } else {
                VStack(alignment: .leading) {
                    DisclosureRow(isExpanded: $isExpanded) { label }
                    if isExpanded { VStack(alignment: .leading) { content() }.padding(.leading, DisclosureArrow.width) }
                }
                .frame(maxWidth: .infinity, alignment: .leading)
            }
        }
    }
}

extension DisclosureGroup where Label == Text {
    public init(
        _ titleKey: LocalizedStringKey, isExpanded: Binding<Bool>? = nil, @ViewBuilder content: @escaping () -> Content
    ) {
        self.init(isExpanded: isExpanded, content: content) { Text(titleKey) }
    }

    @_disfavoredOverload
    public init(
        _ title: some StringProtocol, isExpanded: Binding<Bool>? = nil, @ViewBuilder content: @escaping () -> Content
    ) {
        self.init(isExpanded: isExpanded, content: content) { Text(title) }
    }
}

/// A look for disclosure groups.
@MainActor @preconcurrency public protocol DisclosureGroupStyle {
    associatedtype Body: View
    typealias Configuration = DisclosureGroupStyleConfiguration

    @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

/// The parts and the state of a disclosure group.
public struct DisclosureGroupStyleConfiguration {
    public let label: _StylePart
    public let content: _StylePart
    @Binding public var isExpanded: Bool
}

nonisolated extension View {
    /// Sets the style of the disclosure groups inside.
    public func disclosureGroupStyle(_ style: some DisclosureGroupStyle) -> some View {
        self.style(style) { $0.makeBody(configuration: $1) }
    }
}

/// A label after its arrow. In a list only the arrow takes clicks, since the rest selects the row.
struct DisclosureRow<Label: View>: View {
    /// Nil leaves the arrow's place empty.
    let isExpanded: Binding<Bool>?
    @ViewBuilder let label: Label
    @Environment(\.enclosingList) private var list: _ListLook?

    var body: some View {
        let arrow = DisclosureArrow(isExpanded: isExpanded?.wrappedValue)
        let value = isExpanded.map { $0.wrappedValue ? "1" : "0" }
        HStack(spacing: 0) {
            if isExpanded == nil {
                arrow
                label
            } else if list != nil {
                Pressable(ring: nil, action: toggle) { _ in arrow.contentShape(Rectangle()) }
                label
            } else {
                Pressable(action: toggle) { _ in
                    HStack(spacing: 0) {
                        arrow
                        label
                    }
                    .contentShape(Rectangle())
                }
                .semantics(.toggle, value: value)
            }
        }
        .trait(RowCommands(isExpanded: isExpanded))
    }

    private func toggle() { isExpanded?.wrappedValue.toggle() }
}

struct DisclosureArrow: View {
    static let width: CGFloat = 16

    let isExpanded: Bool?

    var body: some View {
        ZStack { isExpanded.map { Glyph($0 ? .down : .forward, side: 10).foregroundStyle(.secondary) } }
            .frame(width: Self.width, height: 14, alignment: .leading)
    }
}

/// The header of a section that the user can collapse.
public struct _CollapsingHeader<Label: View>: View {
    @Binding fileprivate var isExpanded: Bool
    fileprivate let label: Label

    public var body: some View { DisclosureRow(isExpanded: $isExpanded) { label }.environment(\.enclosingList, nil) }
}

@MainActor extension Section where Footer == EmptyView {
    public init<Label: View, Rows: View>(
        isExpanded: Binding<Bool>, @ViewBuilder content: () -> Rows, @ViewBuilder header: () -> Label
    )
    where Parent == _CollapsingHeader<Label>, Content == Rows? {
        self.init(header: _CollapsingHeader(isExpanded: isExpanded, label: header())) {
            if isExpanded.wrappedValue { content() }
        }
    }

    public init<Rows: View>(_ titleKey: LocalizedStringKey, isExpanded: Binding<Bool>, @ViewBuilder content: () -> Rows)
    where Parent == _CollapsingHeader<Text>, Content == Rows? {
        self.init(isExpanded: isExpanded, content: content) { Text(titleKey) }
    }

    @_disfavoredOverload
    public init<Rows: View>(_ title: some StringProtocol, isExpanded: Binding<Bool>, @ViewBuilder content: () -> Rows)
    where Parent == _CollapsingHeader<Text>, Content == Rows? {
        self.init(isExpanded: isExpanded, content: content) { Text(title) }
    }
}
