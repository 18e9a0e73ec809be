"""Blobs on disk under the user's cache folder.

Every file is renamed into place and carries a checksum, so concurrent runs need no lock and a damaged entry is a miss.
A cache that can't be written only makes the next run slower.
"""

import contextlib
import functools
import hashlib
import os
import struct
import time
import zlib
from collections.abc import Sequence
from pathlib import Path

import msgspec
import platformdirs

from conformance.corpus.files import write_atomically
from conformance.devices.executor import Executable
from conformance.iree.compiler import Compiler, Rejection
from conformance.iree.kernel_ir import DUMP_FLAGS
from conformance.iree.toolchain import file_identity, host_cpu
from conformance.model.dispatch import Dispatch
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


# JOINED build_cache.py
# Remembers what the compiler made of each graph, alone and in a batch.

Compiled = Executable | Rejection

_FORMAT = "3"


class _Entry(msgspec.Struct, array_like=True):
    rejection: Rejection | None = None
    module: str = ""  # the key of the module, which a batch shares
    function: str = ""
    batch_failure: str | None = None
    kernel_ir: str = ""  # a key too
    batch: str = ""  # the key of the list of its graphs
    diagnostics: tuple[str, ...] = ()
    dispatches: tuple[Dispatch, ...] = ()
    symbols: tuple[str, ...] = ()


def all_that_compiles(compiler: Compiler) -> list[str]:
    """What a module depends on besides its graph. A flag may name a file, such as a tuning spec."""
    files = [file_identity(Path((flag.partition("=")[2] or flag).lstrip("@")).absolute()) for flag in compiler.flags]
    files += [file_identity(compiler.frontend)] if compiler.frontend else []
    flags = [*compiler.flags, *(DUMP_FLAGS if compiler.keeps_ir else ())]
    return [compiler.identity or "", host_cpu().identity, *flags, *files]


class BuildCache:
    """With no `cache` it remembers nothing. That of a compiler with no identity must not outlive the run."""

    def __init__(self, cache: Cache | None, compiler: Compiler) -> None:
        self._cache = cache
        self._salt = digest(_FORMAT, *all_that_compiles(compiler))
        self._shared = functools.lru_cache(maxsize=8)(self._read)
        self._batch = functools.lru_cache(maxsize=8)(self._read_batch)

    def has(self, graph: str) -> bool:
        return self._cache is not None and any(self._key(graph, batched) in self._cache for batched in (True, False))

    def get(self, graph: str, batched: bool) -> Compiled | None:
        if (data := self._read(self._key(graph, batched))) is None:
            return None
        entry = msgspec.msgpack.decode(data, type=_Entry)
        if entry.rejection:
            return entry.rejection
        module, kernel_ir = self._shared(entry.module), self._shared(entry.kernel_ir) if entry.kernel_ir else b""
        batch = self._batch(entry.batch) if entry.batch else ()
        if module is None or kernel_ir is None or batch is None:
            self._shared.cache_clear()
            self._batch.cache_clear()
            return None
        return Executable(
            module,
            entry.function,
            batch,
            entry.batch_failure,
            kernel_ir=kernel_ir,
            diagnostics=entry.diagnostics,
            dispatches=entry.dispatches,
            symbols=entry.symbols,
        )

    def module_key(self, graph: str) -> str | None:
        """That of the batch that it was compiled in."""
        data = self._read(self._key(graph, True))
        return None if data is None else msgspec.msgpack.decode(data, type=_Entry).module

    def put_rejection(self, graph: str, rejection: Rejection) -> None:
        if self._cache is not None and rejection.is_repeatable:
            self._cache.put(self._key(graph, False), msgspec.msgpack.encode(_Entry(rejection)))

    def put_programs(self, graphs: Sequence[str], programs: Sequence[Executable]) -> None:
        """The programs share one module."""
        if self._cache is None:
            return
        first = programs[0]
        blobs = first.module, first.kernel_ir, msgspec.msgpack.encode(first.batch) if first.batch else b""
        module, kernel_ir, batch = keys = [digest(blob) if blob else "" for blob in blobs]
        for key, blob in zip(keys, blobs, strict=True):
            if blob:
                self._cache.put(key, blob)
        for graph, program in zip(graphs, programs, strict=True):
            said = program.diagnostics, program.dispatches, program.symbols
            entry = _Entry(None, module, program.function, program.batch_failure, kernel_ir, batch, *said)
            self._cache.put(self._key(graph, program.batched), msgspec.msgpack.encode(entry))

    def _key(self, graph: str, batched: bool) -> str:
        return digest(self._salt, graph) + ("b" if batched else "a")

    def _read_batch(self, key: str) -> tuple[str, ...] | None:
        return None if (data := self._read(key)) is None else msgspec.msgpack.decode(data, type=tuple[str, ...])

    def _read(self, key: str) -> bytes | None:
        return None if self._cache is None else self._cache.get(key)
