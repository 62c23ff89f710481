import Foundation

/// Reads the processes and the machine's totals from a `/proc` folder.
///
/// Opening a `stat` file costs more than reading it, so each stays open for as long as its process lives.
actor Sampler {
    private final class Tracked {
        var record: ProcessRecord
        var ticks: Int
        var shortName: String?
        var lastSeen: Int = 0
        var file: FileHandle?

        init(_ id: ProcessRecord.ID, ticks: Int) { (record, self.ticks) = (ProcessRecord(id: id), ticks) }
    }

    /// A command line or an owner seldom changes, so each is read again only once in this many samples.
    private static let detailPeriod: Int = 128
    /// The kernel cuts names to this length.
    private static let nameLimit: Int = 15
    private static let pageSize: Int = Int(getpagesize())

    private let folder: String
    private let openFileLimit: Int = Sampler.raiseOpenFileLimit() / 2
    private var tracked: [Int32: Tracked] = [:]
    private var userNames: [uid_t: String] = [:]
    private var previousTicks: (busy: Int, all: Int)?
    private var sampleCount: Int = 0

    init(folder: String) { self.folder = folder }

    func sample() throws -> SystemSample {
        let pids = try listProcesses()
        var sample = SystemSample()
        let elapsedTicks = readProcessors(into: &sample)
        readMemory(into: &sample)
        sampleCount += 1
        sample.processes = pids.compactMap { read($0, elapsedTicks: elapsedTicks) }
        if tracked.count > sample.processes.count { tracked = tracked.filter { $1.lastSeen == sampleCount } }
        return sample
    }

    // MARK: Processes

    private func listProcesses() throws -> [Int32] {
        guard let directory = opendir(folder) else { throw MonitorError("\(folder) cannot be read", code: errno) }
        defer { closedir(directory) }
        var pids: [Int32] = []
        while let entry = readdir(directory), let name = entry.pointer(to: \.d_name) {
            let pid = atoi(UnsafeRawPointer(name).assumingMemoryBound(to: CChar.self))
            if pid > 0 { pids.append(pid) }
        }
        return pids
    }

    private func read(_ pid: Int32, elapsedTicks: Double) -> ProcessRecord? {
        guard let (process, line) = readStat(of: pid) else { return nil }
        if process.shortName != line.name || (Int(pid) + sampleCount).isMultiple(of: Self.detailPeriod) {
            readDetails(into: &process.record, shortName: line.name)
        }
        process.record.load = elapsedTicks > 0 ? max(0, Double(line.ticks &- process.ticks) / elapsedTicks) : 0
        process.record.residentBytes = line.residentPages &* Self.pageSize
        (process.record.state, process.record.threads) = (line.state, line.threads)
        process.record.isKernelThread = line.isKernelThread
        (process.ticks, process.shortName, process.lastSeen) = (line.ticks, line.name, sampleCount)
        return process.record
    }

    private func readStat(of pid: Int32) -> (Tracked, StatLine)? {
        let known = tracked[pid]
        if let known, let file = known.file, let line = StatLine(descriptor: file.fileDescriptor),
            line.start == known.record.id.start
        {
            return (known, line)
        }
        let descriptor = open("\(folder)/\(pid)/stat", O_RDONLY | O_CLOEXEC)
        guard descriptor >= 0 else { return nil }
        let file = FileHandle(fileDescriptor: descriptor, closeOnDealloc: true)
        guard let line = withExtendedLifetime(file, { StatLine(descriptor: descriptor) }) else { return nil }
        let id = ProcessRecord.ID(pid: pid, start: line.start)
        // All the time of a process that is new since the last sample was spent since then.
        let process = known.flatMap { $0.record.id == id ? $0 : nil } ?? Tracked(id, ticks: 0)
        process.file = tracked.count < openFileLimit ? file : nil
        tracked[pid] = process
        return (process, line)
    }

    private func readDetails(into record: inout ProcessRecord, shortName: String) {
        let arguments = start(of: "\(record.id.pid)/cmdline").split(separator: 0).map(Self.printable)
        let program = arguments.first?.split(separator: "/").last.map(String.init) ?? ""
        let wasCut = shortName.utf8.count == Self.nameLimit && program.hasPrefix(shortName)
        record.name = wasCut ? program : Self.printable(ArraySlice(shortName.utf8))
        record.command = arguments.joined(separator: " ")
        let ids = Self.numbers(after: "Uid:", in: start(of: "\(record.id.pid)/status"))
        record.user = ids.dropFirst().first.flatMap { uid_t(exactly: $0) }.map(userName) ?? ""
    }

    private func userName(_ id: uid_t) -> String {
        if let known = userNames[id] { return known }
        let name = getpwuid(id).map { String(cString: $0.pointee.pw_name) } ?? String(id)
        userNames[id] = name
        return name
    }

    // MARK: The machine

    /// Returns the clock ticks that one core has had since the sample before.
    private func readProcessors(into sample: inout SystemSample) -> Double {
        let text = start(of: "stat", limit: 1 << 16)
        // The fourth and fifth are idle time. Those after the eighth repeat time that is counted already.
        let times = Self.numbers(after: "cpu ", in: text).prefix(8)
        guard times.count == 8 else { return 0 }
        let all = times.reduce(0, &+)
        let busy = all &- times[3] &- times[4]
        sample.cores = max(1, text.split(separator: UInt8(ascii: "\n")).count { $0.starts(with: "cpu".utf8) } - 1)
        defer { previousTicks = (busy, all) }
        guard let previous = previousTicks, all > previous.all else { return 0 }
        sample.load = min(max(Double(busy &- previous.busy) / Double(all &- previous.all), 0), 1)
        return Double(all &- previous.all) / Double(sample.cores)
    }

    private func readMemory(into sample: inout SystemSample) {
        let text = start(of: "meminfo")
        func bytes(_ key: String) -> Int { (Self.numbers(after: key, in: text).first ?? 0) &* 1024 }
        sample.totalBytes = bytes("MemTotal:")
        sample.usedBytes = max(0, sample.totalBytes &- bytes("MemAvailable:"))
    }

    // MARK: Files

    /// The first bytes of a file in the folder; none if it cannot be read.
    private func start(of path: String, limit: Int = 2048) -> [UInt8] {
        let descriptor = open("\(folder)/\(path)", O_RDONLY | O_CLOEXEC)
        guard descriptor >= 0 else { return [] }
        defer { close(descriptor) }
        return Array(unsafeUninitializedCapacity: limit) { $1 = max(0, pread(descriptor, $0.baseAddress, limit, 0)) }
    }

    private static func numbers(after key: String, in text: [UInt8]) -> [Int] {
        let line = text.split(separator: UInt8(ascii: "\n")).first { $0.starts(with: key.utf8) } ?? []
        return line.split { $0 <= UInt8(ascii: " ") }.compactMap { Int(String(decoding: $0, as: UTF8.self)) }
    }

    private static func printable(_ bytes: ArraySlice<UInt8>) -> String {
        String(decoding: bytes.map { max($0, UInt8(ascii: " ")) }, as: UTF8.self)
    }

    /// Returns how many files the program may have open.
    private static func raiseOpenFileLimit() -> Int {
        var limit = rlimit()
        let resource = __rlimit_resource_t(RLIMIT_NOFILE.rawValue)
        guard getrlimit(resource, &limit) == 0 else { return 0 }
        var raised = limit
        raised.rlim_cur = max(limit.rlim_cur, min(limit.rlim_max, 1 << 16))
        return Int(clamping: setrlimit(resource, &raised) == 0 ? raised.rlim_cur : limit.rlim_cur)
    }
}
