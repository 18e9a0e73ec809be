"""Decides whether a tensor is a right answer. These are plain functions over numpy arrays; start at `compare.py`."""
