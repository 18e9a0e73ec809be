"""Runs cases. It uses the compiler, the devices and the cache, and never imports torch.

`run.py` is a whole run. `runner.py` takes each case through two steps, `builder.py` and `check.py`. `pack.py` splits
those steps between two machines, and `cluster.py` spreads them over many.
"""
