"""The passes for a module with linalg in it, which edit its MLIR.

The ATen ops that stand for linalg in a `Program` would compile to other code, so they only give a candidate its golden.
`passes.py` proposes the edits to the usual `Problem`, and each edit changes a `MainFunction` in place.
"""
