"""Searches for bugs that no case shows. It touches PyTorch, the engine, the reducer and the corpus that it is given.

`search.py` is the loop. `steering.py` says what to try, and `generation.py` makes it with `kernels.py` and
`mutations/`.
`recognition.py` tells by its form (`forms.py`) whether a failure is known, and `findings.py` keeps what is new.
`journal.py` is all that a search remembers.
"""
