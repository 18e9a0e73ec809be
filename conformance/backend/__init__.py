"""Holds `protocol.py`, the one submodule that users import: it is what a target's own worker is written against."""
