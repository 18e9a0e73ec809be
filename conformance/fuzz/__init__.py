"""Searches for bugs that no case shows. It touches PyTorch, the engine, the reducer and the corpus that it is given.

`search.py` says which step follows which, and `tasks.py` runs them side by side: in `lanes.py` those that compile and
execute, and in `jobs.py` the rest.
`steering.py` says what to try, and `generation.py` makes it with `kernels.py` and `mutations/`.
`recognition.py` tells by its form (`forms.py`) whether a failure is known, and `findings.py` keeps what is new.
`journal.py` is all that a search remembers.
"""
