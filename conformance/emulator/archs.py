"""How GPUs differ in what the same LLVM IR means. No other part of the emulator looks at the name of an arch."""

import fnmatch
from typing import Any, NamedTuple

import ml_dtypes
import numpy as np

_FNUZ = np.dtype(ml_dtypes.float8_e4m3fnuz), np.dtype(ml_dtypes.float8_e5m2fnuz)
_OCP = np.dtype(ml_dtypes.float8_e4m3fn), np.dtype(ml_dtypes.float8_e5m2)


class Arch(NamedTuple):
    masks_shift_counts: bool = True  # or else a count that is too large is clamped
    most_groups_yz: int = (1 << 32) - 1  # in a launch, along y and along z
    has_oob_select: bool = False  # bits 28 and 29 of a buffer descriptor choose how bounds are checked
    bpermute_lanes: int = 64  # ds.bpermute stays within groups of this many lanes
    wmma_version: int = 0  # the generation of RDNA whose WMMA layouts it has
    fp8_types: tuple[np.dtype[Any], np.dtype[Any]] = _OCP

    def fp8_type(self, name: str) -> np.dtype[Any]:
        """`name` is fp8 or bf8."""
        return self.fp8_types[name == "bf8"]


_ARCHS = {  # the first pattern that matches applies
    "gfx942": Arch(fp8_types=_FNUZ),
    "gfx9*": Arch(),
    "gfx11*": Arch(has_oob_select=True, bpermute_lanes=32, wmma_version=3),
    "gfx120*": Arch(has_oob_select=True, wmma_version=4),
    "gfx*": Arch(has_oob_select=True, bpermute_lanes=32),
    "sm_*": Arch(masks_shift_counts=False, most_groups_yz=65535),
}


def arch_named(name: str) -> Arch:
    return next(arch for pattern, arch in _ARCHS.items() if fnmatch.fnmatchcase(name, pattern))
