import CasementGraphics

/// Our own pictures for common symbols that the icon set lacks, as SVG path data to be traced.
enum LineDrawings {
    /// With "-fill" after a name, closed subpaths are filled, and the open ones that follow a `|` are cut out of them.
    static func icon(named name: String) -> Icon? {
        let isFilled = name.hasSuffix("-fill")
        guard let data = paths[isFilled ? String(name.dropLast("-fill".count)) : name] else { return nil }
        let layers = data.split(separator: "|").map { Path(svgData: $0) }
        guard isFilled else { return Icon(tracing: layers.reduce(into: Path()) { $0.addPath($1) }) }
        let closed = Path { path in
            for contour in Contour.all(in: layers[0]) where contour.isClosed { path.addPath(contour.path) }
        }
        return layers.dropFirst().reduce(Icon(filling: closed) + Icon(tracing: layers[0])) { $0 - Icon(tracing: $1) }
    }

    /// For a name that is unknown.
    static var placeholder: Icon {
        let frame = Icon(tracing: Path(svgData: paths["square-dashed"] ?? ""))
        return frame + Icon(tracing: Path(svgData: "M6 6.2a2 2 0 1 1 3 1.7q-1 .6-1 1.6M8 11.7v.1"), width: 1.2)
    }

    private static let paths: [String: String] = [
        "arrow-across": "M1 8h14M4.5 4.5 1 8l3.5 3.5M11.5 4.5 15 8l-3.5 3.5",
        "arrow-branch": "M8 15V9L2 3M8 9l6-6M2 7V3h4M14 7V3h-4",
        "arrow-uturn": "M5.5 2 2 5.5 5.5 9M2 5.5h8a4.25 4.25 0 0 1 0 8.5H7",
        "arrowshape": "M1 8l7-6v3.5h7v5H8V14z",
        "capsule-shape": "M5 3.5h6a4.5 4.5 0 0 1 0 9H5a4.5 4.5 0 0 1 0-9z",
        "circle-dashed": """
        M6 .8a7.5 7.5 0 0 1 4 0M13.3 2.7a7.5 7.5 0 0 1 1.9 3.3M15.2 10a7.5 7.5 0 0 1-1.9 3.3
        M10 15.2a7.5 7.5 0 0 1-4 0M2.7 13.3A7.5 7.5 0 0 1 .8 10M.8 6a7.5 7.5 0 0 1 1.9-3.3
        """,
        "cube": "M8 .7l6.5 3.5v7.6L8 15.3l-6.5-3.5V4.2z|M1.8 4.4 8 7.8l6.2-3.4M8 7.8V15",
        "finder": """
        M2.5 1.5h11q2 0 2 2v9q0 2-2 2h-11q-2 0-2-2v-9q0-2 2-2z|M4.5 5v1.5M11.5 5v1.5M4 10.5q4 3 8 0
        M8.8 1.5Q7 5 7 8.8h2q-.2 3 .5 5.7
        """,
        "flask": "M6 1v5l-4 7q-1 2 1 2h10q2 0 1-2l-4-7V1zM5 1h6|M4 10h8",
        "fork-knife": "M2.5 1v4a2.25 2.25 0 0 0 4.5 0V1M4.75 1v14M13 15V9.5M13 1v8.5h-2.7Q10 3 13 1z",
        "goforward": "M9.6 2.1H8a6.7 6.7 0 1 0 5 2.2M7.9 .4l1.8 1.7-1.8 1.7",
        "hand": """
        M3 9.5V4.5a1 1 0 0 1 2.2 0v-2a1 1 0 0 1 2.2 0v-.7a1 1 0 0 1 2.2 0V3a1 1 0 0 1 2.2 0v6.5l1.2-1.7
        q1-1 1.8.2l-2.3 5q-1.3 2.5-4.5 2.5Q3 15.5 3 9.5z|M5.2 4.5v3M7.4 2.7V7M9.6 3v4.3
        """,
        "hare": """
        M5 7.5Q2.5 1 4.8.7 7 .7 7.2 6.6h1.6Q9 .7 11.2.7q2.3.3-.2 6.8 2.5 1.7 2.5 4.2 0 3.6-5.5 3.6
        t-5.5-3.6Q2.5 9.2 5 7.5z|M6 10.3v.4M10 10.3v.4M7.5 12.7h1
        """,
        "leaf": "M1.5 2c4 2 12-2 12 7q0 4-5 4-7 0-7-11zM13 11.5q1.2 1.3 1.5 3|M5 6q2 2.5 4.5 3t3.5 2.5",
        "mappin": "M8 1a2.7 2.7 0 0 1 0 5.4A2.7 2.7 0 0 1 8 1zM8 6.4V15",
        "rectangle": "M2 2.5h12q1.5 0 1.5 1.5v8q0 1.5-1.5 1.5H2Q.5 13.5.5 12V4Q.5 2.5 2 2.5z",
        "rectangle-dashed": """
        M.5 5V4Q.5 2.5 2 2.5h1.5M6.5 2.5h3M12.5 2.5H14q1.5 0 1.5 1.5v1M15.5 7.3v1.4
        M15.5 11v1q0 1.5-1.5 1.5h-1.5M9.5 13.5h-3M3.5 13.5H2Q.5 13.5.5 12v-1M.5 8.7V7.3
        """,
        "scope": "M8 2.5a5.5 5.5 0 0 1 0 11 5.5 5.5 0 0 1 0-11M8 .5v5M8 10.5v5M.5 8h5M10.5 8h5",
        "scribble": "M1 9c3-4 7-8 8-6S2 11 4 13s8-8 10-6-6 6-3 6.5q2 0 4-2",
        "seal": """
        M5.6 2.1a2.9 2.9 0 0 1 4.8 0 2.9 2.9 0 0 1 3.5 3.5 2.9 2.9 0 0 1 0 4.8 2.9 2.9 0 0 1-3.5 3.5
        a2.9 2.9 0 0 1-4.8 0 2.9 2.9 0 0 1-3.5-3.5 2.9 2.9 0 0 1 0-4.8 2.9 2.9 0 0 1 3.5-3.5z
        """,
        "spigot": "M1 6h4q2-2 4 0h2q3.5 0 3.5 3.5V12h-3v-2q0-1-1-1H9q-2 2-4 0H1zM7 5V2M4.5 2h5M1 4.5v6M13 14v1",
        "square-dashed": """
        M1 4V3q0-2 2-2h1M6.7 1h2.6M12 1h1q2 0 2 2v1M15 6.7v2.6M15 12v1q0 2-2 2h-1M9.3 15H6.7
        M4 15H3q-2 0-2-2v-1M1 9.3V6.7
        """,
        "stethoscope": """
        M3 1H1.5v4a3.5 3.5 0 0 0 7 0V1H7M5 8.5V11a4 4 0 0 0 8 0V9.5M13 6a1.7 1.7 0 0 1 0 3.4
        A1.7 1.7 0 0 1 13 6z
        """,
        "test-tubes": "M2.5 1v12a2 2 0 0 0 4 0V1zM9.5 1v12a2 2 0 0 0 4 0V1zM1.7 1h5.6M8.7 1h5.6|M2.5 6h4M9.5 9h4",
        "viewfinder": "M1 5V3q0-2 2-2h2M11 1h2q2 0 2 2v2M15 11v2q0 2-2 2h-2M5 15H3q-2 0-2-2v-2",
    ]
}
