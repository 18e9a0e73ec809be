"""Exports PyTorch code to torch-dialect MLIR. It uses torch and torch-mlir, and writes no file."""
