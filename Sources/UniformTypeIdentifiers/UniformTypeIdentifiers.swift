@_exported import struct CasementViews.UTType
