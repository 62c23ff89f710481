/// Declares an environment value with its default, in an extension of `EnvironmentValues`.
@attached(accessor) @attached(peer, names: prefixed(__Key_))
public macro Entry() = #externalMacro(module: "CasementMacros", type: "EntryMacro")

/// Declares a view to look at while developing.
///
/// Run the program with `CASEMENT_PREVIEWS=show` to open it, or with `CASEMENT_PREVIEWS=<folder>` to save a picture.
@freestanding(declaration)
public macro Preview(
    _ name: String? = nil, traits: PreviewTrait..., @ViewBuilder body: @escaping @MainActor () -> any View
) =
    #externalMacro(module: "CasementMacros", type: "PreviewMacro")

/// Marks a dynamic property that is declared inside a `#Preview`.
@attached(peer)
public macro Previewable() = #externalMacro(module: "CasementMacros", type: "PreviewableMacro")
