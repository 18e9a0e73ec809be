"""IREE's stock tools: finds them, runs them, reads what they print, and writes the commands that people run.

It knows nothing of verdicts. Start at `compiler.py` for iree-compile, and at `commands.py` for iree-run-module.
"""
