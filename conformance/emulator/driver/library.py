"""Builds the stand-in for a driver's library, and says how a process is made to load it."""

import os
from pathlib import Path

from conformance.emulator import compiler
from conformance.emulator.compiler import CannotBuild
from conformance.emulator.native.library import functions

__all__ = ["LIBRARIES", "CannotBuild", "build", "environment"]

LIBRARIES = {"hip": "libamdhip64.so", "cuda": "libcuda.so"}


def build(driver: str, folder: Path) -> Path:
    """Loads the emulator's own C too, so that a failure to build it shows now and not at the first kernel."""
    library, source = folder / LIBRARIES[driver], Path(__file__).with_name(f"{driver}.c")
    compiler.build_shared(library, ["-pthread", f"-Wl,-soname,{library.name}", str(source), "-ldl"])
    functions()
    return library


def environment(library: Path, arch: str) -> dict[str, str]:
    """The emulator listens in the library's folder."""
    return {
        "IREE_CONFORMANCE_EMULATOR": f"{arch} {library.parent}",
        "IREE_HIP_DYLIB_PATH": str(library.parent),
        "LD_LIBRARY_PATH": os.pathsep.join(filter(None, [str(library.parent), os.environ.get("LD_LIBRARY_PATH")])),
    }
