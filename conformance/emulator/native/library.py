"""Compiles the C files for this host's vector instructions, keeps the library in the user's cache, and loads it."""

import contextlib
import ctypes
import fcntl
import functools
import hashlib
import platform
from collections.abc import Sequence
from pathlib import Path

import platformdirs

from conformance.emulator import compiler
from conformance.process.scratch import ScratchFolder

# Without -ffp-contract=off, a host with FMA would round differently from one without.
_FLAGS = ("-O3", "-ffp-contract=off", "-fno-math-errno", "-fno-trapping-math", "-fno-strict-aliasing", "-fwrapv")
_AVX2 = ("avx2", "fma", "f16c", "bmi1", "bmi2", "popcnt")  # as /proc/cpuinfo names them
_EXTENSIONS = ((*_AVX2, "avx512f", "avx512bw", "avx512dq", "avx512vl"), _AVX2, ())


@functools.cache
def functions() -> ctypes.CDLL:
    """Raises CannotBuild."""
    return load(supported_extensions()[0])


def address_of(primitive: str) -> int:
    return _address_in(functions(), primitive)


@functools.cache
def _address_in(library: ctypes.CDLL, primitive: str) -> int:
    return ctypes.cast(library[primitive], ctypes.c_void_p).value or 0


def supported_extensions() -> list[Sequence[str]]:
    """The sets of x86 extensions that this host can run, from the fastest. All give the same results."""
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
        raise compiler.CannotBuild(f"the emulator's library does not load: {error}") from None


def _load_from(folder: Path, flags: Sequence[str]) -> ctypes.CDLL:
    sources = sorted(Path(__file__).parent.glob("*.[ch]"))
    recipe = [platform.machine(), platform.libc_ver(), compiler.command(), flags, [f.read_bytes() for f in sources]]
    path = folder / f"{hashlib.sha256(repr(recipe).encode()).hexdigest()[:32]}.so"
    with contextlib.suppress(OSError):
        return ctypes.CDLL(str(path))
    folder.mkdir(parents=True, exist_ok=True)
    with path.with_suffix(".lock").open("w") as lock:
        with contextlib.suppress(OSError):  # where locks don't work, each worker builds it
            fcntl.flock(lock, fcntl.LOCK_EX)
        with contextlib.suppress(OSError):
            return ctypes.CDLL(str(path))
        with ScratchFolder(folder) as staging:
            built = staging / path.name
            compiler.build_shared(built, [*flags, *(str(f) for f in sources if f.suffix == ".c"), "-lm"])
            built.replace(path)
    return ctypes.CDLL(str(path))
