"""Narrows a small failure down to a flag, a dispatch and a pass, and writes nothing. Start at `locator.py`."""
