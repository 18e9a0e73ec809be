"""Makes a module with linalg in it smaller, by editing its MLIR.

The ATen ops that stand for linalg in a `Program` compile in another way, so they only ever give a candidate its golden.
`passes.py` proposes the edits, for the same `Problem` as any other, and the other files carry them out on a `Function`.
"""
