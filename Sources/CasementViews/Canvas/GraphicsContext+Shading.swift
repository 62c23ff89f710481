extension GraphicsContext {
    /// What a path, a text or a template image is painted with.
    public struct Shading: Sendable {
        private enum Source: Sendable {
            /// Laid out over what it paints.
            case style(any ShapeStyle)
            /// With its points in the context's coordinates.
            case gradient(Gradient, Fill.Course)
        }

        private let source: Source

        public static var foreground: Shading { style(.foreground) }

        public static func style(_ style: some ShapeStyle) -> Shading { Shading(source: .style(style)) }
        public static func color(_ color: Color) -> Shading { style(color) }

        public static func color(
            _ colorSpace: Color.RGBColorSpace = .sRGB, red: Double, green: Double, blue: Double, opacity: Double = 1
        ) -> Shading {
            style(Color(colorSpace, red: red, green: green, blue: blue, opacity: opacity))
        }

        public static func color(_ colorSpace: Color.RGBColorSpace = .sRGB, white: Double, opacity: Double = 1)
            -> Shading
        {
            style(Color(colorSpace, white: white, opacity: opacity))
        }

        public static func linearGradient(_ gradient: Gradient, startPoint: CGPoint, endPoint: CGPoint) -> Shading {
            Shading(source: .gradient(gradient, .linear(start: UnitPoint(startPoint), end: UnitPoint(endPoint))))
        }

        public static func radialGradient(
            _ gradient: Gradient, center: CGPoint, startRadius: CGFloat, endRadius: CGFloat
        ) -> Shading {
            let course = Fill.Course.radial(
                center: UnitPoint(center), startRadius: startRadius.checked("a gradient's radius", as: .size),
                endRadius: endRadius.checked("a gradient's radius", as: .size))
            return Shading(source: .gradient(gradient, course))
        }

        public static func conicGradient(_ gradient: Gradient, center: CGPoint, angle: Angle = .zero) -> Shading {
            let angle = angle.checked("a gradient's angle")
            return Shading(
                source: .gradient(
                    gradient, .angular(center: UnitPoint(center), start: angle, end: angle + .degrees(360))))
        }

        var isForeground: Bool { if case .style(is ForegroundStyle) = source { true } else { false } }

        fileprivate func resolved(in environment: EnvironmentValues) -> Shading {
            if case .style(let style) = source { .style(FixedStyle(style.fill(in: environment))) } else { self }
        }

        func paint(for path: Path, opacity: Double, in environment: EnvironmentValues) -> Paint {
            let unit = CGRect(x: 0, y: 0, width: 1, height: 1)
            let fill = style(over: unit, in: environment).fill(in: environment).opacity(Float(min(opacity, 1)))
            guard case .gradient = fill, case .style = source else { return fill.paint(in: unit) }
            return fill.paint(in: path.boundingRect)
        }

        /// The style that paints `rect` in this way.
        func style(over rect: CGRect, in environment: EnvironmentValues) -> any ShapeStyle {
            switch source {
            case .style(let style): style
            case .gradient(let gradient, let course):
                FixedStyle(
                    gradient.fill(along: course, in: environment).moving {
                        UnitPoint(x: ($0.x - rect.minX) / rect.width, y: ($0.y - rect.minY) / rect.height)
                    })
            }
        }
    }

    /// A change to the pixels of what is drawn. Its lengths are not transformed.
    public struct Filter: Sendable {
        let resolve: @Sendable (EnvironmentValues) -> CasementLayout.Filter

        public static func shadow(
            color: Color = Color(.sRGBLinear, white: 0, opacity: 0.33), radius: CGFloat, x: CGFloat = 0, y: CGFloat = 0
        ) -> Filter {
            let radius = radius.checked("shadow's radius", as: .size)
            let offset = CGPoint(x: x.checked("shadow's x"), y: y.checked("shadow's y"))
            return Filter { .shadow(color.rgba(in: $0), radius: radius, offset: offset) }
        }

        public static func blur(radius: CGFloat) -> Filter {
            fixed(.blur(radius: radius.checked("blur's radius", as: .size), isOpaque: false))
        }
        public static func brightness(_ amount: Double) -> Filter { fixed(.brightness(amount.checked("brightness"))) }
        public static func contrast(_ amount: Double) -> Filter {
            fixed(.contrast(amount.checked("contrast", else: 1)))
        }
        public static func saturation(_ amount: Double) -> Filter {
            fixed(.saturation(amount.checked("saturation", else: 1)))
        }
        public static func grayscale(_ amount: Double) -> Filter { fixed(.grayscale(amount.checked("grayscale"))) }
        public static func hueRotation(_ angle: Angle) -> Filter {
            fixed(.hueRotation(angle.checked("hueRotation").radians))
        }
        public static func colorInvert(_ amount: Double = 1) -> Filter {
            fixed(.inversion(amount.checked("colorInvert")))
        }
        public static func colorMultiply(_ color: Color) -> Filter { Filter { .multiply(by: color.rgba(in: $0)) } }
        public static var luminanceToAlpha: Filter { fixed(.luminanceToAlpha) }

        /// Makes whatever is more opaque than `min` solid `color`, and the rest clear.
        public static func alphaThreshold(min: Double, color: Color = .black) -> Filter {
            min.check("alphaThreshold's min", as: .fraction)
            return Filter { .threshold(alpha: min, color: color.rgba(in: $0)) }
        }

        private static func fixed(_ filter: CasementLayout.Filter) -> Filter { Filter { _ in filter } }
    }

    /// Works out a style once, for use many times.
    public func resolve(_ shading: Shading) -> Shading { shading.resolved(in: environment) }
}

extension UnitPoint {
    fileprivate init(_ point: CGPoint) {
        self.init(x: point.x.checked("a gradient's point"), y: point.y.checked("a gradient's point"))
    }
}
