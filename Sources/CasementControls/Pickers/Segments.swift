/// Options side by side in one track, all as wide as the widest.
struct Segments: View {
    let members: [Member]
    let choice: Choice
    let role: AccessibilityRole
    /// What stands for a member, if that is not the member itself.
    var face: ((Member) -> AnyView)?
    @Environment(\.self) private var environment: EnvironmentValues

    var body: some View {
        let chosen = choice.chosen(among: members, in: role == .picker ? "Picker" : "TabView")
        let shape = RoundedRectangle(cornerRadius: Theme.controlCornerRadius)
        let fills = role == .picker && environment.formLayout != .grouped && environment.menuLook != .flat
        EqualWidths(fills: fills) {
            ForEach(members.filter { !$0.isDivider }) { segment(for: $0, isChosen: $0.id == chosen?.id) }
        }
        .padding(2)
        .background(Theme.controlFill, in: shape)
        .dimmed(unless: environment.isEnabled)
        .focusTarget(
            ring: FocusRing(shape), onKey: { choice.handle($0, among: members, direction: environment.layoutDirection) }
        )
        .semantics(role == .picker ? .picker : .group, value: role == .picker ? chosen?.spokenText : nil)
    }

    private func segment(for member: Member, isChosen: Bool) -> some View {
        let (size, shape) = (environment.controlSize, RoundedRectangle(cornerRadius: Theme.controlCornerRadius - 1.5))
        return Pressable(ring: nil, action: { choice.choose(member) }) { state in
            HStack(spacing: Theme.labelIconSpacing) { if let face { face(member) } else { member } }
                .padding(.horizontal, size.horizontalPadding)
                .frame(maxWidth: .infinity, minHeight: size.height - 4)
                .background(isChosen ? Theme.raised : state.shade, in: shape)
                .overlay { if isChosen { shape.strokeBorder(Theme.separator) } }
                .contentShape(Rectangle())
        }
        .semantics(role == .picker ? .option : .tab, isSelected: isChosen)
        .disabled(!member.environment.isEnabled)
    }
}

/// A row whose views all have one width.
struct EqualWidths: Layout {
    /// Whether it takes more than its ideal width when that is offered.
    let fills: Bool
    var spacing: CGFloat = 0

    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
        let (sizes, gaps) = (
            subviews.map { $0.sizeThatFits(.unspecified) }, spacing * CGFloat(max(0, subviews.count - 1))
        )
        let ideal = sizes.map(\.width).reduce(0, max) * CGFloat(sizes.count) + gaps
        return CGSize(
            width: fills ? max(ideal, proposal.width ?? 0) : ideal, height: sizes.map(\.height).reduce(0, max))
    }

    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
        let pitch = (bounds.width + spacing) / CGFloat(max(1, subviews.count))
        for (index, subview) in subviews.enumerated() {
            subview.place(
                at: CGPoint(x: bounds.minX + pitch * CGFloat(index), y: bounds.midY), anchor: .leading,
                proposal: ProposedViewSize(width: pitch - spacing, height: bounds.height))
        }
    }
}
