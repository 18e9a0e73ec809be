"""Writes generated files that people go on to edit, such as the draft of a bug report, and loses no edit."""

import hashlib
import itertools
import os
from collections.abc import Iterable, Mapping
from pathlib import Path

from conformance.corpus.files import read_bytes, write_atomically

CHECKSUMS = ".iree-conformance.sha256"  # of the files as they were written, in the format of sha256sum


def write_outputs(folder: Path, files: Mapping[str, bytes], earlier: Iterable[Path] = ()) -> list[str]:
    """`files` take the place of their namesakes and of `earlier`, in their order. A script is made executable.

    What is not as it was written is set aside under another name. Returns a warning for each such file.
    """
    written, warnings = _read_checksums(folder), []
    stale = sorted({path.relative_to(folder).as_posix() for path in earlier} - files.keys())
    for name in (*files, *stale):
        path, checksum = folder / name, written.pop(name, None)
        if path.is_file() and (old := read_bytes(path)) != files.get(name) and _checksum(old) != checksum:
            warnings.append(
                f"{path} {'was' if checksum else 'may have been'} edited, so it is kept as {_set_aside(path)}"
            )
        if name not in files:
            path.unlink(missing_ok=True)
            continue
        write_atomically(path, files[name])
        written[name] = _checksum(files[name])
        if name.endswith(".sh"):
            path.chmod(0o755)
    write_atomically(folder / CHECKSUMS, os.fsencode("".join(f"{written[name]}  {name}\n" for name in sorted(written))))
    return warnings


def _read_checksums(folder: Path) -> dict[str, str]:
    text = os.fsdecode(read_bytes(folder / CHECKSUMS)) if (folder / CHECKSUMS).is_file() else ""
    return {name: checksum for checksum, _, name in (line.partition("  ") for line in text.splitlines())}


def _checksum(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _set_aside(path: Path) -> str:
    """The suffix goes last, so that nothing takes the file for a second module."""
    names = (path.with_name(f"{path.name}.edited-{number}") for number in itertools.count(1))
    return path.rename(next(name for name in names if not os.path.lexists(name))).name
