"""Cases that are declared in `graphs/*.py`, and `regen`. It imports suites, and writes their groups."""
