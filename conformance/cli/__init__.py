"""The command line. Each command is the module of its name, which parses its arguments, calls the library and prints.

`main.py` finds the command. The commands share `options.py`, `run_options.py` and `output.py`.
"""
