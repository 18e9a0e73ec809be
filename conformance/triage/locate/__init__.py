"""Narrows a failure down to a layer of a model, a flag, a dispatch and a pass. It writes nothing.

`fault.py` is the way through. Each step is a sequence and a predicate for one of the searches in `search.py`.
"""
