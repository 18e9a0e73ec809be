"""The engine's own code: primitives on registers that hold one number for each lane. `native/` executes it.

builder.py     makes the primitives, as a graph of nodes in blocks
bits.py        cuts and joins bit strings, as bitcasts, loads and stores need
assembler.py   drops the unused nodes, gives the others registers, and encodes them
"""
