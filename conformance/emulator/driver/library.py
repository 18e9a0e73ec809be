"""Builds the stand-in for a driver's library, and says how a process is made to load it."""

import os
import shlex
import shutil
import subprocess
from pathlib import Path

LIBRARIES = {"hip": "libamdhip64.so", "cuda": "libcuda.so"}


class CannotBuild(Exception):
    """The message says why."""


def build(driver: str, folder: Path) -> Path:
    compiler = shlex.split(os.environ.get("CC") or next(filter(shutil.which, ("cc", "gcc", "clang")), "cc"))
    if not shutil.which(compiler[0]):
        raise CannotBuild(f"the emulator needs a C compiler, and {compiler[0]} was not found")
    library, source = folder / LIBRARIES[driver], Path(__file__).with_name(f"{driver}.c")
    flags = ["-shared", "-fPIC", "-pthread", f"-Wl,-soname,{library.name}", "-o", str(library), str(source), "-ldl"]
    done = subprocess.run([*compiler, *flags], capture_output=True, errors="replace", check=False)
    if done.returncode:
        raise CannotBuild(f"the emulator needs a C compiler, and {compiler[0]} fails: {done.stderr.strip()[:300]}")
    return library


def environment(library: Path, arch: str) -> dict[str, str]:
    """The emulator listens in the library's folder."""
    return {
        "IREE_CONFORMANCE_EMULATOR": f"{arch} {library.parent}",
        "IREE_HIP_DYLIB_PATH": str(library.parent),
        "LD_LIBRARY_PATH": os.pathsep.join(filter(None, [str(library.parent), os.environ.get("LD_LIBRARY_PATH")])),
    }
