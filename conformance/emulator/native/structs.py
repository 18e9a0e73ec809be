"""The structs of engine.h that Python fills in or reads. That file explains their fields."""

import ctypes
import enum

import numpy as np

OP = np.dtype([("run", "u8"), ("x", "i8"), *((name, "i4") for name in ("y", "taint_rule", "d", "a", "b", "c"))])

GROUP_ID, GRID, BLOCK, FIRST_ARGUMENT, MOST_UNIFORMS = 0, 3, 6, 9, 512  # indices of a launch's uniforms
WRITTEN, NEVER_WRITTEN, TAINTED = 0, 1, 2


class Space(enum.IntEnum):
    GLOBAL = 0
    SHARED = 1
    PRIVATE = 2


FaultKind = enum.IntEnum(
    "FaultKind",
    "FINE READ_OUT_OF_BOUNDS WRITE_OUT_OF_BOUNDS SHARED_RACE UNFENCED GLOBAL_RACE LANE_CONFLICT DIVERGENT_BARRIER "
    "UNREACHABLE FALSE_ASSUMPTION ENDLESS SLOW_GROUP SLOW_CALL SPLIT_WAVE UNMET_REQUIREMENT NO_MEMORY CANCELLED",
    start=0,
)


def _words(names: str) -> list[tuple[str, type[ctypes.c_int64]]]:
    return [(name, ctypes.c_int64) for name in names.split()]


class Storage(ctypes.Structure):
    _fields_ = _words("data states taints owners may_be_unwritten")


class Region(ctypes.Structure):
    _fields_ = _words("storage space size parts part_count history")


class Launch(ctypes.Structure):
    _fields_ = _words(
        "code details constants constants_size registers_size blocks regions uniforms region_count uniform_count "
        "wave_size waves threads granule_bits first_site most_steps group_nanoseconds deadline is_parallel "
        "next_group end_group has_stored_taint"
    )


class Fault(ctypes.Structure):
    _fields_ = _words("kind group thread region offset length is_write other other_group other_wrote subject")
