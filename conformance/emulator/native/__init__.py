"""The inner loops of the emulator, in C. They are compiled on first use and called with numpy arrays.

    library.py            builds and loads the C files
    arrays.c, arrays.py   select, rearrange and shuffle elements
    floats.c, floats.py   the float operations that numpy lacks or does slowly
    matrix.c              matrix instructions, for `instructions/matrix.py`
    memory.c              loads and stores with their checks, for `memory.py`
    crashes.c             tells a crash of the emulator from one of IREE

The C trusts the shapes and dtypes that it is given, so the Python that calls it checks them.
"""
