"""IREE's stock tools: finds them, runs the compiler, and writes the commands that people run.

It starts those tools, and knows nothing of verdicts. `commands.py` spells every command and tensor for them.
"""
