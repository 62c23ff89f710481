/// Controls with their labels lined up.
public struct Form<Content: View>: View {
    private let content: Content
    @Environment(\.formLook) private var look: _FormLook

    public init(@ViewBuilder content: () -> Content) { self.content = content() }

    public var body: some View {
        Members(of: content.inForm(look == .grouped ? .grouped : .columns)) { members in
            if look == .grouped { GroupedForm(members: members) } else { ColumnsForm(members: members) }
        }
    }
}

extension View {
    fileprivate func inForm(_ layout: FormLayout) -> some View {
        changingEnvironment(with: layout) { environment, layout in
            environment.formLayout = layout
            environment.enclosingList = nil
            environment.styleBanners(headerFont: .body.weight(.semibold), isHeaderQuiet: false)
        }
    }
}

extension EnvironmentValues {
    @Entry fileprivate var formLook: _FormLook = .columns

    /// Sets the look of the headers and footers of the sections inside.
    mutating func styleBanners(headerFont: Font, isHeaderQuiet: Bool) {
        bannerAppearance = { environment, banner in
            let isProminent = banner == .header && environment.headerProminence == .increased
            environment.font = isProminent ? .title3.weight(.semibold) : banner == .header ? headerFont : .subheadline
            if banner == .footer || isHeaderQuiet && !isProminent {
                environment.setForeground([HierarchicalShapeStyle.secondary])
            }
        }
    }
}

/// A look for forms.
public protocol FormStyle {
    var _look: _FormLook { get }
}

public enum _FormLook: Sendable {
    case columns, grouped
}

/// The same as `columns`.
public struct AutomaticFormStyle: FormStyle {
    public init() {}

    public var _look: _FormLook { .columns }
}

/// Labels in one column and controls in another. It does not scroll.
public struct ColumnsFormStyle: FormStyle {
    public init() {}

    public var _look: _FormLook { .columns }
}

/// A box for each section, with labels at the start of their rows and controls at the end. It scrolls.
public struct GroupedFormStyle: FormStyle {
    public init() {}

    public var _look: _FormLook { .grouped }
}

extension FormStyle where Self == AutomaticFormStyle {
    public static var automatic: Self { Self() }
}

extension FormStyle where Self == ColumnsFormStyle {
    public static var columns: Self { Self() }
}

extension FormStyle where Self == GroupedFormStyle {
    public static var grouped: Self { Self() }
}

nonisolated extension View {
    /// Sets the style of the forms inside.
    public func formStyle(_ style: some FormStyle) -> some View { environment(\.formLook, style._look) }
}

private struct ColumnsForm: View {
    let members: [Member]

    var body: some View {
        LabelColumn {
            ForEach(Array(members.enumerated()), id: \.element.id) { index, member in
                member.modifier(FormRowEditing(row: member)).padding(
                    .top, index > 0 && members[index - 1].section != member.section ? 10 : 0)
            }
        }
    }
}

/// A column in which every control starts where the widest label ends.
private struct LabelColumn: Layout {
    private static let spacing: CGFloat = 8

    /// What flexible controls stretch to when the form may choose, as in a sheet.
    private static let leastIdealWidth: CGFloat = 320

    private func rows(_ subviews: Subviews, width: CGFloat?) -> [(x: CGFloat, proposal: ProposedViewSize)] {
        let labels = subviews.map { $0.dimensions(in: .unspecified)[explicit: .formControlLeading] ?? 0 }
        let column = labels.reduce(0, max)
        let width =
            width
            ?? zip(subviews, labels).map { $0.sizeThatFits(.unspecified).width + column - $1 }.reduce(
                Self.leastIdealWidth, max)
        return labels.map { label in
            (column - label, ProposedViewSize(width: max(0, width - column + label), height: nil))
        }
    }

    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
        // Heights are those at the ideal width or more, so that text does not make the least height a letter a line.
        let narrow = zip(subviews, rows(subviews, width: proposal.width)).map { ($1.x, $0.sizeThatFits($1.proposal)) }
        let heights =
            proposal.width == 0 ? subviews.map { $0.sizeThatFits(.unspecified).height } : narrow.map(\.1.height)
        return CGSize(
            width: narrow.map { $0 + $1.width }.reduce(0, max),
            height: heights.reduce(Self.spacing * CGFloat(max(0, subviews.count - 1)), +))
    }

    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
        var y = bounds.minY
        for (subview, row) in zip(subviews, rows(subviews, width: proposal.width)) {
            subview.place(at: CGPoint(x: bounds.minX + row.x, y: y), proposal: row.proposal)
            y += subview.sizeThatFits(row.proposal).height + Self.spacing
        }
    }
}

private struct GroupedForm: View {
    private static var widthLimit: CGFloat { 680 }
    private static var inset: CGFloat { 12 }

    let members: [Member]

    /// Runs of members that are in one section, or in none.
    private var sections: [[Member]] {
        members.reduce(into: []) { sections, member in
            if let last = sections.last?.last, last.section == member.section {
                sections[sections.count - 1].append(member)
            } else {
                sections.append([member])
            }
        }
    }

    var body: some View {
        ScrollView {
            VStack(spacing: 20) {
                ForEach(sections.map { (id: $0[0].section ?? $0[0].id, members: $0) }, id: \.id) { section($0.members) }
            }
            .frame(maxWidth: Self.widthLimit)
            .padding(20)
            .frame(idealWidth: 440, maxWidth: .infinity)
        }
    }

    private func section(_ members: [Member]) -> some View {
        let rows = members.filter { $0.banner == nil && !$0.isDivider }
        return VStack(alignment: .leading, spacing: 6) {
            ForEach(members.filter { $0.banner == .header }) { $0.padding(.horizontal, Self.inset) }
            if !rows.isEmpty {
                VStack(spacing: 0) {
                    ForEach(rows) { row in
                        if row.id != rows[0].id { Divider().padding(.horizontal, Self.inset) }
                        row.frame(maxWidth: .infinity, minHeight: ControlSize.regular.height, alignment: .leading)
                            .padding(
                                row.trait(RowInsets.self)?.insets
                                    ?? EdgeInsets(top: 8, leading: Self.inset, bottom: 8, trailing: Self.inset)
                            )
                            .background { row.trait(RowBackground.self)?.view }
                            .modifier(FormRowEditing(row: row))
                    }
                }
                .groupBackground()
            }
            ForEach(members.filter { $0.banner == .footer }) { $0.padding(.horizontal, Self.inset) }
        }
    }
}
