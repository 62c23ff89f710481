import CasementGraphics

/// The functions of libturbojpeg that Casement uses. The library opens at the first JPEG.
struct TurboJPEG {
    typealias Handle = UnsafeMutableRawPointer?
    typealias Bytes = UnsafePointer<UInt8>?
    typealias Answer = UnsafeMutablePointer<Int32>

    static let shared: Result<TurboJPEG, ImageError> = Result(catching: TurboJPEG.init)

    let makeDecoder: @convention(c) () -> Handle
    let readHeader: @convention(c) (Handle, Bytes, UInt, Answer, Answer, Answer, Answer) -> Int32
    let decode:
        @convention(c) (Handle, Bytes, UInt, UnsafeMutablePointer<UInt8>?, Int32, Int32, Int32, Int32, Int32) -> Int32
    let errorCode: @convention(c) (Handle) -> Int32
    let errorText: @convention(c) (Handle) -> UnsafePointer<CChar>
    let destroy: @convention(c) (Handle) -> Int32

    private init() throws(ImageError) {
        guard let library = SharedLibrary("libturbojpeg.so.0") else {
            throw ImageError("a JPEG needs libturbojpeg. On Debian: sudo apt install libturbojpeg0")
        }
        makeDecoder = library["tjInitDecompress"]
        readHeader = library["tjDecompressHeader3"]
        decode = library["tjDecompress2"]
        errorCode = library["tjGetErrorCode"]
        errorText = library["tjGetErrorStr2"]
        destroy = library["tjDestroy"]
    }
}
