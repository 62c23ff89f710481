import CasementTesting

@MainActor extension NumericUse {
    static let effects: [NumericUse] = [
        .init("opacity") { $0.opacity($1).cornerRadius($2) },
        .init("shadow") { $0.shadow(radius: $1, x: $2, y: $2) },
        .init("shadow of a box") { $0.background(Capsule().fill(.red).shadow(radius: $1, x: $2, y: $2)) },
        .init("blur") { $0.blur(radius: $1).blur(radius: $2, opaque: true) },
        .init("colours") { $0.brightness($1).contrast($2).saturation($1).grayscale($2).hueRotation(.degrees($1)) },
        .init("scaleEffect") { $0.scaleEffect(x: $1, y: $2) },
        .init("scaleEffect(anchor:)") { $0.blur(radius: 2).scaleEffect($1, anchor: UnitPoint(x: $2, y: $2)) },
        .init("rotationEffect") { $0.rotationEffect(.degrees($1), anchor: UnitPoint(x: $2, y: 0)) },
        .init("rotation3DEffect") { $0.rotation3DEffect(.degrees(40), axis: ($1, 1, 0), anchorZ: $2, perspective: $1) },
        .init("transformEffect") { $0.transformEffect(CGAffineTransform(a: 1, b: $1, c: 0, d: 1, tx: $2, ty: 0)) },
        .init("visualEffect") { view, x, y in
            view.visualEffect { effect, _ in effect.offset(x: x).opacity(y).blur(radius: y) }
        },
        .init("border") { $0.border(.red, width: $1).clipShape(.rect(cornerRadius: $2)).mask(Circle().inset(by: $1)) },
    ]

    static let shapes: [NumericUse] = [
        .init("RoundedRectangle") {
            $0.overlay(RoundedRectangle(cornerSize: CGSize(width: $1, height: $2)).strokeBorder(lineWidth: $2))
        },
        .init("uneven") {
            $0.clipShape(UnevenRoundedRectangle(topLeadingRadius: $1, topTrailingRadius: $2).inset(by: $2))
        },
        .init("trim") { $0.overlay(Ellipse().trim(from: $1, to: $2).stroke()) },
        .init("stroke") {
            $0.overlay(Ellipse().stroke(.red, style: StrokeStyle(lineWidth: $1, lineJoin: .round, miterLimit: $2)))
        },
        .init("dashes") { $0.overlay(Circle().stroke(.red, style: StrokeStyle(dash: [$1, $1], dashPhase: $2))) },
        .init("strokedPath") {
            $0.contentShape(
                Path(ellipseIn: CGRect(x: 0, y: 0, width: $2, height: 9)).strokedPath(
                    StrokeStyle(lineWidth: $2, dash: [$1])))
        },
        .init("derived") { $0.overlay(Capsule().offset(x: $1).scale($2).rotation(.degrees($1))) },
        .init("size") { $0.overlay(Ellipse().size(width: $1, height: $2).stroke(.red, style: StrokeStyle(dash: [3]))) },
        .init("Path") { view, x, y in
            let path = Path {
                $0.addArc(center: .zero, radius: x, startAngle: .zero, endAngle: .degrees(y), clockwise: false)
                $0.addRelativeArc(center: .zero, radius: 9, startAngle: .degrees(x), delta: .degrees(y))
                $0.addArc(tangent1End: CGPoint(x: x, y: 4), tangent2End: CGPoint(x: 30, y: 30), radius: y)
                $0.addCurve(to: CGPoint(x: 50, y: y), control1: CGPoint(x: x, y: x), control2: .zero)
            }
            view.background(path).overlay(path.trim(from: 0.1, to: 0.9).stroke()).contentShape(path)
        },
    ]

    private static let picture = Image(decorative: try! CGImage(width: 2, height: 2, pixels: [~0, 0, 0, ~0]), scale: 1)

    static let paints: [NumericUse] = [
        .init("Color") { $0.background(Color(red: $1, green: $2, blue: 0, opacity: $2).mix(with: .red, by: $1)) },
        .init("hue") {
            $0.foregroundStyle(Color(hue: $1, saturation: $2, brightness: $1).opacity($2)).tint(Color(white: $1))
        },
        .init("linear") {
            $0.background(
                LinearGradient(
                    stops: [.init(color: .red, location: $1), .init(color: .blue, location: $2)], startPoint: .top,
                    endPoint: UnitPoint(x: $2, y: 1)))
        },
        .init("radial") {
            $0.foregroundStyle(
                RadialGradient(colors: [.red, .blue], center: UnitPoint(x: $2, y: 0), startRadius: $1, endRadius: $2))
        },
        .init("angular") {
            $0.background(
                AngularGradient(
                    colors: [.red, .blue], center: UnitPoint(x: $2, y: 0), startAngle: .degrees($1),
                    endAngle: .degrees($2)))
        },
        .init("ImagePaint") {
            $0.background(ImagePaint(image: picture, sourceRect: CGRect(x: $2, y: 0, width: $2, height: 1), scale: $1))
        },
        .init("capInsets") { $0.background(picture.resizable(capInsets: insets($1, $2), resizingMode: .tile)) },
        .init("image scale") { view, x, y in
            view.overlay(Image(decorative: try! CGImage(width: 1, height: 1, pixels: [0]), scale: x))
                .background(picture.resizable(resizingMode: .tile).frame(width: y, height: y))
        },
        .init("Canvas") { view, x, y in
            view.overlay {
                Canvas { context, _ in
                    let rect = CGRect(x: y, y: 0, width: x, height: 20)
                    context.draw(Text("a"), in: rect)
                    context.draw(picture, in: rect)
                    context.stroke(Path(rect), with: .color(white: y), lineWidth: y)
                    context.addFilter(.shadow(radius: x, x: y))
                    context.opacity = y
                    context.scaleBy(x: x, y: y)
                    context.rotate(by: .degrees(y))
                    context.draw(Text("a"), at: CGPoint(x: 9, y: y))
                }
            }
        },
    ]

    static let text: [NumericUse] = [
        .init("font") { $0.font(.system(size: $1)).lineSpacing($2) },
        .init("custom font") { $0.font(.custom("Serif", size: $1)).minimumScaleFactor($2) },
        .init("kerning") { $0.kerning($1).baselineOffset($2).underline() },
        .init("tracking") { $0.tracking($1).lineLimit($2.count) },
        .init("lineLimit") { $0.lineLimit($1.count, reservesSpace: true).lineSpacing($2) },
        .init("lineLimit(range)") { $0.lineLimit(range($1.count, $2.count, else: 0)) },
        .init("interpolation") {
            $0.overlay(Text("\($1) \($2, specifier: "%d") \($1.count) \(Double($2), format: .percent)"))
        },
        .init("dates") { view, x, y in
            let (first, second) = (Date(timeIntervalSince1970: x), Date(timeIntervalSince1970: y))
            view.overlay {
                ForEach([Text.DateStyle.timer, .relative, .offset, .date, .time].enumerated().map { $0 }, id: \.offset)
                { Text(first, style: $1) }
                Text(timerInterval: range(first, second, else: .distantPast), pauseTime: second)
            }
        },
    ]

    private static func moved(_ view: AnyView, _ animation: Animation) -> some View {
        view.phaseAnimator([0, 9] as [CGFloat]) {
            $0.offset(x: $1).padding($1).opacity(1 - $1 / 20)
        } animation: { _ in
            animation
        }
    }

    static let motion: [NumericUse] = [
        .init("duration") { moved($0, .linear(duration: $1).delay($2)) },
        .init("speed") { moved($0, .easeIn.speed($1).repeatCount($2.count)) },
        .init("timingCurve") { moved($0, .timingCurve($1, $2, $2, $1)) },
        .init("spring") { moved($0, .spring(response: $1, dampingFraction: $2)) },
        .init("bounce") { moved($0, .spring(duration: $1, bounce: $2).repeatForever()) },
        .init("interpolatingSpring") {
            moved($0, .interpolatingSpring(mass: $1, stiffness: $2, damping: $1, initialVelocity: $2))
        },
        .init("transition") { $0.transition(.scale(scale: $1).combined(with: .offset(x: $2))).id($1.count ^ $2.count) },
        .init("numericText") {
            $0.contentTransition(.numericText(value: $1)).symbolEffect(.pulse, options: .speed($2))
        },
        .init("periodic") { view, x, y in
            TimelineView(.periodic(from: Date(timeIntervalSince1970: y), by: x)) { _ in view }
        },
        .init("minimumInterval") { view, x, _ in TimelineView(.animation(minimumInterval: x)) { _ in view } },
    ]
}
