"""Reads the text of optimized LLVM IR. No library parses the text of the LLVM that IREE is built on."""
