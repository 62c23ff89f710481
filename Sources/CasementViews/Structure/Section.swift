/// Views with a header and a footer, which a lazy container can pin.
public struct Section<Parent, Content, Footer> {
    package let header: Parent
    package let content: Content
    package let footer: Footer
}

extension Section: View, _PrimitiveView where Parent: View, Content: View, Footer: View {
    nonisolated public init(
        @ViewBuilder content: () -> Content, @ViewBuilder header: () -> Parent, @ViewBuilder footer: () -> Footer
    ) {
        self.init(header: header(), content: content(), footer: footer())
    }

    nonisolated public init(header: Parent, footer: Footer, @ViewBuilder content: () -> Content) {
        self.init(header: header, content: content(), footer: footer)
    }

    public func _element(at site: _Site) -> _Element { SectionElement<Parent, Content, Footer>(at: site) }
    public static func _count(_ context: _ViewCount.Context) -> _ViewCount { .many }
}

extension Section where Parent: View, Content: View, Footer == EmptyView {
    public init(@ViewBuilder content: () -> Content, @ViewBuilder header: () -> Parent) {
        self.init(header: header(), content: content(), footer: EmptyView())
    }

    public init(header: Parent, @ViewBuilder content: () -> Content) {
        self.init(header: header, content: content(), footer: EmptyView())
    }
}

extension Section where Parent == EmptyView, Content: View, Footer: View {
    public init(@ViewBuilder content: () -> Content, @ViewBuilder footer: () -> Footer) {
        self.init(header: EmptyView(), content: content(), footer: footer())
    }

    public init(footer: Footer, @ViewBuilder content: () -> Content) {
        self.init(header: EmptyView(), content: content(), footer: footer)
    }
}

extension Section where Parent == EmptyView, Content: View, Footer == EmptyView {
    public init(@ViewBuilder content: () -> Content) {
        self.init(header: EmptyView(), content: content(), footer: EmptyView())
    }
}

extension Section where Parent == Text, Content: View, Footer == EmptyView {
    public init(_ titleKey: LocalizedStringKey, @ViewBuilder content: () -> Content) {
        self.init(header: Text(titleKey), content: content)
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, @ViewBuilder content: () -> Content) {
        self.init(header: Text(title), content: content)
    }
}

extension EnvironmentValues {
    /// How the enclosing list or form sets off the headers and footers of its sections.
    @Entry package var bannerAppearance: ((inout EnvironmentValues, Member.Banner) -> Void)?
}

extension View {
    fileprivate func styled(as banner: Member.Banner) -> some View {
        changingEnvironment(with: banner) { environment, banner in
            environment.bannerAppearance.take()?(&environment, banner)
        }
    }
}

private final class SectionElement<Header: View, Content: View, Footer: View>: SequenceElement {
    override func update(from view: UnsafeRawPointer) {
        let section = view.value(as: Section<Header, Content, Footer>.self)
        show(banner: section.header.styled(as: .header), at: 0)
        show(section.content, at: 1)
        show(banner: section.footer.styled(as: .footer), at: 2)
    }

    /// A header of several views pins as one.
    private func show<V: View>(banner: V, at index: Int) {
        if case .exactly(2...) = _ViewCount.of(V.self) {
            show(ImplicitStack(isLayered: false, content: banner), at: index)
        } else {
            show(banner, at: index)
        }
    }

    private func show(_ view: some View, at index: Int) {
        if isNew {
            children.append(site(position: index).mount(view))
        } else {
            withUnsafePointer(to: view) { children[index].update(from: $0) }
        }
    }

    override func describe(member: inout Member, reachedThrough child: _Element) {
        member.add(section: identity, banner: child === children[0] ? .header : child === children[2] ? .footer : nil)
    }

    override func appendSections(to sections: inout [LazySection], offset: Int, exact: Bool) {
        let counts = children.map { $0.slotCount(exact: exact) }
        sections.append(
            LazySection(
                slots: offset..<offset + counts.reduce(0, +), hasHeader: counts[0] > 0, hasFooter: counts[2] > 0))
    }
}
