extension TestWindow {
    /// Compares the window's pixels with `Tests/Snapshots/<module>/<file>/<name>.png`.
    ///
    /// - Parameter tolerance: By how much, out of 255, a pixel's red, green or blue may differ.
    /// - Throws: If they differ. The error names a picture with the differing pixels in red.
    public func checkPixels(
        _ name: String, tolerance: Int = 0, record: RecordMode = .missing, fileID: String = #fileID,
        filePath: String = #filePath
    ) throws {
        try checkPixels(name, tolerance: tolerance, in: References(fileID: fileID, filePath: filePath, mode: record))
    }

    /// Compares `layoutTree` with `Tests/Snapshots/<module>/<file>/<name>.txt`.
    ///
    /// - Throws: If they differ. The error has the lines that do.
    public func checkLayout(
        _ name: String, record: RecordMode = .missing, fileID: String = #fileID, filePath: String = #filePath
    ) throws {
        try checkLayout(name, in: References(fileID: fileID, filePath: filePath, mode: record))
    }

    package func checkPixels(_ name: String, tolerance: Int = 0, in references: References) throws {
        let actual = try snapshot()
        try references.check(name, suffix: "png", write: actual.write) {
            actual.difference(from: try Snapshot(contentsOf: $0), tolerance: max(tolerance, 0))
        }
    }

    package func checkLayout(_ name: String, in references: References) throws {
        try requireOpen()
        let actual = layoutTree
        try references.check(name, suffix: "txt") {
            try (actual + "\n").write(to: $0, atomically: true, encoding: .utf8)
        } compare: {
            let expected = try String(contentsOf: $0, encoding: .utf8)
            let changes = actual.split(whereSeparator: \.isNewline).difference(
                from: expected.split(whereSeparator: \.isNewline))
            let lines = changes.map { change -> (order: (Int, Int), text: String) in
                switch change {
                case .remove(let offset, let line, _): ((offset, 0), "\n- \(line)")
                case .insert(let offset, let line, _): ((offset, 1), "\n+ \(line)")
                }
            }
            let shown = lines.sorted { $0.order < $1.order }.prefix(60).map(\.text).joined()
            return lines.isEmpty ? nil : References.Difference(summary: "these lines differ." + shown)
        }
    }
}
