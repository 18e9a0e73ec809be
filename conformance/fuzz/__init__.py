"""Searches for bugs that no case shows. It touches PyTorch, the engine, the reducer and the corpus that it is given.

`search.py` is the loop. `steering.py` says what to try, `generation.py` makes it with `mutations/`, and `findings.py`
keeps what is new. `journal.py` is all that a search remembers.
"""
