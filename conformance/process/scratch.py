"""Temporary folders. If a killed process leaves one, the next process that makes a folder beside it removes it.

The owner of a folder holds a lock on a file in it, and the system releases that lock however the owner ends.
"""

import contextlib
import fcntl
import functools
import os
import shutil
import tempfile
import weakref
from pathlib import Path

_PREFIX, _SUFFIX = "iree-conformance-", ".scratch"
_LOCK = ".lock"  # a file, since NFS does not tell other machines of a lock on a folder


class ScratchFolder:
    """A new folder in `parent`, or where TMPDIR says. A `with` block gives its path, and removes it."""

    def __init__(self, parent: Path | None = None) -> None:
        parent = parent or Path(tempfile.gettempdir())
        _sweep_once(parent)
        lock = None
        while lock is None:  # another process's sweep may take the folder before it is locked
            self.path = Path(tempfile.mkdtemp(_SUFFIX, _PREFIX, parent))
            lock = _claim(self.path)
        self.remove = weakref.finalize(self, _remove, self.path, lock, os.getpid())

    def __enter__(self) -> Path:
        return self.path

    def __exit__(self, *_: object) -> None:
        self.remove()


def sweep(parent: Path) -> None:
    """Removes this user's folders in `parent` whose owner has ended."""
    for folder in parent.glob(f"{_PREFIX}*{_SUFFIX}"):
        with contextlib.suppress(OSError):
            if not folder.is_symlink() and folder.stat().st_uid == os.getuid():
                with (folder / _LOCK).open("ab") as lock:
                    fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
                    shutil.rmtree(folder)


_sweep_once = functools.cache(sweep)


def _claim(folder: Path) -> int | None:
    """Returns the descriptor that holds the lock, or None if a sweep has removed the folder."""
    try:
        lock = os.open(folder / _LOCK, os.O_RDWR | os.O_CREAT, 0o600)
    except FileNotFoundError:
        return None
    with contextlib.suppress(OSError):  # on a file system without locks, nothing is swept either
        fcntl.flock(lock, fcntl.LOCK_EX)
    if (folder / _LOCK).exists():
        return lock
    os.close(lock)
    return None


def _remove(folder: Path, lock: int, owner: int) -> None:
    os.close(lock)
    if os.getpid() == owner:  # a forked child leaves the folder to its parent
        shutil.rmtree(folder, ignore_errors=True)
