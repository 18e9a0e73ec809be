"""Remembers what the compiler made of each graph, alone and in a batch."""

import functools
from collections.abc import Sequence
from pathlib import Path

import msgspec

from conformance.backend.compiler import Compiler, Rejection
from conformance.backend.executor import Program
from conformance.backend.toolchain import build_identity, file_identity, host_cpu
from conformance.engine.cache import Cache, digest

Built = Program | Rejection

_FORMAT = "1"


class _Entry(msgspec.Struct, array_like=True):
    rejection: Rejection | None = None
    module: str = ""  # the key of the module, which a batch shares
    function: str = ""
    batch_failure: str | None = None


class BuildCache:
    """With no `cache` it remembers nothing."""

    def __init__(self, cache: Cache | None, compiler: Compiler) -> None:
        self._cache = cache
        # A flag may name a file, such as a tuning spec.
        files = [file_identity(Path(flag.partition("=")[2].lstrip("@")).absolute()) for flag in compiler.flags]
        files += [file_identity(compiler.frontend)] if compiler.frontend else []
        self._salt = digest(_FORMAT, build_identity(compiler.binary), host_cpu().identity, *compiler.flags, *files)
        self._module = functools.lru_cache(maxsize=4)(self._read)

    def has(self, graph: str) -> bool:
        return self._cache is not None and any(self._key(graph, batched) in self._cache for batched in (True, False))

    def get(self, graph: str, batched: bool) -> Built | None:
        if (data := self._read(self._key(graph, batched))) is None:
            return None
        entry = msgspec.msgpack.decode(data, type=_Entry)
        if entry.rejection:
            return entry.rejection
        if (module := self._module(entry.module)) is None:
            self._module.cache_clear()
            return None
        return Program(module, entry.function, batched, entry.batch_failure)

    def put_rejection(self, graph: str, rejection: Rejection) -> None:
        if self._cache is not None and rejection.is_repeatable:
            self._cache.put(self._key(graph, False), msgspec.msgpack.encode(_Entry(rejection)))

    def put_programs(self, graphs: Sequence[str], programs: Sequence[Program]) -> None:
        """The programs share one module."""
        if self._cache is None:
            return
        module = digest(programs[0].module)
        self._cache.put(module, programs[0].module)
        for graph, program in zip(graphs, programs, strict=True):
            entry = _Entry(None, module, program.function, program.batch_failure)
            self._cache.put(self._key(graph, program.batched), msgspec.msgpack.encode(entry))

    def _key(self, graph: str, batched: bool) -> str:
        return digest(self._salt, graph) + ("b" if batched else "a")

    def _read(self, key: str) -> bytes | None:
        return None if self._cache is None else self._cache.get(key)
