"""Gives each failure a signature, and judges results against the known failures in `runners/known/`.

It reads what the compiler and the devices printed, and starts neither. `runners/known/` is all that it writes.
"""
