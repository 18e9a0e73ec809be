"""Builds shared libraries with the host's C compiler."""

import os
import shlex
import shutil
import subprocess
from collections.abc import Sequence
from pathlib import Path


class CannotBuild(Exception):
    """The message says why."""


def command() -> list[str]:
    words = shlex.split(os.environ.get("CC") or next(filter(shutil.which, ("cc", "gcc", "clang")), "cc"))
    if not shutil.which(words[0]):
        raise CannotBuild(f"the emulator needs a C compiler, and {words[0]} was not found")
    return words


def build_shared(library: Path, arguments: Sequence[str]) -> None:
    words = [*command(), "-shared", "-fPIC", "-o", str(library), *arguments]
    done = subprocess.run(words, capture_output=True, errors="replace", check=False)
    if done.returncode:
        raise CannotBuild(f"the emulator needs a C compiler, and {words[0]} fails: {done.stderr.strip()[:300]}")
