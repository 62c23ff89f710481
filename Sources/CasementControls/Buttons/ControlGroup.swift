/// Related controls, side by side.
public struct ControlGroup<Content: View>: View {
    private let content: Content
    @Environment(\.controlContext) private var context: ControlContext

    public init(@ViewBuilder content: () -> Content) { self.content = content() }

    public var body: some View {
        if context == .window {
            HStack(spacing: 0) {
                Members(of: content.buttonStyle(.accessoryBar).toggleStyle(.button)) { members in
                    ForEach(members) { member in
                        if member.id != members[0].id { Divider().frame(height: 12) }
                        member
                    }
                }
            }
            .background(Theme.controlFill, in: RoundedRectangle(cornerRadius: Theme.controlCornerRadius))
        } else {
            Section { content }
        }
    }
}
