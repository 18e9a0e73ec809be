"""The engine, in C. It is compiled on first use, and executes what `code/assembler.py` makes.

engine.h                 the data structures. Start here
workgroups.c             runs the waves of each workgroup in turn, within the limits
lanes.c                  branches, and moves between lanes
integers.c, floats.c     arithmetic, with the 16-bit formats in halves.h
matrix.c                 matrix instructions
memory.c                 loads and stores, with their bounds
barriers.c               fences and barriers
shared_races.c           races between waves
global_races.c           races between workgroups
taint.c                  follows unwritten memory through registers
crashes.c                tells a crash of the emulator from one of IREE
library.py, structs.py   build and load all this, and declare its structs
"""
