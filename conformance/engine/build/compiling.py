"""Builds with iree-compile: from the cache if it can, in batches where that works, and then the static checks."""

import functools
from collections.abc import Iterator, Sequence
from pathlib import Path

from msgspec.structs import replace

from conformance.devices.executor import Executable
from conformance.engine.build.batching import Batcher
from conformance.engine.build.build_cache import Compiled
from conformance.engine.build.builder import Builder, Built
from conformance.engine.build.cache import Cache, digest, user_cache
from conformance.engine.build.static_checks import StaticChecks
from conformance.engine.outcome import Outcome, unbuilt
from conformance.engine.plan import Chunk, by_graph, chunks, set_apart
from conformance.failures.diagnosis import compile_failure
from conformance.failures.known import ExpectedFailures
from conformance.iree.compiler import Compiler, Rejection
from conformance.iree.toolchain import Toolchain, content_digest
from conformance.model.case import Case
from conformance.model.result import Status
from conformance.model.target import Config
from conformance.process.children import Processes
from conformance.targets.settings import Settings

_SCRATCH_CACHE_BYTES = 1 << 30
_SHARE_FOR_A_HANG = 1 / 12  # of the timeout
_LEAST_WAIT = 10.0


class CompilingBuilder(Builder):
    def __init__(
        self,
        config: Config,
        settings: Settings,
        toolchain: Toolchain,
        processes: Processes,
        scratch: Path,
        expected_failures: ExpectedFailures,
    ) -> None:
        super().__init__(config)
        self._expected_failures = expected_failures
        self._settings, self._toolchain, self._processes, self._scratch = settings, toolchain, processes, scratch
        self._cache = user_cache() if settings.cache else None
        self._own_cache: Cache | None = None
        self._uncached: str | None = None

    def remember(self) -> None:
        """Gives a builder without the user's cache one of its own. Call it before anything is built."""
        self._own_cache = Cache(self._scratch / "cache", _SCRATCH_CACHE_BYTES)

    @property
    def compiler(self) -> Compiler:
        return self._batcher.compiler

    @property
    def warnings(self) -> list[str]:
        found = [self._uncached, self._checked.warning if "_checked" in vars(self) else None]
        if self._cache and self._cache.write_error:
            found.append(f"the cache could not be written ({self._cache.write_error})")
        return [*filter(None, found)]

    def version(self) -> tuple[str, str]:
        return self.compiler.version()

    @functools.cached_property
    def digest(self) -> str:
        """Reading the compiler takes a quarter of a second, so the answer is cached."""
        compiler = self.compiler
        if compiler.identity is None or compiler.frontend:
            return ""
        key = digest("content", compiler.identity)
        if self._cache and (stored := self._cache.get(key)):
            return stored.decode()
        found = content_digest(compiler.binary)
        if self._cache:
            self._cache.put(key, found.encode())
        return found

    def canary(self) -> Executable | Rejection:
        return self._batcher.canary()

    def plan(self, cases: Sequence[Case], jobs: int, loads_slowly: bool) -> list[Chunk]:
        """Known hangs go first. Cached cases go before the rest, so that those fill whole batches."""
        apart, others = set_apart(cases, self._expected_failures)
        cached: list[Case] = []
        fresh: list[Case] = []
        for case in others:
            (cached if self._batcher.is_cached(case.mlir) else fresh).append(case)
        if not (self._settings.batch and loads_slowly):
            return apart + chunks(cached, jobs) + chunks(fresh, jobs, self._settings.batch)
        by_module: dict[str, Chunk] = {}
        for case in cached:
            by_module.setdefault(self._batcher.batch_of(case.mlir), []).append(case)
        return [*apart, *by_module.values(), *chunks(fresh, jobs)]

    def build(self, chunk: Chunk, alone: bool = False) -> Iterator[tuple[Case, Built]]:
        if self._settings.module and not alone:
            yield from ((case, self.among(case, self._settings.module)) for case in chunk)
            return
        yield from super().build([case for case in chunk if case.export_error])
        graphs = by_graph(case for case in chunk if not case.export_error)
        for graph, compiled in self._compile(graphs, self._settings.batch and not alone):
            checked = self._checked(graph, compiled)
            yield from ((case, self._built(case, checked)) for case in graphs[graph])

    def alone(self, case: Case) -> Built:
        if case.export_error:
            return super().alone(case)
        return self._built(case, self._checked(case.mlir, self._batcher.alone(case.mlir)))

    def among(self, case: Case, graphs: Sequence[str]) -> Built:
        made = self._batcher.joined(graphs)
        return self._unbuilt(case, made) if isinstance(made, Rejection) else made[graphs.index(case.mlir)]

    def close(self) -> None:
        if self._cache:
            self._cache.trim()

    def _compile(self, graphs: dict[str, list[Case]], batch: bool) -> Iterator[tuple[str, Compiled]]:
        def is_recorded(graph: str, rejection: Rejection) -> bool:
            return all(
                self._expected_failures.is_recorded(self._unbuilt(case, rejection).result) for case in graphs[graph]
            )

        errors: list[str] = []
        others: list[str] = []
        for graph, cases in graphs.items():
            expected = set(map(self._expected_failures.rejection, cases))
            if all(map(self._is_sure_to_hang, cases)):
                yield graph, self._batcher.alone(graph, self._brief_wait)
            elif expected & {Status.CRASH, Status.TIMEOUT}:
                yield graph, self._batcher.alone(graph)
            else:
                (others if expected == {None} else errors).append(graph)
        yield from self._batcher.rejected(errors, is_recorded)
        yield from self._batcher.compile(others, batch)

    def _is_sure_to_hang(self, case: Case) -> bool:
        """Any other compiler than the recorded one may be merely slow, and then give a wrong result."""
        return self._expected_failures.hangs_with(self.digest, case)

    @property
    def _brief_wait(self) -> float:
        return min(self._settings.timeout, max(_LEAST_WAIT, self._settings.timeout * _SHARE_FOR_A_HANG))

    def _built(self, case: Case, compiled: Compiled) -> Built:
        return compiled if isinstance(compiled, Executable) else self._unbuilt(case, compiled)

    def _unbuilt(self, case: Case, rejection: Rejection) -> Outcome:
        failure, seconds = compile_failure(case, rejection, self._settings), self._brief_wait
        if failure.status is Status.TIMEOUT and self._is_sure_to_hang(case) and seconds < self._settings.timeout:
            message = (
                f"the compiler was still going after {seconds:g} s, the wait for a known hang (--no-batch waits longer)"
            )
            failure = replace(failure, message=message)
        return unbuilt(case, self.config, failure, rejection.log)

    @functools.cached_property
    def _batcher(self) -> Batcher:
        """Nothing looks for a compiler until this is used."""
        config, binary, limits = self.config, self._toolchain.find_compiler(), self._settings.limits
        compiler = Compiler(
            binary, config.flags, limits, self._processes, self._scratch, config.frontend, config.emulated
        )
        if self._cache and compiler.identity is None:
            self._cache = None
            self._uncached = (
                f"nothing is cached, since a wrapper hides when the compiler behind {binary} changes; "
                "give --iree the folder of the compiler itself, and --compile-flag its flags"
            )
        self._cache = self._cache or self._own_cache
        batcher = Batcher(config, compiler, self._cache)
        batcher.check_arch()
        return batcher

    @functools.cached_property
    def _checked(self) -> StaticChecks:
        return StaticChecks(self._batcher, self._cache, self._processes, self._settings.limits, self._scratch)
