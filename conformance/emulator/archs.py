"""How GPUs differ in executing the same LLVM IR. No other part of the emulator looks at the name of an arch."""

import fnmatch
from collections.abc import Mapping
from typing import NamedTuple

import ml_dtypes

_FNUZ = {"fp8": ml_dtypes.float8_e4m3fnuz, "bf8": ml_dtypes.float8_e5m2fnuz}
_OCP = {"fp8": ml_dtypes.float8_e4m3fn, "bf8": ml_dtypes.float8_e5m2}


class Arch(NamedTuple):
    masks_shift_counts: bool = True  # otherwise a shift count that is too large is clamped
    max_groups_yz: int = (1 << 32) - 1  # the largest grid along y and along z
    has_oob_select: bool = False  # bits 28 and 29 of a buffer descriptor choose how bounds are checked
    bpermute_lanes: int = 64  # ds.bpermute stays within groups of this many lanes
    wmma_version: int = 0  # the generation of RDNA whose WMMA layouts it has, or 5 for gfx1250
    mfma_flushes_16_bits: bool = False  # MFMA on f16 and bf16 flushes subnormal operands and results
    lds_counter_mask: int = 0  # the bits of s.waitcnt that count accesses to shared memory
    is_fully_modelled: bool = False  # every instruction that IREE generates for this arch is modelled
    fp8_types: Mapping[str, type] = _OCP  # what these names mean in AMD's intrinsics


_CDNA = Arch(lds_counter_mask=0xF00)
_RDNA3 = Arch(has_oob_select=True, bpermute_lanes=32, wmma_version=3, lds_counter_mask=0x3F0)
_RDNA4 = Arch(has_oob_select=True, wmma_version=4, lds_counter_mask=0x3F0)
_NVIDIA = Arch(masks_shift_counts=False, max_groups_yz=65535)

_ARCHS = {  # the first pattern that matches applies
    "gfx90a": _CDNA._replace(mfma_flushes_16_bits=True, is_fully_modelled=True),
    "gfx942": _CDNA._replace(fp8_types=_FNUZ, is_fully_modelled=True),
    "gfx950": _CDNA._replace(is_fully_modelled=True),
    "gfx9*": _CDNA,
    "gfx1100": _RDNA3._replace(is_fully_modelled=True),
    "gfx11*": _RDNA3,
    "gfx1201": _RDNA4._replace(is_fully_modelled=True),
    "gfx120*": _RDNA4,
    "gfx125*": Arch(wmma_version=5),
    "gfx*": Arch(has_oob_select=True, bpermute_lanes=32, lds_counter_mask=0x3F00),
    "sm_80": _NVIDIA._replace(is_fully_modelled=True),
    "sm_*": _NVIDIA,
}


def fully_modelled_archs() -> list[str]:
    return [name for name, arch in _ARCHS.items() if arch.is_fully_modelled]


def arch_named(name: str) -> Arch:
    return next(arch for pattern, arch in _ARCHS.items() if fnmatch.fnmatchcase(name, pattern))
