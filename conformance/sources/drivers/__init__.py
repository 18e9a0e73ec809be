"""Makes cases of the command lines of MIOpen's, BOO's and Fusilli's benchmark drivers.

`parsing` reads a line's options, `commands` turns those into records of `sources/kernels.py`, and `cases` names them.
"""
