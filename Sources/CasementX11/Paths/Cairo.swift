internal import CCairo
import CasementGraphics

/// The functions of cairo that Casement uses. The library opens at the first path, which many programs never draw.
enum Cairo {
    /// A context, a pattern or a surface. cairo reports a failure inside one, and never gives null.
    typealias Handle = OpaquePointer

    private static let library: SharedLibrary = {
        guard let library = SharedLibrary("libcairo.so.2") else {
            Diagnostics.report("drawing a path needs cairo. On Debian or Ubuntu: sudo apt install libcairo2")
            exit(1)
        }
        return library
    }()

    static let create: @convention(c) (Handle) -> Handle = library["cairo_create"]
    static let destroy: @convention(c) (Handle) -> Void = library["cairo_destroy"]
    static let closePath: @convention(c) (Handle) -> Void = library["cairo_close_path"]
    static let moveTo: @convention(c) (Handle, Double, Double) -> Void = library["cairo_move_to"]
    static let lineTo: @convention(c) (Handle, Double, Double) -> Void = library["cairo_line_to"]
    static let curveTo: @convention(c) (Handle, Double, Double, Double, Double, Double, Double) -> Void = library[
        "cairo_curve_to"]
    static let fill: @convention(c) (Handle) -> Void = library["cairo_fill"]
    static let stroke: @convention(c) (Handle) -> Void = library["cairo_stroke"]
    static let paint: @convention(c) (Handle) -> Void = library["cairo_paint"]
    static let identityMatrix: @convention(c) (Handle) -> Void = library["cairo_identity_matrix"]
    static let setMatrix: @convention(c) (Handle, UnsafePointer<cairo_matrix_t>) -> Void = library["cairo_set_matrix"]
    static let setAntialias: @convention(c) (Handle, cairo_antialias_t) -> Void = library["cairo_set_antialias"]
    static let setDash: @convention(c) (Handle, UnsafePointer<Double>, Int32, Double) -> Void = library[
        "cairo_set_dash"]
    static let setFillRule: @convention(c) (Handle, cairo_fill_rule_t) -> Void = library["cairo_set_fill_rule"]
    static let setLineCap: @convention(c) (Handle, cairo_line_cap_t) -> Void = library["cairo_set_line_cap"]
    static let setLineJoin: @convention(c) (Handle, cairo_line_join_t) -> Void = library["cairo_set_line_join"]
    static let setLineWidth: @convention(c) (Handle, Double) -> Void = library["cairo_set_line_width"]
    static let setMiterLimit: @convention(c) (Handle, Double) -> Void = library["cairo_set_miter_limit"]
    static let setSource: @convention(c) (Handle, Handle) -> Void = library["cairo_set_source"]
    static let setSourceRGBA: @convention(c) (Handle, Double, Double, Double, Double) -> Void = library[
        "cairo_set_source_rgba"]
    static let setSourceSurface: @convention(c) (Handle, Handle, Double, Double) -> Void = library[
        "cairo_set_source_surface"]

    static let patternCreateLinear: @convention(c) (Double, Double, Double, Double) -> Handle = library[
        "cairo_pattern_create_linear"]
    static let patternCreateRadial: @convention(c) (Double, Double, Double, Double, Double, Double) -> Handle = library[
        "cairo_pattern_create_radial"]
    static let patternAddColorStopRGBA: @convention(c) (Handle, Double, Double, Double, Double, Double) -> Void =
        library["cairo_pattern_add_color_stop_rgba"]
    static let patternSetMatrix: @convention(c) (Handle, UnsafePointer<cairo_matrix_t>) -> Void = library[
        "cairo_pattern_set_matrix"]
    static let patternDestroy: @convention(c) (Handle) -> Void = library["cairo_pattern_destroy"]

    static let imageSurfaceCreate: @convention(c) (cairo_format_t, Int32, Int32) -> Handle = library[
        "cairo_image_surface_create"]
    static let imageSurfaceCreateForData:
        @convention(c) (UnsafeMutableRawPointer?, cairo_format_t, Int32, Int32, Int32) -> Handle = library[
            "cairo_image_surface_create_for_data"]
    static let imageSurfaceGetData: @convention(c) (Handle) -> UnsafeMutablePointer<UInt8>? = library[
        "cairo_image_surface_get_data"]
    static let imageSurfaceGetStride: @convention(c) (Handle) -> Int32 = library["cairo_image_surface_get_stride"]
    static let surfaceFlush: @convention(c) (Handle) -> Void = library["cairo_surface_flush"]
    static let surfaceMarkDirty: @convention(c) (Handle) -> Void = library["cairo_surface_mark_dirty"]
    static let surfaceDestroy: @convention(c) (Handle) -> Void = library["cairo_surface_destroy"]
}
