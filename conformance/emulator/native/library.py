"""Compiles the C files for this host's vector instructions, keeps the library in the user's cache, and loads it."""

import contextlib
import ctypes
import functools
import hashlib
import platform
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import platformdirs

from conformance.emulator import compiler
from conformance.process.scratch import ScratchFolder

ABSENT = np.empty((0, 0), np.uint8)  # stands for an optional array that is not given

# Without -ffp-contract=off, a host with FMA would round differently from one without.
_FLAGS = ("-O3", "-ffp-contract=off", "-fno-math-errno", f"-DPYTHON_HEADER_SIZE={object.__basicsize__}")
_AVX2 = ("avx2", "fma", "f16c")
_EXTENSIONS = ((*_AVX2, "avx512f", "avx512bw", "avx512dq", "avx512vl"), _AVX2, ())

# The parameters of each function: an array, an integer or a pointer. Only `multiply` returns something.
_KINDS = {"a": ctypes.py_object, "i": ctypes.c_ssize_t, "p": ctypes.c_void_p}
_PARAMETERS = {
    "rearrange": "paia",
    "choose": "aaaia",
    "shuffle": "aaaaaia",
    "widen_half": "aa",
    "narrow_half": "aa",
    "flush_float": "aa",
    "fused_float": "aaaa",
    "fused_double": "aaaa",
    "extreme_16": "aaiiia",
    "extreme_32": "aaiiia",
    "extreme_64": "aaiiia",
    "multiply": "aiaaaaiaaaiaaa",
    "load": "paaaiiaa",
    "store": "paaaiiaa",
    "announce_store": "paaaiia",
    "record_reads": "paaaii",
    "find_regions": "paaa",
    "exit_on_crash": "i",
}


@functools.cache
def functions() -> ctypes.PyDLL:
    """Raises CannotBuild."""
    return load(supported_extensions()[0])


def supported_extensions() -> list[Sequence[str]]:
    """The sets of x86 extensions that this host can run, from the fastest. All give the same results."""
    features: set[str] = set()
    with contextlib.suppress(OSError), Path("/proc/cpuinfo").open() as lines:
        features.update(next((line for line in lines if line.startswith("flags")), "").split())
    return [extensions for extensions in _EXTENSIONS if features.issuperset(extensions)]


def load(extensions: Sequence[str]) -> ctypes.PyDLL:
    flags = [*_FLAGS, *(f"-m{name}" for name in extensions)]
    with contextlib.suppress(OSError):  # the cache may be read-only, or mounted noexec
        return _load_from(platformdirs.user_cache_path("iree-conformance") / "emulator", flags)
    try:
        with ScratchFolder() as folder:
            return _load_from(folder, flags)
    except OSError as error:
        raise compiler.CannotBuild(f"the emulator's library does not load: {error}") from None


def _load_from(folder: Path, flags: Sequence[str]) -> ctypes.PyDLL:
    sources = sorted(Path(__file__).parent.glob("*.[ch]"))
    recipe = [platform.machine(), platform.libc_ver(), compiler.command(), flags, [f.read_bytes() for f in sources]]
    path = folder / f"{hashlib.sha256(repr(recipe).encode()).hexdigest()[:32]}.so"
    try:
        library = ctypes.PyDLL(str(path))
    except OSError:
        folder.mkdir(parents=True, exist_ok=True)
        with ScratchFolder(folder) as staging:  # other workers may be building it too
            built = staging / path.name
            compiler.build_shared(built, [*flags, *(str(f) for f in sources if f.suffix == ".c"), "-lm"])
            built.replace(path)
        library = ctypes.PyDLL(str(path))
    for name, parameters in _PARAMETERS.items():
        getattr(library, name).argtypes = [_KINDS[kind] for kind in parameters]
    return library
