extension View {
    /// Shows `dialog`, if there is one, over the whole window. It has this view's environment, and all the input.
    func covered(by dialog: (some View)?) -> some View { modifier(CoverLender(dialog: dialog.map { AnyView($0) })) }
}

private struct CoverLender: ViewModifier {
    let dialog: AnyView?
    @Environment(\.surface) private var surface: Surface?

    func body(content: Content) -> some View {
        content
        Lent(to: dialog == nil ? nil : surface?.outlet(of: .cover) { ForEach($0) { $0 } }) {
            dialog.presented(in: .window)
        }
    }
}

/// A card in the middle of the dimmed window.
struct Dialog<Content: View>: View {
    var fillsWindow: Bool = false
    /// What Escape does, if no button takes it.
    let cancel: () -> Void
    @ViewBuilder let content: Content

    var body: some View {
        let shape = RoundedRectangle(cornerRadius: fillsWindow ? 0 : Theme.dialogCornerRadius)
        DialogPlacement(margin: fillsWindow ? 0 : 12, fillsWindow: fillsWindow) {
            VStack(spacing: 0) {
                content
                Color.clear.frame(width: 0, height: 0).onWindowKey { event in
                    if event.matches(.escape) { cancel() }
                    return event.matches(.escape)
                }
            }
            .frame(maxWidth: fillsWindow ? .infinity : nil, maxHeight: fillsWindow ? .infinity : nil)
            .clipShape(shape)
            .background {
                shape.fill(Theme.window).shadow(color: .black.opacity(0.3), radius: 12, y: 4)
                shape.strokeBorder(Theme.separator)
            }
            .contentShape(shape)
            .semantics(.dialog)
        }
        .background(Theme.scrim)
        .confiningFocus()
    }
}

/// Gives a dialog its ideal size, as far as the window and a comfortable line length allow.
private struct DialogPlacement: Layout {
    private static let widthLimit: CGFloat = 720
    /// A window grows to this for a dialog that would like more, and further only for one that needs more.
    private static let modestSize: CGSize = CGSize(width: 420, height: 320)

    let margin: CGFloat
    let fillsWindow: Bool

    private func proposal(for dialog: LayoutSubview, in room: CGSize) -> ProposedViewSize {
        let width = max(min(dialog.sizeThatFits(.unspecified).width, room.width, Self.widthLimit), 0)
        let height = dialog.sizeThatFits(ProposedViewSize(width: width, height: nil)).height
        return ProposedViewSize(width: width, height: max(min(height, room.height), 0))
    }

    func sizeThatFits(proposal offered: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
        if let width = offered.width, let height = offered.height { return CGSize(width: width, height: height) }
        let needed = subviews.first.map { $0.sizeThatFits(proposal(for: $0, in: Self.modestSize)) } ?? .zero
        return CGSize(width: needed.width + 2 * margin, height: needed.height + 2 * margin)
    }

    func placeSubviews(in bounds: CGRect, proposal offered: ProposedViewSize, subviews: Subviews, cache: inout Void) {
        let room = bounds.insetBy(dx: margin, dy: margin).size
        for dialog in subviews {
            dialog.place(
                at: CGPoint(x: bounds.midX, y: bounds.midY), anchor: .center,
                proposal: fillsWindow ? ProposedViewSize(room) : proposal(for: dialog, in: room))
        }
    }
}

/// The content of a sheet or a popover, with its title above and its toolbar items below.
struct DialogPage<Content: View>: View {
    let isPresented: Binding<Bool>
    let content: Content
    @Owned({ _ in Outlet() }) private var bar: Outlet
    @Owned({ _ in Box<Binding<Bool>?>(nil) }) private var latest: Box<Binding<Bool>?>
    @Owned(ElementReference.init) private var reference: ElementReference

    var body: some View {
        latest.value = isPresented
        let page = VStack { content }
            .changingEnvironment(with: bar) {
                $0.dialogBar = $1
                $0.navigationScope = nil
                $0.isInSidebar = false
            }
            .dismissed(by: latest, of: reference) { $0.value?.wrappedValue = false }
        return OutletReader(bar) { members in
            VStack(spacing: 0) {
                if let title = BarTitle.chosen(among: members) {
                    Text(title).font(.headline).lineLimit(1).padding([.top, .horizontal]).padding(.bottom, 8)
                }
                page
                if !members.items(in: .sidebarToggle...).isEmpty {
                    Divider()
                    HStack {
                        ForEach(members.items(in: ...ToolbarItemPlacement.Zone.destructive)) { $0 }
                        Spacer()
                        ForEach(members.items(in: .trailing...)) { $0 }
                    }
                    .padding(12)
                }
            }
        }
    }
}
