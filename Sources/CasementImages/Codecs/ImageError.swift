import CasementGraphics

/// Why a picture could not be read or written. The description completes a sentence about the file.
struct ImageError: Error, CustomStringConvertible {
    let description: String

    init(_ description: String) { self.description = description }

    init(systemError code: Int32) { description = String(cString: strerror(code)).lowercased() }
}
