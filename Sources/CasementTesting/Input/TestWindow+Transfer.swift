extension TestWindow {
    /// The text on this test's own pasteboard.
    public var pasteboardText: String? {
        get { Self.text(on: pasteboard) }
        set { newValue.map(pasteboard.write) ?? pasteboard.clear() }
    }

    /// The text that the middle button would paste.
    public var primaryText: String? {
        get { Self.text(on: primaryPasteboard) }
        set { newValue.map(primaryPasteboard.write) ?? primaryPasteboard.clear() }
    }

    /// Drags files or links from another program and drops them on the middle of a view. Returns whether it took them.
    @discardableResult public func drop(_ urls: [URL], on name: some ViewQuery) throws -> Bool {
        try drop([.uriList: Data(urls.map { $0.absoluteString + "\r\n" }.joined().utf8)], on: name)
    }

    /// Drags text from another program and drops it on the middle of a view. Returns whether it took it.
    @discardableResult public func drop(_ text: String, on name: some ViewQuery) throws -> Bool {
        try drop([.utf8Text: Data(text.utf8)], on: name)
    }

    /// Drags what one view offers to the middle of another. Returns whether that took it.
    @discardableResult public func drag(_ name: some ViewQuery, onto destination: some ViewQuery) throws -> Bool {
        var forms: [MIMEType: Data] = [:]
        host.surface.drops.beginDrag = { forms = $0.mapValues { $0() } }
        let start = try middle(of: name)
        let end = CGPoint(x: start.x + 2 * Theme.clickSlop, y: start.y)
        press(at: start)
        movePointer(to: end)
        release(at: end)
        guard !forms.isEmpty else { throw TestFailure("\(name.query) offers nothing to drag.") }
        return try drop(forms, on: destination)
    }

    package func drop(_ forms: [MIMEType: Data], on name: some ViewQuery) throws -> Bool {
        let source = MemoryDataStore()
        source.write(forms.mapValues { data in { data } })
        drag(forms.keys.sorted(), to: try middle(of: name))
        var isTaken = false
        host.surface.drops.drop(from: source) { isTaken = $0 }
        refresh()
        return isTaken
    }

    /// Holds a drag over a point, and returns whether it could be dropped there.
    @discardableResult package func drag(_ types: [MIMEType], to point: CGPoint) -> Bool {
        defer { refresh() }
        return host.surface.drops.dragDidMove(to: pointer(at: point).position, offering: types)
    }

    private static func text(on pasteboard: Pasteboard) -> String? {
        var text: String?
        pasteboard.readString { text = $0 }
        return text
    }
}
