extension Bitmap {
    /// Shrunk by the least whole factor that brings both sides within `limit`.
    package func shrunk(toFit limit: Int) -> Bitmap {
        let factor = (max(width, height) + limit - 1) / limit
        guard factor > 1 else { return self }
        let (columns, rows) = ((width + factor - 1) / factor, (height + factor - 1) / factor)
        return Bitmap(width: columns, height: rows, pixels: averaged(width: columns, height: rows))
    }

    /// The pixels at a size no larger, each the mean of the block that it stands for.
    package func averaged(width newWidth: Int, height newHeight: Int) -> [UInt32] {
        guard (newWidth, newHeight) != (width, height) else { return pixels }
        let columnEdges = (0...newWidth).map { $0 * width / newWidth }
        var result: [UInt32] = []
        result.reserveCapacity(newWidth * newHeight)
        for row in 0..<newHeight {
            let rows = row * height / newHeight..<(row + 1) * height / newHeight
            for column in 0..<newWidth {
                let columns = columnEdges[column]..<columnEdges[column + 1]
                result.append(mean(rows: rows, columns: columns))
            }
        }
        return result
    }

    private func mean(rows: Range<Int>, columns: Range<Int>) -> UInt32 {
        var (alpha, red, green, blue) = (0, 0, 0, 0)
        for y in rows {
            for x in columns {
                let pixel = Int(pixels[y * width + x])
                (alpha, red) = (alpha &+ pixel >> 24, red &+ pixel >> 16 & 255)
                (green, blue) = (green &+ pixel >> 8 & 255, blue &+ pixel & 255)
            }
        }
        let share = 1 / Double(rows.count * columns.count)
        func byte(_ sum: Int) -> UInt32 { UInt32(Double(sum) * share + 0.5) }
        return byte(alpha) << 24 | byte(red) << 16 | byte(green) << 8 | byte(blue)
    }
}
