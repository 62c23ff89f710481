/// A picture for the pointer. The raw value is its name in cursor themes.
package enum PointerShape: String, CaseIterable, Sendable {
    case arrow = "default"
    case text
    case verticalText = "vertical-text"
    case crosshair
    case openHand = "grab"
    case closedHand = "grabbing"
    case pointingHand = "pointer"
    case dropCopy = "copy"
    case zoomIn = "zoom-in"
    case zoomOut = "zoom-out"
    case columnResize = "col-resize"
    case rowResize = "row-resize"
    case north = "n-resize"
    case northEast = "ne-resize"
    case east = "e-resize"
    case southEast = "se-resize"
    case south = "s-resize"
    case southWest = "sw-resize"
    case west = "w-resize"
    case northWest = "nw-resize"
}
