/// The standard types, with their MIME types and filename extensions.
extension UTType {
    public static let item: UTType = UTType("public.item", [])
    public static let content: UTType = UTType("public.content", [])
    public static let data: UTType = UTType("public.data", [.item])
    public static let directory: UTType = UTType("public.directory", [.item])
    public static let folder: UTType = UTType("public.folder", [.directory])
    public static let url: UTType = UTType("public.url", [.data], mime: "text/uri-list")
    public static let fileURL: UTType = UTType("public.file-url", [.url])
    public static let text: UTType = UTType("public.text", [.data, .content])
    public static let plainText: UTType = UTType(
        "public.plain-text", [.text], mime: "text/plain", extensions: ["txt", "text"])
    public static let utf8PlainText: UTType = UTType(
        "public.utf8-plain-text", [.plainText], mime: "text/plain;charset=utf-8")
    public static let log: UTType = UTType("public.log", [.plainText], mime: "text/x-log", extensions: ["log"])
    public static let commaSeparatedText: UTType = UTType(
        "public.comma-separated-values-text", [.text], mime: "text/csv", extensions: ["csv"])
    public static let tabSeparatedText: UTType = UTType(
        "public.tab-separated-values-text", [.text], mime: "text/tab-separated-values", extensions: ["tsv"])
    public static let rtf: UTType = UTType("public.rtf", [.text], mime: "text/rtf", extensions: ["rtf"])
    public static let html: UTType = UTType("public.html", [.text], mime: "text/html", extensions: ["html", "htm"])
    public static let xml: UTType = UTType("public.xml", [.text], mime: "application/xml", extensions: ["xml"])
    public static let json: UTType = UTType("public.json", [.text], mime: "application/json", extensions: ["json"])
    public static let yaml: UTType = UTType(
        "public.yaml", [.text], mime: "application/yaml", extensions: ["yml", "yaml"])
    public static let propertyList: UTType = UTType("com.apple.property-list", [.data], extensions: ["plist"])
    public static let sourceCode: UTType = UTType("public.source-code", [.plainText])
    public static let swiftSource: UTType = UTType(
        "public.swift-source", [.sourceCode], mime: "text/x-swift", extensions: ["swift"])
    public static let shellScript: UTType = UTType(
        "public.shell-script", [.sourceCode], mime: "application/x-shellscript", extensions: ["sh"])
    public static let pdf: UTType = UTType(
        "com.adobe.pdf", [.data, .content], mime: "application/pdf", extensions: ["pdf"])
    public static let image: UTType = UTType("public.image", [.data, .content])
    public static let png: UTType = UTType("public.png", [.image], mime: "image/png", extensions: ["png"])
    public static let jpeg: UTType = UTType("public.jpeg", [.image], mime: "image/jpeg", extensions: ["jpeg", "jpg"])
    public static let gif: UTType = UTType("com.compuserve.gif", [.image], mime: "image/gif", extensions: ["gif"])
    public static let tiff: UTType = UTType("public.tiff", [.image], mime: "image/tiff", extensions: ["tiff", "tif"])
    public static let bmp: UTType = UTType("com.microsoft.bmp", [.image], mime: "image/bmp", extensions: ["bmp"])
    public static let heic: UTType = UTType("public.heic", [.image], mime: "image/heic", extensions: ["heic"])
    public static let webP: UTType = UTType("org.webmproject.webp", [.image], mime: "image/webp", extensions: ["webp"])
    public static let svg: UTType = UTType(
        "public.svg-image", [.image, .xml], mime: "image/svg+xml", extensions: ["svg"])
    public static let audiovisualContent: UTType = UTType("public.audiovisual-content", [.data, .content])
    public static let audio: UTType = UTType("public.audio", [.audiovisualContent])
    public static let mp3: UTType = UTType("public.mp3", [.audio], mime: "audio/mpeg", extensions: ["mp3"])
    public static let wav: UTType = UTType(
        "com.microsoft.waveform-audio", [.audio], mime: "audio/wav", extensions: ["wav"])
    public static let movie: UTType = UTType("public.movie", [.audiovisualContent])
    public static let video: UTType = UTType("public.video", [.movie])
    public static let mpeg4Movie: UTType = UTType("public.mpeg-4", [.movie], mime: "video/mp4", extensions: ["mp4"])
    public static let quickTimeMovie: UTType = UTType(
        "com.apple.quicktime-movie", [.movie], mime: "video/quicktime", extensions: ["mov"])
    public static let archive: UTType = UTType("public.archive", [.data])
    public static let zip: UTType = UTType(
        "public.zip-archive", [.archive], mime: "application/zip", extensions: ["zip"])
    public static let gzip: UTType = UTType(
        "org.gnu.gnu-zip-archive", [.archive], mime: "application/gzip", extensions: ["gz"])

    static let standard: [UTType] = [
        .item, .content, .data, .directory, .folder, .url, .fileURL, .text, .plainText, .utf8PlainText, .log,
        .commaSeparatedText, .tabSeparatedText, .rtf, .html, .xml, .json, .yaml, .propertyList, .sourceCode,
        .swiftSource, .shellScript, .pdf, .image, .png, .jpeg, .gif, .tiff, .bmp, .heic, .webP, .svg,
        .audiovisualContent, .audio, .mp3, .wav, .movie, .video, .mpeg4Movie, .quickTimeMovie, .archive, .zip, .gzip,
    ]
}
