"""Works out what a graph should give, by interpreting it in eager PyTorch. It imports torch and runs no compiler.

Start at `goldens.py`, which makes the calls of a golden with `interpreter.py` and `bounds/`.
"""
