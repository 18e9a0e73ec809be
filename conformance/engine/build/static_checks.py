"""Attaches to each program what its kernels use, and rejects one whose PTX does not assemble."""

import functools
from collections.abc import Callable
from pathlib import Path

import msgspec

from conformance.devices.executor import Executable
from conformance.engine.build.batching import Batcher
from conformance.engine.build.build_cache import Compiled
from conformance.engine.build.cache import Cache, digest
from conformance.failures.diagnosis import first_error
from conformance.iree.compiler import Rejection
from conformance.iree.kernels import amd_kernels, assemble, find_ptxas, kernels_of
from conformance.iree.toolchain import file_identity, is_script
from conformance.model.kernel import Kernel
from conformance.process.children import Limits, Processes

_MODULES_HELD = 16


class StaticChecks:
    def __init__(
        self, batcher: Batcher, cache: Cache | None, processes: Processes, limits: Limits, scratch: Path
    ) -> None:
        self.warning: str | None = None
        self._batcher, self._cache = batcher, cache
        self._assemble: Callable[[Path, bytes], list[Kernel] | Rejection] = functools.partial(
            assemble, processes=processes, limits=limits, scratch=scratch
        )
        self._inspect = functools.lru_cache(_MODULES_HELD)(self._kernels)  # the programs of a batch share a module

    def __call__(self, graph: str, built: Compiled) -> Compiled:
        if isinstance(built, Rejection):
            return built
        found = self._inspect(built.module)
        if isinstance(found, Rejection):
            return self(graph, self._batcher.alone(graph)) if built.batched else found
        launched = {symbol: dispatch.name for symbol, dispatch in zip(built.symbols, built.dispatches, strict=True)}
        kernels = kernels_of(built.function if built.batched else None, found, launched)
        return msgspec.structs.replace(built, kernels=kernels)

    def _kernels(self, module: bytes) -> list[Kernel] | Rejection:
        if b"NVPTX" not in module or self._ptxas is None:
            return list(amd_kernels(module))
        return self._assembled(self._ptxas, module)

    @functools.cached_property
    def _ptxas(self) -> Path | None:
        """None if it refuses even a trivial kernel, as it does for an arch that it is too old or too new for."""
        ptxas, canary = find_ptxas(), self._batcher.canary()
        found = self._assembled(ptxas, canary.module) if ptxas and isinstance(canary, Executable) else None
        if isinstance(found, Rejection):
            self.warning = f"the PTX was not validated: {first_error(found.log)}"
            return None
        return ptxas

    def _assembled(self, ptxas: Path, module: bytes) -> list[Kernel] | Rejection:
        key = digest("ptxas", file_identity(ptxas.resolve()), module)
        cache = None if is_script(ptxas) else self._cache
        if cache and (stored := cache.get(key)):
            return msgspec.msgpack.decode(stored, type=list[Kernel])
        found = self._assemble(ptxas, module)
        if cache and not isinstance(found, Rejection):
            cache.put(key, msgspec.msgpack.encode(found))
        return found
