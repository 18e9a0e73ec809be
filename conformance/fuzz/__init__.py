"""Searches for bugs that no case shows. It uses PyTorch, the engine and the reducer, and writes to one corpus.

Start at `search.py`, which says which step follows which. `jobs.py` runs the steps side by side. `steering.py` chooses
what to try, and `generation.py` makes the case with `kernels.py` and `mutations/`. `findings.py` decides whether a
failure is known, and stores a new one. `journal.py` holds all that a search needs to be resumed.
"""
