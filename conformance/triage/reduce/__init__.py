"""Makes a failing program smaller. It evaluates candidates in PyTorch, and knows nothing of IREE or the engine.

A `Problem` is given a predicate, and holds the simplest candidate so far that satisfies it. A pass is a function that
proposes edits of that candidate and tries none of them. `search.py` lists the passes, and is the place to start.
"""
