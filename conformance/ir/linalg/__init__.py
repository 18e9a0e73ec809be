"""What linalg on tensors and the dialects around it mean, in ATen ops. These files write ops, and evaluate nothing.

Start at `table.py`. Signless integers are held as signed, an `index` as an i64, and a scalar as a number or as a tensor
of no dimensions. The body of an op is written once for all of its iterations: each scalar in it is a tensor with one
axis for each loop, of size 1 where the scalar does not depend on that loop.
"""
