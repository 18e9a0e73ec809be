"""Reads MLIR as a `Program` of ATen ops, and prints one as MLIR. Nothing here evaluates an op or imports torch.

Start at `program.py` for the records and at `module.py` for reading. Only `parsing` and `printer` need torch-mlir.
"""
