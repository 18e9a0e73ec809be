"""Remembers on disk what the compiler made of each graph, alone and in a batch.

Every file is renamed into place and carries a checksum, so concurrent runs need no lock and a damaged entry is a miss.
A cache that can't be written only makes the next run slower. diskcache is not used because it has no checksums, so a
damaged module would become a wrong verdict, and because by default it unpickles what it finds on disk.
"""

import contextlib
import functools
import hashlib
import os
import time
import zlib
from collections.abc import Sequence
from pathlib import Path

import msgspec
import platformdirs
from msgspec.structs import replace

from conformance.corpus.files import write_atomically
from conformance.devices.executor import Executable
from conformance.iree.compiler import Compiler, Rejection
from conformance.iree.kernel_ir import DUMP_FLAGS
from conformance.iree.toolchain import file_identity, host_cpu
from conformance.model.errors import InputError

Compiled = Executable | Rejection

_FORMAT = "4"
_SIZE_VARIABLE = "IREE_CONFORMANCE_CACHE_MB"
_DEFAULT_MB = 2048
_CHECKSUM_BYTES = 4
_BLOCK_BYTES = 4096
_TOUCH_AFTER_SECONDS = 3600


class _Entry(msgspec.Struct, array_like=True):
    """The graphs of a batch share their module, its kernel IR and the list of graphs, so those are stored apart."""

    rejection: Rejection | None = None
    executable: Executable | None = None  # without the shared parts
    shared_keys: tuple[str, ...] = ()


class BuildCache:
    """Stores blobs by key, and compiled graphs in those blobs. With no `folder`, it remembers nothing."""

    def __init__(self, folder: Path | None, capacity: int = 0, compiler_inputs: Sequence[str] = ()) -> None:
        self.write_error: str | None = None
        self._folder, self._capacity, self._written = folder, capacity, 0
        self._salt = digest(_FORMAT, *compiler_inputs)
        self._shared_parts = functools.lru_cache(maxsize=8)(self._read_shared_parts)

    def has(self, graph: str) -> bool:
        return any(self._key(graph, batched) in self for batched in (True, False))

    def load(self, graph: str, batched: bool) -> Compiled | None:
        entry = self._entry(graph, batched)
        if entry.executable is None:
            return entry.rejection
        if (parts := self._shared_parts(entry.shared_keys)) is None:
            self._shared_parts.cache_clear()  # the missing part is about to be written again
            return None
        return replace(entry.executable, **parts)

    def batch_key(self, graph: str) -> object:
        """A value that is equal for the graphs that were compiled in one batch."""
        return self._entry(graph, batched=True).shared_keys or graph

    def store(self, graphs: Sequence[str], executables: Sequence[Executable]) -> None:
        """The executables share one module."""
        if self._folder is None:
            return
        first = executables[0]
        blobs = first.module, first.kernel_ir, msgspec.msgpack.encode(first.batch) if first.batch else b""
        keys = tuple(digest(blob) if blob else "" for blob in blobs)
        for blob, key in zip(blobs, keys, strict=True):
            if blob:
                self.put(key, blob)
        for graph, executable in zip(graphs, executables, strict=True):
            entry = _Entry(None, replace(executable, module=b"", kernel_ir=b"", batch=()), keys)
            self.put(self._key(graph, bool(first.batch)), msgspec.msgpack.encode(entry))

    def store_rejection(self, graph: str, rejection: Rejection) -> None:
        if rejection.is_repeatable:
            self.put(self._key(graph, batched=False), msgspec.msgpack.encode(_Entry(rejection)))

    def __contains__(self, key: str) -> bool:
        return self._folder is not None and os.access(self._folder.joinpath(key[0], key), os.R_OK)

    def get(self, key: str) -> bytes | None:
        if self._folder is None:
            return None
        try:
            with self._folder.joinpath(key[0], key).open("rb", buffering=0) as file:
                content = file.readall()
                if time.time() - os.fstat(file.fileno()).st_mtime > _TOUCH_AFTER_SECONDS:
                    with contextlib.suppress(OSError):
                        os.utime(file.fileno())
        except OSError:
            return None
        data = content[_CHECKSUM_BYTES:]
        return data if content[:_CHECKSUM_BYTES] == _checksum(key, data) else None

    def put(self, key: str, data: bytes) -> None:
        if self._folder is None:
            return
        try:
            write_atomically(self._folder.joinpath(key[0], key), _checksum(key, data) + data)
        except InputError as error:
            self.write_error = f"{self._folder}: {str(error).rpartition(': ')[2]}"
            return
        self._written += len(data) + _BLOCK_BYTES
        if self._written > self._capacity // 10:
            self.trim()

    def trim(self) -> None:
        """Removes the least recently used files until the rest fit."""
        if not (self._folder and self._written):
            return
        self._written = 0
        files = []
        for path in self._folder.glob("*/*"):
            with contextlib.suppress(OSError):
                status = path.stat()
                files.append((status.st_mtime, -(-status.st_size // _BLOCK_BYTES) * _BLOCK_BYTES, path))
        excess = sum(size for _, size, _ in files) - self._capacity
        for _, size, path in sorted(files) if excess > 0 else ():
            with contextlib.suppress(OSError):
                path.unlink()
            if (excess := excess - size) <= 0:
                break

    def _key(self, graph: str, batched: bool) -> str:
        return digest(self._salt, graph) + ("b" if batched else "a")

    def _entry(self, graph: str, batched: bool) -> _Entry:
        data = self.get(self._key(graph, batched))
        return msgspec.msgpack.decode(data, type=_Entry) if data else _Entry()

    def _read_shared_parts(self, keys: tuple[str, ...]) -> dict[str, object] | None:
        module, kernel_ir, batch = (self.get(key) if key else b"" for key in keys)
        if module is None or kernel_ir is None or batch is None:
            return None
        graphs = msgspec.msgpack.decode(batch, type=tuple[str, ...]) if batch else ()
        return {"module": module, "kernel_ir": kernel_ir, "batch": graphs}


def user_cache(compiler: Compiler) -> BuildCache:
    megabytes = os.environ.get(_SIZE_VARIABLE) or str(_DEFAULT_MB)
    if not megabytes.isdecimal():
        raise InputError(f"{_SIZE_VARIABLE} must be a whole number of megabytes, not '{megabytes}'")
    folder = platformdirs.user_cache_path("iree-conformance") / "modules"
    return BuildCache(folder, int(megabytes) << 20, compiler_inputs(compiler))


def compiler_inputs(compiler: Compiler) -> list[str]:
    """Everything that a module depends on besides its graph. A flag may name a file, such as a tuning spec."""
    files = [file_identity(Path((flag.partition("=")[2] or flag).lstrip("@")).absolute()) for flag in compiler.flags]
    files += [file_identity(compiler.frontend)] if compiler.frontend else []
    flags = [*compiler.flags, *(DUMP_FLAGS if compiler.keeps_ir else ())]
    return [compiler.identity or "", host_cpu().identity, *flags, *files]


def digest(*parts: str | bytes) -> str:
    hasher = hashlib.sha256()
    for part in parts:
        data = part.encode(errors="surrogateescape") if isinstance(part, str) else part
        hasher.update(b"%d:" % len(data))
        hasher.update(data)
    return hasher.hexdigest()[:32]


def _checksum(key: str, data: bytes) -> bytes:
    return zlib.crc32(data, zlib.crc32(key.encode())).to_bytes(_CHECKSUM_BYTES, "little")
