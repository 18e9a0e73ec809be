"""Decompositions into ATen ops, for every op that the interpreter can't hand to PyTorch as it is.

Importing a file registers its functions with `ir/reader.py`. Each function gets the reader as `b`, and emits ops with
it. The files are named after the dialects that they cover. The compiler never sees the decomposed form.
"""
