"""Reads and prints torch-dialect MLIR. It evaluates nothing, and only `parsing` and `printer` need torch-mlir."""
