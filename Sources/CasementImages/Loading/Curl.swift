import CasementGraphics

/// libcurl, opened at the first download: linking it would make every program load thirty more libraries.
struct Curl: @unchecked Sendable {
    /// The `CURLOPT_` constants of curl.h.
    private enum Option: Int32 {
        case lowSpeedLimit = 19
        case lowSpeedTime = 20
        case noProgress = 43
        case failOnError = 45
        case followLocation = 52
        case maxRedirects = 68
        case connectTimeout = 78
        case noSignal = 99
        case redirectProtocols = 182
        case writeData = 10001
        case url = 10002
        case proxy = 10004
        case userAgent = 10018
        case progressData = 10057
        case writeFunction = 20011
        case progressFunction = 20219
    }

    private final class Transfer {
        var body: Data = Data()
        let isCancelled: () -> Bool

        init(isCancelled: @escaping () -> Bool) { self.isCancelled = isCancelled }
    }

    private typealias Writer = @convention(c) (UnsafePointer<UInt8>, Int, Int, UnsafeRawPointer) -> Int
    private typealias Watcher = @convention(c) (UnsafeRawPointer, Int64, Int64, Int64, Int64) -> Int32

    static let shared: Result<Curl, ImageError> = Result(catching: Curl.init)

    /// In bytes.
    private static let sizeLimit: Int = 128 << 20
    /// How many seconds a server may stay silent.
    private static let patience: Int = 60
    private static let httpAndHTTPS: Int = 3

    private let makeHandle: @convention(c) () -> OpaquePointer?
    /// Variadic in C. On Linux, one word is passed to it as to any other function.
    private let setOption: @convention(c) (OpaquePointer, Int32, Int) -> Int32
    private let perform: @convention(c) (OpaquePointer) -> Int32
    private let describe: @convention(c) (Int32) -> UnsafePointer<CChar>
    private let destroy: @convention(c) (OpaquePointer) -> Void

    private init() throws(ImageError) {
        guard let library = SharedLibrary("libcurl.so.4") else {
            throw ImageError("downloads need libcurl. On Debian or Ubuntu: sudo apt install libcurl4")
        }
        makeHandle = library["curl_easy_init"]
        setOption = library["curl_easy_setopt"]
        perform = library["curl_easy_perform"]
        describe = library["curl_easy_strerror"]
        destroy = library["curl_easy_cleanup"]
        // The first handle sets the library up, which two threads must not do at once.
        if let handle = makeHandle() { destroy(handle) }
    }

    /// Blocks until the body has come, following redirects.
    func download(_ url: URL, isCancelled: @escaping () -> Bool) throws(ImageError) -> Data {
        guard let handle = makeHandle() else { throw ImageError("libcurl could not start") }
        defer { destroy(handle) }
        func set(_ option: Option, _ word: Int) { _ = setOption(handle, option.rawValue, word) }
        func set(_ option: Option, _ text: String) { text.withCString { set(option, Int(bitPattern: $0)) } }

        let transfer = Transfer(isCancelled: isCancelled)
        let write: Writer = { bytes, _, count, context in
            let transfer = Unmanaged<Transfer>.fromOpaque(context).takeUnretainedValue()
            transfer.body.append(bytes, count: count)
            return transfer.body.count <= Curl.sizeLimit ? count : 0
        }
        let watch: Watcher = { context, _, _, _, _ in
            Unmanaged<Transfer>.fromOpaque(context).takeUnretainedValue().isCancelled() ? 1 : 0
        }
        set(.url, url.absoluteString)
        set(.userAgent, "Casement")
        if ["localhost", "127.0.0.1", "::1"].contains(url.host) { set(.proxy, "") }
        let context = Int(bitPattern: Unmanaged.passUnretained(transfer).toOpaque())
        let settings: [Option: Int] = [
            .noSignal: 1, .failOnError: 1, .followLocation: 1, .maxRedirects: 16, .redirectProtocols: Self.httpAndHTTPS,
            .connectTimeout: Self.patience, .lowSpeedLimit: 1, .lowSpeedTime: Self.patience,
            .writeFunction: unsafeBitCast(write, to: Int.self), .writeData: context,
            .progressFunction: unsafeBitCast(watch, to: Int.self), .progressData: context, .noProgress: 0,
        ]
        for (option, word) in settings { set(option, word) }

        let status = perform(handle)
        guard transfer.body.count <= Self.sizeLimit else { throw ImageError("it is over \(Self.sizeLimit >> 20) MiB") }
        guard status == 0 else { throw ImageError(String(cString: describe(status))) }
        return transfer.body
    }
}
