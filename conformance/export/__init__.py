"""From PyTorch to torch-dialect MLIR. It touches torch and torch-mlir, and no file."""
