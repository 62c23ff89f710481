@_exported import CasementPublishers
