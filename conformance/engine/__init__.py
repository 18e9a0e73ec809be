"""Runs cases. It touches the compiler, the devices and the cache, and never imports torch.

`request.py` is a whole run, and `runner.py` the two steps of each case: `build/` and `check/`. `pack/` and
`cluster.py` take the same steps, on two machines or on many.
"""
