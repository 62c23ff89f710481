import TestSupport

@testable import CasementTesting

/// Sends a window seeded random input, much of it aimed at the views that show.
@MainActor struct Monkey {
    /// The only file that is ever chosen. It is in the folder where a chooser opens.
    static let fileName = "soak.log"

    private static let keys: [KeyEquivalent] = [
        .tab, .tab, .tab, .space, .space, .return, .return, .escape, .escape, .upArrow, .downArrow, .downArrow,
        .leftArrow, .rightArrow, .home, .end, .pageUp, .pageDown, .delete, .deleteForward, .menu, .function(9),
        .function(10),
    ]
    private static let letters = Array("abcdefkloptvxyzACZ0123456789 =+-.,()é字ש🙂")
    private static let modifiers: [EventModifiers] = [[], [], [], [], [], .shift, [.control, .command], .option]

    private let window: TestWindow
    private let usualSize: CGSize
    private var random: SeededGenerator
    private var position: CGPoint = .zero
    private var targets: [CGRect] = []
    private(set) var eventCount = 0

    init(_ window: TestWindow, seed: Int) {
        (self.window, usualSize, random) = (window, window.host.surface.size, SeededGenerator(seed))
    }

    /// Sends a few events. As from a real server, they may all come before the next frame.
    mutating func act() throws {
        if targets.isEmpty || random.isOne(in: 4) { findTargets() }
        switch random.below(100) {
        case 0..<26: click(random.pick([.primary, .primary, .primary, .primary, .primary, .secondary, .middle]))
        case 26..<30: for _ in 0..<2 + random.below(2) { click(.primary, isAimed: false) }
        case 30..<38: drag()
        case 38..<48: move(to: target())
        case 48..<58: scroll()
        case 58..<80: press(random.pick(Self.keys), random.pick(Self.modifiers))
        case 80..<88: press(KeyEquivalent(random.pick(Self.letters)), random.pick(Self.modifiers))
        case 88..<90: sendOddEvent()
        case 90..<92: try resize()
        default:
            eventCount += 1
            try window.advance(by: .milliseconds(random.pick([1, 16, 16, 50, 200, 700])))
        }
        if isChoosingFile, random.isOne(in: 4) { chooseFile() }
        if !random.isOne(in: 3) { window.refresh() }
    }

    private mutating func findTargets() {
        window.refresh()
        let surface = random.isOne(in: 8) ? window.surfaces[0] : window.surfaces[window.surfaces.count - 1]
        let bounds = CGRect(origin: .zero, size: surface.size)
        targets = SemanticsNode.entries(in: surface.root).flatMap(\.flattened).map {
            $0.node.convertToWindow($0.node.bounds).intersection(bounds)
        }
        .filter { !$0.isEmpty }.map { $0.offsetBy(dx: surface.origin.x, dy: surface.origin.y) }
    }

    private mutating func target() -> CGPoint {
        let anywhere = CGRect(origin: .zero, size: window.host.surface.size).insetBy(dx: -10, dy: -10)
        let area = targets.isEmpty || random.isOne(in: 4) ? anywhere : random.pick(targets)
        return CGPoint(
            x: area.minX + area.width * CGFloat(random.below(101)) / 100,
            y: area.minY + area.height * CGFloat(random.below(101)) / 100)
    }

    private var pointer: PointerState { window.pointer(at: position) }

    private mutating func move(to point: CGPoint) {
        position = point
        send(.pointerMoved(pointer))
    }

    private mutating func click(_ button: PointerButton, isAimed: Bool = true) {
        if isAimed { move(to: target()) }
        let state = PointerState(position: pointer.position, modifiers: random.pick(Self.modifiers))
        send(.pointerDown(button, state))
        send(.pointerUp(button, state))
    }

    /// Sometimes the button stays down, so that other things happen in the middle of a drag.
    private mutating func drag() {
        move(to: target())
        send(.pointerDown(.primary, pointer))
        for _ in 0...random.below(3) {
            move(to: target())
            window.refresh()
        }
        if !random.isOne(in: 3) { send(.pointerUp(.primary, pointer)) }
    }

    private mutating func scroll() {
        let notches = random.pick([0.25, 1, 1, 3, 10, 500] as [CGFloat]) * random.pick([1, -1])
        send(.scroll(random.isOne(in: 6) ? CGVector(dx: notches) : CGVector(dy: notches), pointer))
    }

    private mutating func press(_ key: KeyEquivalent, _ modifiers: EventModifiers) {
        let text = key.isPrintable && modifiers.isSubset(of: .shift) ? String(key.character) : ""
        for phase in [KeyEvent.Phase.down] + (random.isOne(in: 8) ? [.repeat] : []) + [.up] {
            send(.key(KeyEvent(key: key, text: text, modifiers: modifiers, phase: phase)))
        }
    }

    private mutating func sendOddEvent() {
        let text = random.string(of: Self.letters + ["\n"], length: 0...6)
        send(
            random.pick([
                .pointerExited, .focusChanged(isFocused: false), .focusChanged(isFocused: true), .commit(text),
                .preedit(Preedit(text: text, caret: text.utf8.count)), .pointerUp(.primary, pointer),
            ]))
    }

    private mutating func resize() throws {
        eventCount += 1
        let odd = CGSize(width: 1 + random.below(1200), height: 1 + random.below(900))
        let size = random.pick([usualSize, usualSize, usualSize, odd, odd, CGSize(width: 1, height: 1)])
        try window.resize(width: size.width, height: size.height)
    }

    /// Drops whatever could lead a file chooser out of its folder.
    private mutating func send(_ event: InputEvent) {
        switch event {
        case .key(let key) where key.key == .escape: break
        case .pointerDown, .key, .commit, .preedit:
            window.session.graph.update()
            if isChoosingFile { return }
        default: break
        }
        eventCount += 1
        window.host.window(window.host.window, didReceive: event)
    }

    private var isChoosingFile: Bool {
        window.surfaces.compactMap(\.root.cover).flatMap { SemanticsNode.entries(in: $0) }.flatMap(\.flattened)
            .contains { $0.semantics.label == "Enclosing Folder" }
    }

    private mutating func chooseFile() {
        for event in [KeyEvent(key: "l", modifiers: [.control, .command])].map(InputEvent.key)
            + [.commit(Self.fileName), .key(KeyEvent(key: .return))]
        {
            eventCount += 1
            window.send(event)
        }
    }
}
