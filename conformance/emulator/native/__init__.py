"""The engine: an interpreter in C for the code that `assembler.py` encodes. `library.py` compiles it on first use.

engine.h                         declares the data structures. Start here
workgroups.c, lanes.c            schedule the waves of each workgroup, and the lanes of each wave
integers.c, floats.c, matrix.c   compute, with the 16-bit formats in halves.h
memory.c, barriers.c             load, store and synchronize
shared_races.c, global_races.c   find races between waves, and between workgroups
taint.c                          follows unwritten memory through registers
crashes.c                        tells a crash of the emulator from a crash of IREE
"""
