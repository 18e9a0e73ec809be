"""Blobs on disk under the user's cache folder.

Every file is renamed into place and carries a checksum, so concurrent runs need no lock and a damaged entry is a miss.
A cache that can't be written only makes the next run slower.
"""

import contextlib
import hashlib
import os
import struct
import time
import zlib
from pathlib import Path

import platformdirs

from conformance.corpus.files import write_atomically
from conformance.model.errors import InputError

SIZE_VARIABLE = "IREE_CONFORMANCE_CACHE_MB"
_DEFAULT_MB = 2048
_CHECKSUM = struct.Struct("<I")
_BLOCK = 4096
_TOUCH_AFTER = 3600


def digest(*parts: str | bytes) -> str:
    hasher = hashlib.sha256()
    for part in parts:
        data = part.encode(errors="surrogateescape") if isinstance(part, str) else part
        hasher.update(b"%d:" % len(data))
        hasher.update(data)
    return hasher.hexdigest()[:32]


class Cache:
    def __init__(self, folder: Path, capacity: int) -> None:
        self.folder = folder
        self.write_error: str | None = None
        self._capacity = capacity
        self._written = 0

    def __contains__(self, key: str) -> bool:
        return os.access(self._path(key), os.R_OK)

    def get(self, key: str) -> bytes | None:
        try:
            with self._path(key).open("rb", buffering=0) as file:
                content = file.readall()
                if time.time() - os.fstat(file.fileno()).st_mtime > _TOUCH_AFTER:
                    with contextlib.suppress(OSError):
                        os.utime(file.fileno())
        except OSError:
            return None
        data = content[_CHECKSUM.size :]
        return data if content[: _CHECKSUM.size] == _checksum(key, data) else None

    def put(self, key: str, data: bytes) -> None:
        try:
            write_atomically(self._path(key), _checksum(key, data) + data)
        except InputError as error:
            self.write_error = f"{self.folder}: {str(error).rpartition(': ')[2]}"
            return
        self._written += len(data) + _BLOCK
        if self._written > self._capacity // 10:
            self.trim()

    def trim(self) -> None:
        """Removes the entries that were used longest ago until the rest fit."""
        if not self._written:
            return
        self._written = 0
        files = []
        for path in self.folder.glob("*/*"):
            with contextlib.suppress(OSError):
                status = path.stat()
                files.append((status.st_mtime, -(-status.st_size // _BLOCK) * _BLOCK, path))
        excess = sum(size for _, size, _ in files) - self._capacity
        for _, size, path in sorted(files) if excess > 0 else ():
            with contextlib.suppress(OSError):
                path.unlink()
            if (excess := excess - size) <= 0:
                break

    def _path(self, key: str) -> Path:
        return self.folder.joinpath(key[0], key)


def user_cache() -> Cache:
    megabytes = os.environ.get(SIZE_VARIABLE) or str(_DEFAULT_MB)
    if not megabytes.isdecimal():
        raise InputError(f"{SIZE_VARIABLE} must be a whole number of megabytes, not '{megabytes}'")
    return Cache(platformdirs.user_cache_path("iree-conformance") / "modules", int(megabytes) << 20)


def _checksum(key: str, data: bytes) -> bytes:
    return _CHECKSUM.pack(zlib.crc32(data, zlib.crc32(key.encode())))
