"""The command line. A command is a module that parses, calls and prints, and may import every layer.

`main.py` lists the commands, which are grouped by what they work on.
"""
