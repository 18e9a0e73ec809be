"""The meaning of each instruction and intrinsic, from LLVM's Language Reference and the vendors' manuals.

To add one, write a function under one of the decorators of `meaning.py`.
"""

from conformance.emulator.instructions import access, amdgpu, atomics, floats, integers, lds, matrix, nvvm, structure
from conformance.emulator.instructions.meaning import meaning_of
from conformance.emulator.instructions.structure import CALL

__all__ = [
    "CALL",
    "access",
    "amdgpu",
    "atomics",
    "floats",
    "integers",
    "lds",
    "matrix",
    "meaning_of",
    "nvvm",
    "structure",
]
