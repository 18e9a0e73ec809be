"""Finds the component at fault. It may run a repro under any configuration, and writes nothing.

`component.py` chooses what is left to find out, `experiments.py` gathers that evidence, and `rules.py` decides.
"""
