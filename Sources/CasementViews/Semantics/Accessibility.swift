/// How a view behaves, for tests and assistive tools.
public struct AccessibilityTraits: OptionSet, Hashable, Sendable {
    public let rawValue: Int

    public init(rawValue: Int) { self.rawValue = rawValue }

    public static let isButton: AccessibilityTraits = AccessibilityTraits(rawValue: 1 << 0)
    public static let isHeader: AccessibilityTraits = AccessibilityTraits(rawValue: 1 << 1)
    public static let isSelected: AccessibilityTraits = AccessibilityTraits(rawValue: 1 << 2)
    public static let isLink: AccessibilityTraits = AccessibilityTraits(rawValue: 1 << 3)
    public static let isSearchField: AccessibilityTraits = AccessibilityTraits(rawValue: 1 << 4)
    public static let isImage: AccessibilityTraits = AccessibilityTraits(rawValue: 1 << 5)
    public static let playsSound: AccessibilityTraits = AccessibilityTraits(rawValue: 1 << 6)
    public static let isKeyboardKey: AccessibilityTraits = AccessibilityTraits(rawValue: 1 << 7)
    public static let isStaticText: AccessibilityTraits = AccessibilityTraits(rawValue: 1 << 8)
    public static let isSummaryElement: AccessibilityTraits = AccessibilityTraits(rawValue: 1 << 9)
    public static let updatesFrequently: AccessibilityTraits = AccessibilityTraits(rawValue: 1 << 10)
    public static let startsMediaSession: AccessibilityTraits = AccessibilityTraits(rawValue: 1 << 11)
    public static let allowsDirectInteraction: AccessibilityTraits = AccessibilityTraits(rawValue: 1 << 12)
    public static let causesPageTurn: AccessibilityTraits = AccessibilityTraits(rawValue: 1 << 13)
    public static let isModal: AccessibilityTraits = AccessibilityTraits(rawValue: 1 << 14)
    public static let isToggle: AccessibilityTraits = AccessibilityTraits(rawValue: 1 << 15)

    fileprivate var role: AccessibilityRole? {
        let roles: [(AccessibilityTraits, AccessibilityRole)] = [
            (.isToggle, .toggle), (.isLink, .link), (.isButton, .button), (.isImage, .image), (.isStaticText, .text),
        ]
        return roles.first { contains($0.0) }?.1
    }
}

/// What becomes of the views inside an accessibility element.
public enum AccessibilityChildBehavior: Hashable, Sendable {
    case ignore, contain, combine
}

/// Which way an assistive tool changes a value.
public enum AccessibilityAdjustmentDirection: Hashable, Sendable {
    case increment, decrement
}

/// An action that assistive tools know by itself.
public struct AccessibilityActionKind: Equatable, Sendable {
    fileprivate let name: Text

    public init(named name: Text) { self.name = name }

    public static let `default`: AccessibilityActionKind = AccessibilityActionKind(named: Text(verbatim: ""))
    public static let escape: AccessibilityActionKind = AccessibilityActionKind(named: Text(verbatim: "Escape"))
    public static let delete: AccessibilityActionKind = AccessibilityActionKind(named: Text(verbatim: "Delete"))
    public static let showMenu: AccessibilityActionKind = AccessibilityActionKind(named: Text(verbatim: "Show Menu"))
}

nonisolated extension View {
    /// Names the view for tests.
    public func accessibilityIdentifier(_ identifier: String) -> some View {
        semantics { semantics, _ in semantics.identifier = identifier }
    }

    /// Names the view for tests and assistive tools.
    public func accessibilityLabel(_ label: Text) -> some View { semantics { $0.label = label.plainString(in: $1) } }
    public func accessibilityLabel(_ key: LocalizedStringKey) -> some View { accessibilityLabel(Text(key)) }
    @_disfavoredOverload
    public func accessibilityLabel(_ label: some StringProtocol) -> some View { accessibilityLabel(Text(label)) }

    /// Says what value the view shows.
    public func accessibilityValue(_ value: Text) -> some View { semantics { $0.value = value.plainString(in: $1) } }
    public func accessibilityValue(_ key: LocalizedStringKey) -> some View { accessibilityValue(Text(key)) }
    @_disfavoredOverload
    public func accessibilityValue(_ value: some StringProtocol) -> some View { accessibilityValue(Text(value)) }

    /// Says what using the view does.
    public func accessibilityHint(_ hint: Text) -> some View { semantics { $0.hint = hint.plainString(in: $1) } }
    public func accessibilityHint(_ key: LocalizedStringKey) -> some View { accessibilityHint(Text(key)) }
    @_disfavoredOverload
    public func accessibilityHint(_ hint: some StringProtocol) -> some View { accessibilityHint(Text(hint)) }

    /// Gives the view further names to be found by.
    public func accessibilityInputLabels(_ labels: [Text]) -> some View {
        semantics { semantics, environment in semantics.inputLabels = labels.map { $0.plainString(in: environment) } }
    }

    public func accessibilityInputLabels(_ keys: [LocalizedStringKey]) -> some View {
        accessibilityInputLabels(keys.map { Text($0) })
    }

    @_disfavoredOverload
    public func accessibilityInputLabels(_ labels: [some StringProtocol]) -> some View {
        accessibilityInputLabels(labels.map { Text($0) })
    }

    /// Leaves the view out of the semantics tree.
    public func accessibilityHidden(_ hidden: Bool) -> some View {
        semantics { semantics, _ in semantics.isHidden = hidden }
    }

    /// Makes the view one entry of the semantics tree.
    public func accessibilityElement(children: AccessibilityChildBehavior = .ignore) -> some View {
        semantics { semantics, _ in semantics.childBehavior = children }
    }

    /// Higher priorities come earlier in the reading order.
    public func accessibilitySortPriority(_ priority: Double) -> some View {
        let priority = priority.checked("accessibilitySortPriority", as: .rank)
        return semantics { semantics, _ in semantics.sortPriority = priority }
    }

    /// Says more about how the view behaves.
    public func accessibilityAddTraits(_ traits: AccessibilityTraits) -> some View {
        semantics { semantics, _ in
            semantics.traits.formUnion(traits)
            semantics.role = traits.role ?? semantics.role
        }
    }

    /// Takes back traits that the view has.
    public func accessibilityRemoveTraits(_ traits: AccessibilityTraits) -> some View {
        semantics { semantics, _ in
            semantics.traits.subtract(traits)
            if semantics.role == traits.role { semantics.role = nil }
        }
    }

    /// Adds an action that tests and assistive tools can run.
    public func accessibilityAction(_ kind: AccessibilityActionKind = .default, _ handler: @escaping () -> Void)
        -> some View
    {
        accessibilityAction(named: kind.name, handler)
    }

    public func accessibilityAction(named name: Text, _ handler: @escaping () -> Void) -> some View {
        semantics { $0.actions[name.plainString(in: $1)] = handler }
    }

    public func accessibilityAction(named key: LocalizedStringKey, _ handler: @escaping () -> Void) -> some View {
        accessibilityAction(named: Text(key), handler)
    }

    @_disfavoredOverload
    public func accessibilityAction(named name: some StringProtocol, _ handler: @escaping () -> Void) -> some View {
        accessibilityAction(named: Text(name), handler)
    }

    /// Lets tests and assistive tools raise and lower the view's value.
    public func accessibilityAdjustableAction(_ handler: @escaping (AccessibilityAdjustmentDirection) -> Void)
        -> some View
    {
        semantics { semantics, _ in semantics.adjust = handler }
    }

    // MARK: Older spellings

    public func accessibility(label: Text) -> some View { accessibilityLabel(label) }
    public func accessibility(value: Text) -> some View { accessibilityValue(value) }
    public func accessibility(hint: Text) -> some View { accessibilityHint(hint) }
    public func accessibility(hidden: Bool) -> some View { accessibilityHidden(hidden) }
    public func accessibility(identifier: String) -> some View { accessibilityIdentifier(identifier) }
    public func accessibility(addTraits traits: AccessibilityTraits) -> some View { accessibilityAddTraits(traits) }
    public func accessibility(removeTraits traits: AccessibilityTraits) -> some View {
        accessibilityRemoveTraits(traits)
    }
    public func accessibility(sortPriority: Double) -> some View { accessibilitySortPriority(sortPriority) }
}
