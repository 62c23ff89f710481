import CasementGraphics

/// What changes when a file or a folder does.
struct FileStamp: Equatable {
    /// The kernel dates changes by a clock that ticks at least every 10 ms; this is several ticks.
    private static let settlingTime: Double = 0.05

    let size: Int
    let isRegularFile: Bool
    private let device: dev_t
    private let inode: ino_t
    /// Unlike the modification time, a program cannot set this back.
    private let changeTime: Double

    init(of path: String) throws(ImageError) {
        var status = stat()
        guard stat(path, &status) == 0 else { throw ImageError(systemError: errno) }
        (size, device, inode) = (Int(status.st_size), status.st_dev, status.st_ino)
        isRegularFile = status.st_mode & S_IFMT == S_IFREG
        changeTime = Double(status.st_ctim.tv_sec) + Double(status.st_ctim.tv_nsec) / 1e9
    }

    /// Whether any change from now on gives another stamp. Two changes in one tick of the clock may not.
    var isSettled: Bool { abs(Date().timeIntervalSince1970 - changeTime) > Self.settlingTime }
}
