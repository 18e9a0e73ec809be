"""Takes a failure to a bug report. It drives the engine and PyTorch, and writes only into the folder that it is given.

Start reading at `reduction.py`, which has the steps of `reduce` in order. `releases.py` serves `bisect`, and may run
pip to install into the user's cache. `suite_export.py` serves `export`.
"""
