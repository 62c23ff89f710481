/// A root view, and the pages that links open over it. Those underneath keep their state.
public struct NavigationStack<Data, Root: View>: View {
    private let path: Navigator.Path?
    private let root: Root
    @Owned({ _ in Navigator() }) private var navigator: Navigator
    @Environment(\.navigationScope) private var outer: NavigationScope?

    public init(@ViewBuilder root: () -> Root) where Data == NavigationPath {
        path = nil
        self.root = root()
    }

    public init(path: Binding<NavigationPath>, @ViewBuilder root: () -> Root) where Data == NavigationPath {
        self.path = Navigator.Path(values: path.elements, canHold: { _ in true })
        self.root = root()
    }

    public init(path: Binding<Data>, @ViewBuilder root: () -> Root)
    where Data: RandomAccessCollection & RangeReplaceableCollection, Data.Element: Hashable {
        let values = Binding<[AnyHashable]>(
            get: { path.wrappedValue.map { AnyHashable($0) } },
            set: { path.wrappedValue = Data($0.compactMap { $0.base as? Data.Element }) })
        self.path = Navigator.Path(values: values, canHold: { $0.base is Data.Element })
        self.root = root()
    }

    public var body: some View {
        navigator.path = path
        if outer?.isBeside == false { outer?.navigator.inner = navigator }
        return NavigationColumn(navigator: navigator, next: nil, root: AnyView(root))
            .onChange(of: navigator.pathValues) { navigator.pathDidChange() }
    }
}

/// Shows the top page of a navigator.
struct NavigationColumn: View {
    let navigator: Navigator
    /// That of the column that this one's links open in.
    let next: Navigator?
    let root: AnyView

    var body: some View {
        let pages = navigator.pages.enumerated().map { PageView(page: $1, navigator: navigator, position: $0) }
        let all = Group {
            VStack { root }.scoped(next ?? navigator, depth: 0, isBeside: next != nil)
            ForEach(pages, id: \.identity) { page in
                page.scoped(next ?? navigator, depth: next == nil ? page.position + 1 : 0, isBeside: next != nil)
            }
        }
        ZStack { Members(of: all) { $0.last } }.frame(maxWidth: .infinity, maxHeight: .infinity)
    }
}

extension View {
    fileprivate func scoped(_ navigator: Navigator, depth: Int, isBeside: Bool) -> some View {
        changingEnvironment(with: NavigationScope(navigator: navigator, depth: depth, isBeside: isBeside)) {
            $0.navigationScope = $1
            $0.navigationRank += 1
        }
    }
}

private struct PageView: View {
    let page: Navigator.Page
    let navigator: Navigator
    let position: Int
    @State private var hidesBackButton: Bool = false
    @Owned(ElementReference.init) private var reference: ElementReference

    var identity: [AnyHashable] { [position, page.key] }

    var body: some View {
        VStack { content }
            .onPreferenceChange(BackButtonHidden.self) { hidesBackButton = $0 }
            .dismissed(by: (navigator, position, page.key), of: reference) { $0.close($2, at: $1) }
            .toolbar {
                if !page.isRoot, !hidesBackButton {
                    ToolbarItem(placement: .back) {
                        Button(action: { navigator.pop(to: position) }) { Glyph(.backward, side: 14) }
                            .keyboardShortcut(.leftArrow, modifiers: .option)
                            .accessibilityLabel("Back")
                    }
                }
            }
    }

    private var content: AnyView? {
        switch page.content {
        case .view(let view, _): return view.value
        case .value(let value):
            let type = type(of: value.base)
            let makeView = navigator.destination(for: type).makeView.value
            if makeView == nil { Diagnostics.reportMistake("no navigationDestination shows a value of type \(type)") }
            return makeView?(value)
        }
    }
}

private enum BackButtonHidden: PreferenceKey {
    static var defaultValue: Bool { false }

    static func reduce(value: inout Bool, nextValue: () -> Bool) { value = value || nextValue() }
}

extension View {
    /// Hides the back button of the page that this view is in.
    public func navigationBarBackButtonHidden(_ isHidden: Bool = true) -> some View {
        preference(key: BackButtonHidden.self, value: isHidden)
    }
}
