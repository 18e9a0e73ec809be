"""From a failure to a bug report. It drives the engine and PyTorch, and writes only into the folder that it is given.

`reduction.py` is the way through: confirm the failure, `reduce/` it, write its `repro/`, `locate/` the fault, and
`blame/` a component.
"""
