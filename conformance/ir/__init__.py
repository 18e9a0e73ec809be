"""Reads and prints torch-dialect MLIR. It touches torch-mlir's parser, and evaluates nothing."""
