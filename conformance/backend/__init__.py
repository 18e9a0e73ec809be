"""Everything that touches IREE: find the tools, compile, execute."""
