"""Decompositions into ATen ops, for every op that the interpreter can't hand to PyTorch as it is.

Importing this package registers them with `ir/reader.py`. Each one gets the reader as `b`, and emits ops with it. The
files are named after the dialects that they cover. The compiler never sees the decomposed form.
"""

from . import arith, iree_ops, linalg, linalg_ext, scf, tensor, torch_ops  # noqa: F401
