"""Finds the component at fault. It may run a repro under any configuration, and writes nothing.

`experiments.py` gathers the evidence, and `rules.py` decides.
"""
