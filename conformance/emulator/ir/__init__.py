"""Parses optimized LLVM IR, and orders its blocks. No Python library parses the IR of the LLVM that IREE uses."""
