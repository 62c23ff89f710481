#!/usr/bin/python3
"""A GTK window to drag files and text from, and to drop text on."""
import gi

gi.require_versions({"Gdk": "3.0", "Gtk": "3.0"})
from gi.repository import Gdk, Gtk  # noqa: E402

files = Gtk.EventBox()
files.drag_source_set(Gdk.ModifierType.BUTTON1_MASK, [], Gdk.DragAction.COPY)
files.drag_source_add_uri_targets()
files.connect("drag-data-get", lambda *args: args[2].set_uris(["file:///a%20b", "file:///c"]))

text = Gtk.EventBox()
text.drag_source_set(Gdk.ModifierType.BUTTON1_MASK, [], Gdk.DragAction.COPY)
text.drag_source_add_text_targets()
text.connect("drag-data-get", lambda *args: args[2].set_text("from GTK ü", -1))
text.drag_dest_set(Gtk.DestDefaults.ALL, [], Gdk.DragAction.COPY)
text.drag_dest_add_text_targets()
text.connect("drag-data-received", lambda *args: print(args[4].get_text(), flush=True))

rows = Gtk.Box(orientation=Gtk.Orientation.VERTICAL, homogeneous=True)
rows.add(files)
rows.add(text)
window = Gtk.Window(default_width=200, default_height=200)
window.add(rows)
window.move(400, 0)
window.connect("map-event", lambda *args: print("ready", flush=True))
window.show_all()
Gtk.main()
