extension Surface {
    /// A part of a window that lies over its content.
    package enum Layer: Int {
        /// Along the top. The content gets it as a safe-area inset.
        case bar = 1
        /// Over everything, for dialogs.
        case cover
    }

    /// Where views are lent to appear in a layer. The first call says how they are arranged.
    package func outlet(of layer: Layer, arrange: @escaping ([Member]) -> some View) -> Outlet {
        if let known = layers[layer] { return known.outlet }
        let outlet = Outlet()
        layers[layer] = (outlet, AnyView(OutletReader(outlet, arrange: arrange)))
        element?.invalidate()
        return outlet
    }

    /// The window's one object of a type, which is made when it is first asked for.
    package func attachment<Object: AnyObject>(_ make: () -> Object) -> Object {
        let object = attachments[ObjectIdentifier(Object.self)] as? Object ?? make()
        attachments[ObjectIdentifier(Object.self)] = object
        return object
    }

    package func clearFocus() { focus.move(to: nil, cause: .program) }

    /// Moves the focus as Tab or Shift-Tab does.
    package func moveFocus(isForward: Bool) { focus.advance(isForward: isForward) }

    /// Acts as if a key had been pressed, once the present event has been dealt with.
    package func sendShortcut(_ key: KeyEquivalent) {
        graph.afterLayout { [weak self] in _ = self?.keys.handle(KeyEvent(key: key)) }
    }

    /// Closes every menu, and leaves a popover that they hang from.
    package func dismissMenus() { popups.dismiss(where: \.kind.isMenu) }
}
