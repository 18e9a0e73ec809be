"""Makes a failing program smaller. It evaluates candidates in PyTorch, and knows nothing of IREE or the engine.

A `Problem` is given a predicate and holds the best candidate so far. Each of the `passes/` proposes edits of that one.
"""
