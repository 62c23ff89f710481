import CasementTesting

extension Workload {
    static let all: [Workload] = layout + text + drawing + animation + controls

    private static let layout: [Workload] = [
        Workload("empty TestWindow, resized", size: 1, step: resize) { _, _ in Color.white },
        Workload("VStack of labels, one changed", size: 1000) { count, stage in
            let step = stage.step
            ScrollView { VStack { ForEach(0..<count, id: \.self) { Text("Row \($0 == 5 ? step : $0)") } } }
        },
        Workload("VStack of labels, scrolled", size: 1000, step: scroll) { count, _ in
            ScrollView { VStack { ForEach(0..<count, id: \.self) { Text("Row \($0)") } } }
        },
        Workload("nested stacks, resized", size: 20, step: resize) { depth, _ in Nest(depth: depth) },
        Workload("Grid of labels, resized", size: 500, step: resize) { count, _ in
            ScrollView {
                Grid {
                    ForEach(0..<count / 5, id: \.self) { row in
                        GridRow { ForEach(0..<5) { Text("Cell \(row), \($0)").frame(maxWidth: .infinity) } }
                    }
                }
            }
        },
        Workload("LazyVGrid, scrolled", size: 10_000, step: scroll) { count, _ in
            ScrollView {
                LazyVGrid(columns: [GridItem(.adaptive(minimum: 100))]) {
                    ForEach(0..<count, id: \.self) { Text("Cell \($0)").padding().background(.quaternary) }
                }
            }
        },
        Workload("custom Layout, resized", size: 500, step: resize) { count, _ in
            ScrollView { Flow { ForEach(0..<count, id: \.self) { Text("Tag \($0)") } } }
        },
        Workload("ForEach, reversed", size: 500) { count, stage in
            let ids = stage.isOdd ? Array((0..<count).reversed()) : Array(0..<count)
            ScrollView { VStack { ForEach(ids, id: \.self) { Text("Row \($0)") } } }
        },
    ]

    private static let text: [Workload] = [
        paragraphs("Latin", "The quick brown fox jumps over the lazy dog. ", bytes: 100_000),
        paragraphs("Arabic", "نص حكيم له سر قاطع وذو شأن عظيم مكتوب على ثوب أخضر. ", bytes: 10_000),
        paragraphs("Devanagari", "ऋषियों को सताने वाले दुष्ट राक्षसों के राजा रावण का सर्वनाश। ", bytes: 10_000),
        paragraphs("Chinese and emoji", "天地玄黄，宇宙洪荒。日月盈昃，辰宿列张🙂。", bytes: 10_000),
        Workload(
            "TextEditor of n lines, a key typed", size: 2000,
            prepare: click(x: 100, y: 100),
            step: { window, _ in try window.type("a") },
            content: { lines, _ in Notes(text: String(repeating: "A line of a long document.\n", count: lines)) }),
        Workload(
            "TextField above n labels, a key typed", size: 500, prepare: { window, _ in try window.click("field") },
            step: { window, _ in try window.type("a") },
            content: { count, stage in
                TextField("Name", text: Bindable(stage).text).accessibilityIdentifier("field")
                ScrollView { VStack { ForEach(0..<count, id: \.self) { Text("Row \($0)") } } }
            }),
    ]

    private static let drawing: [Workload] = [
        tiles("images") { _ in picture.resizable() },
        tiles("symbols") { Image(systemName: ["star.fill", "heart", "folder", "trash"][$0 % 4]) },
        tiles("shadows") { _ in RoundedRectangle(cornerRadius: 4).fill(.white).shadow(radius: 3) },
        tiles("gradients") { _ in
            Circle().fill(LinearGradient(colors: [.red, .blue], startPoint: .top, endPoint: .bottom))
        },
        Workload("Canvas of n strokes, redrawn", size: 200) { count, stage in
            let step = stage.step
            Canvas { context, _ in
                for index in 0..<count {
                    let start = CGPoint(x: (index * 37 + step) % 1150, y: index * 91 % 750)
                    let line = Path { $0.addLines([start, CGPoint(x: start.x + 20 + CGFloat(step), y: start.y + 30)]) }
                    context.stroke(line, with: .color(.blue), lineWidth: 2)
                }
            }
        },
    ]

    private static let animation: [Workload] = [
        moving("offset") { view, isOdd in view.offset(x: isOdd ? 6000 : 0) },
        moving("opacity") { view, isOdd in view.opacity(isOdd ? 0 : 1) },
        moving("padding") { view, isOdd in view.padding(.leading, isOdd ? 6000 : 0) },
    ]

    private static let controls: [Workload] = [
        Workload("buttons, one clicked", size: 100, step: click(x: 10, y: 10)) {
            count, stage in
            Flow { ForEach(0..<count, id: \.self) { Button("\($0)") { stage.step += 1 } } }
        },
        Workload("List, scrolled", size: 10_000, step: scroll) { count, _ in
            List(0..<count, id: \.self) { Text("Row \($0)") }
        },
        Workload(
            "List, next row selected", size: 10_000, prepare: { window, _ in try window.click("Row 3") },
            step: { window, _ in try window.press(.downArrow) }, content: { count, _ in Chooser(count: count) }),
        Workload("Table, scrolled", size: 10_000, step: scroll) { count, stage in Records(count: count, stage: stage) },
        Workload("Table, a value changed", size: 10_000) { count, stage in Records(count: count, stage: stage) },
        Workload("Table, sorted", size: 1000, step: click(x: 900, y: 10)) {
            count, stage in
            Records(count: count, stage: stage)
        },
        Workload("Form of toggles, resized", size: 50, step: resize) { count, _ in
            ScrollView { Form { ForEach(0..<count, id: \.self) { Toggle("Option \($0)", isOn: .constant(true)) } } }
        },
        Workload("Menu of n items, opened and closed", size: 10, step: openAndClose) { count, _ in
            Menu("Open") { ForEach(0..<count, id: \.self) { Button("Item \($0)") {} } }
        },
        Workload("sheet over n labels, opened and closed", size: 100, step: openAndClose) { count, _ in
            Presenter(count: count)
        },
    ]

    private static let openAndClose: Action = { window, _ in
        window.click(at: CGPoint(x: windowSize.width / 2, y: windowSize.height / 2))
        try window.press(.escape)
    }

    private static let picture: Image = {
        let renderer = ImageRenderer(content: Circle().fill(.orange).frame(width: 256, height: 256))
        return Image(decorative: renderer.cgImage!, scale: 1)
    }()

    private static func paragraphs(_ script: String, _ sentence: String, bytes: Int) -> Workload {
        Workload("Text of n bytes in \(script), resized", size: bytes, step: resize) { bytes, _ in
            ScrollView { Text(String(repeating: sentence, count: bytes / sentence.utf8.count)) }
        }
    }

    private static func tiles(_ name: String, _ tile: @escaping (Int) -> some View) -> Workload {
        Workload("\(name), all moved", size: 100) { count, stage in
            let tiles = Flow { ForEach(0..<count, id: \.self) { tile($0).frame(width: 20, height: 20).padding(4) } }
            Shifted(stage: stage, content: tiles)
        }
    }

    private static func moving(_ name: String, _ change: @escaping (AnyView, Bool) -> some View) -> Workload {
        Workload("animation of \(name), a frame", size: 100, prepare: startAnimation, step: nextFrame) { count, stage in
            let isOdd = stage.isOdd
            ZStack(alignment: .topLeading) {
                ForEach(0..<count, id: \.self) { index in
                    change(AnyView(Color.blue.frame(width: 20, height: 20)), isOdd)
                        .padding(
                            EdgeInsets(
                                top: CGFloat(index / 40 * 28), leading: CGFloat(index % 40 * 28), bottom: 0, trailing: 0
                            ))
                }
            }
            .frame(width: windowSize.width, height: windowSize.height, alignment: .topLeading)
        }
    }
}
