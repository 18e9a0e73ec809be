"""The meaning of each instruction and intrinsic, from LLVM's Language Reference and the vendors' manuals.

A meaning is a function that builds the instruction from the engine's primitives. To add one, write it under one of the
decorators of `meaning.py`.
"""

from conformance.emulator.instructions import (
    access,
    amdgpu,
    atomics,
    floats,
    integers,
    lds,
    matrix,
    nvvm,
    ordering,
    structure,
)
from conformance.emulator.instructions.meaning import meaning_of

__all__ = [
    "access",
    "amdgpu",
    "atomics",
    "floats",
    "integers",
    "lds",
    "matrix",
    "meaning_of",
    "nvvm",
    "ordering",
    "structure",
]
