"""Builds and loads the engine, and declares the structs of engine.h that Python fills in or reads.

The C files are compiled for the vector instructions of this host, and the library is kept in the user's cache.
"""

import contextlib
import ctypes
import enum
import fcntl
import functools
import hashlib
import os
import platform
import shlex
import shutil
import subprocess
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import platformdirs

from conformance.process.scratch import ScratchFolder

# Without -ffp-contract=off, a host with FMA would round differently from one without.
_FLAGS = ("-O3", "-ffp-contract=off", "-fno-math-errno", "-fno-trapping-math", "-fno-strict-aliasing", "-fwrapv")
_AVX2 = ("avx2", "fma", "f16c", "bmi1", "bmi2", "popcnt")  # as /proc/cpuinfo names them
_EXTENSIONS = ((*_AVX2, "avx512f", "avx512bw", "avx512dq", "avx512vl"), _AVX2, ())

OP = np.dtype([("run", "u8"), ("x", "i8"), *((name, "i4") for name in ("y", "taint_rule", "d", "a", "b", "c"))])

GROUP_ID, GRID, BLOCK, FIRST_ARGUMENT, MAX_UNIFORMS = 0, 3, 6, 9, 512  # indices into `Launch.uniforms`
WRITTEN, NEVER_WRITTEN, TAINTED = 0, 1, 2  # the states of a byte


class MemorySpace(enum.IntEnum):
    GLOBAL = 0
    SHARED = 1
    PRIVATE = 2


FaultKind = enum.IntEnum(
    "FaultKind",
    "NO_FAULT READ_OUT_OF_BOUNDS WRITE_OUT_OF_BOUNDS SHARED_RACE UNFENCED GLOBAL_RACE LANE_CONFLICT DIVERGENT_BARRIER "
    "UNREACHABLE FALSE_ASSUMPTION ENDLESS SLOW_GROUP SLOW_CALL SPLIT_WAVE UNMET_REQUIREMENT NO_MEMORY CANCELLED",
    start=0,
)


def _int64_fields(names: str) -> list[tuple[str, type[ctypes.c_int64]]]:
    return [(name, ctypes.c_int64) for name in names.split()]


class StorageStruct(ctypes.Structure):
    _fields_ = _int64_fields("data states taints owners may_be_unwritten")


class RegionStruct(ctypes.Structure):
    _fields_ = _int64_fields("storage space size parts part_count history")


class LaunchStruct(ctypes.Structure):
    _fields_ = _int64_fields(
        "code details constants constants_size registers_size blocks regions uniforms region_count uniform_count "
        "wave_size waves threads granule_bits first_site max_steps group_nanoseconds deadline is_parallel "
        "next_group end_group has_stored_taint"
    )


class FaultStruct(ctypes.Structure):
    _fields_ = _int64_fields("kind group thread region offset length is_write other other_group other_wrote subject")


class CannotBuild(Exception):
    """The host's C compiler is missing or fails, or the library that it built does not load."""


@functools.cache
def engine_library() -> ctypes.CDLL:
    """Loads the fastest build that this host can run. Raises CannotBuild."""
    return load(supported_extensions()[0])


def supported_extensions() -> list[Sequence[str]]:
    """The sets of x86 extensions that this host has, the fastest first. They all give the same results."""
    features: set[str] = set()
    with contextlib.suppress(OSError), Path("/proc/cpuinfo").open() as lines:
        features.update(next((line for line in lines if line.startswith("flags")), "").split())
    return [extensions for extensions in _EXTENSIONS if features.issuperset(extensions)]


def load(extensions: Sequence[str]) -> ctypes.CDLL:
    flags = [*_FLAGS, *(f"-m{name.removesuffix('1')}" for name in extensions)]
    with contextlib.suppress(OSError):  # the cache may be read-only, or mounted noexec
        return _load_from(platformdirs.user_cache_path("iree-conformance") / "emulator", flags)
    try:
        with ScratchFolder() as folder:
            return _load_from(folder, flags)
    except OSError as error:
        raise CannotBuild(f"the emulator's library does not load: {error}") from None


def _load_from(folder: Path, flags: Sequence[str]) -> ctypes.CDLL:
    sources = sorted(Path(__file__).parent.glob("*.[ch]"))
    recipe = [platform.machine(), platform.libc_ver(), _c_compiler(), flags, [f.read_bytes() for f in sources]]
    path = folder / f"{hashlib.sha256(repr(recipe).encode()).hexdigest()[:32]}.so"
    with contextlib.suppress(OSError):
        return ctypes.CDLL(str(path))
    folder.mkdir(parents=True, exist_ok=True)
    with path.with_suffix(".lock").open("w") as lock:
        with contextlib.suppress(OSError):  # where locks don't work, each worker builds the library itself
            fcntl.flock(lock, fcntl.LOCK_EX)
        with contextlib.suppress(OSError):  # another worker may have built it meanwhile
            return ctypes.CDLL(str(path))
        with ScratchFolder(folder) as staging:
            built = staging / path.name
            build_shared(built, [*flags, *(str(f) for f in sources if f.suffix == ".c"), "-lm"])
            built.replace(path)
    return ctypes.CDLL(str(path))


def _c_compiler() -> list[str]:
    words = shlex.split(os.environ.get("CC") or next(filter(shutil.which, ("cc", "gcc", "clang")), "cc"))
    if not shutil.which(words[0]):
        raise CannotBuild(f"the emulator needs a C compiler, and {words[0]} was not found")
    return words


def build_shared(library: Path, arguments: Sequence[str]) -> None:
    words = [*_c_compiler(), "-shared", "-fPIC", "-o", str(library), *arguments]
    done = subprocess.run(words, capture_output=True, errors="replace", check=False)
    if done.returncode:
        raise CannotBuild(f"the emulator needs a C compiler, and {words[0]} fails: {done.stderr.strip()[:300]}")
