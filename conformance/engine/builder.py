"""The first step of a case: from its graph to something that a device executes, or to a failure."""

import functools
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path

import msgspec
from msgspec.structs import replace

from conformance.devices.executor import Executable
from conformance.engine.batching import BatchModule, can_join, join
from conformance.engine.cache import BuildCache, Cache, Compiled, digest, user_cache
from conformance.engine.outcome import Outcome, unbuilt
from conformance.engine.plan import Chunk, by_graph, chunks, set_apart
from conformance.failures.diagnosis import compile_failure, export_failure, first_error, headline
from conformance.failures.known import ExpectedFailures
from conformance.iree.compiler import Binary, Compiler, Diagnostic, Rejection
from conformance.iree.kernels import amd_kernels, assemble, find_ptxas, kernels_of
from conformance.iree.toolchain import Toolchain, content_digest, file_identity, is_script
from conformance.model.case import ENTRY_POINT, Case, is_lowered
from conformance.model.dispatch import Kernel
from conformance.model.errors import InputError, suggestion
from conformance.model.result import Status
from conformance.model.target import CARDS, Config
from conformance.process.children import Limits, Processes
from conformance.targets.settings import Settings

Built = Executable | Outcome


class Builder:
    """For a target whose worker takes the MLIR as it is. `CompilingBuilder` and `PackedBuilder` do more."""

    def __init__(self, config: Config) -> None:
        self.config = config

    @property
    def warnings(self) -> list[str]:
        return []

    def version(self) -> tuple[str, str]:
        """The compiler's release and commit."""
        return "", ""

    @property
    def digest(self) -> str:
        """Of the compiler's files. Empty if they are not known."""
        return ""

    def canary(self) -> Executable | Rejection:
        """A trivial graph."""
        return Executable(CANARY.encode(), ENTRY_POINT)

    def plan(self, cases: Sequence[Case], jobs: int, loads_slowly: bool) -> list[Chunk]:
        """`loads_slowly` says that loading a module costs more than executing its cases, as on a GPU."""
        return chunks(cases, jobs)

    def build(self, chunk: Chunk, alone: bool = False) -> Iterator[tuple[Case, Built]]:
        """Each case as soon as it is ready. With `alone`, none is in a batch."""
        return ((case, self.alone(case)) for case in chunk)

    def alone(self, case: Case) -> Built:
        if case.export_error:
            return unbuilt(case, self.config, export_failure(case))
        return Executable(case.mlir.encode(), ENTRY_POINT)

    def among(self, case: Case, graphs: Sequence[str]) -> Built:
        """The case as a function of the module of `graphs`. Only a builder that makes batches is asked."""
        raise NotImplementedError

    def close(self) -> None:
        """Once nothing is being built."""


# JOINED compiling.py
# Builds with iree-compile: from the cache if it can, in batches where that works, and then the static checks.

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
    def _batcher(self) -> "Batcher":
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
    def _checked(self) -> "StaticChecks":
        return StaticChecks(self._batcher, self._cache, self._processes, self._settings.limits, self._scratch)


# JOINED batching.py
# Compiles graphs.
#

# If this fails, the fault is in the flags or the installation, and not in a case.
CANARY = """\
func.func @main(%x: !torch.vtensor<[4],f32>) -> !torch.vtensor<[4],f32> {
  %0 = torch.aten.neg %x : !torch.vtensor<[4],f32> -> !torch.vtensor<[4],f32>
  return %0 : !torch.vtensor<[4],f32>
}
"""
_INPUT_CONVERSION = "input"
_MIDDLE_END = "flow"
_TOO_FEW_TO_HALVE = 8  # halving them down to one would start the compiler as often as compiling each alone


class Batcher:
    def __init__(self, config: Config, compiler: Compiler, cache: Cache | None) -> None:
        self.compiler = compiler
        self._config = config
        self._cache = BuildCache(cache, compiler)
        self._canary: Compiled | None = None
        self._lock = threading.Lock()

    def is_cached(self, graph: str) -> bool:
        return self._cache.has(graph)

    def batch_of(self, graph: str) -> str:
        """The same for the cached graphs that share a module."""
        return self._cache.module_key(graph) or graph

    def compile(self, graphs: Sequence[str], batch: bool) -> Iterator[tuple[str, Compiled]]:
        """Each of the distinct `graphs` once, as soon as it is ready."""
        joinable = []
        for graph in graphs:
            built = self._cache.get(graph, batched=False)
            if batch and not isinstance(built, Rejection):
                built = self._cache.get(graph, batched=True) or built
            if built is not None:
                yield graph, built
            elif batch and can_join(graph):
                joinable.append(graph)
            else:
                yield graph, self.alone(graph)
        suspects = self.compiler.screen(joinable, _INPUT_CONVERSION) if len(joinable) > 1 else {}
        yield from ((joinable[n], self.alone(joinable[n])) for n in sorted(suspects))
        sound = [graph for n, graph in enumerate(joinable) if n not in suspects]
        lowered = set(filter(is_lowered, sound))  # beside a torch op, linalg would go through torch's input conversion
        for part in [g for g in sound if g not in lowered], [g for g in sound if g in lowered]:
            yield from self._together(part, screened=False)

    def rejected(
        self, graphs: Sequence[str], is_recorded: Callable[[str, Rejection], bool]
    ) -> Iterator[tuple[str, Compiled]]:
        """For graphs that are known to get an error. One process shows those of input conversion to be as recorded."""
        fresh = [graph for graph in graphs if can_join(graph) and not self._cache.get(graph, batched=False)]
        errors = self.compiler.screen(fresh, _INPUT_CONVERSION) if fresh[1:] and not self.compiler.frontend else {}
        same = {fresh[n]: error for n, error in errors.items() if error and is_recorded(fresh[n], error)}
        for graph, error in same.items():
            self._cache.put_rejection(graph, error)
        yield from same.items()
        yield from ((graph, self.alone(graph)) for graph in graphs if graph not in same)

    def alone(self, graph: str, seconds: float | None = None) -> Compiled:
        if built := self._cache.get(graph, batched=False):
            return built
        binary = (self.compiler.within(seconds) if seconds else self.compiler).compile(graph)
        if isinstance(binary, Rejection):
            if not binary.crashed and graph != CANARY:
                self.canary()
            self._cache.put_rejection(graph, binary)
            return binary
        self._cache.put_programs([graph], [program := _single(binary)])
        return program

    def joined(self, graphs: Sequence[str]) -> list[Executable] | Rejection:
        """One module of just these graphs, from one process and never from the cache."""
        batch = join(graphs)
        made = self.compiler.compile(batch.mlir)
        return made if isinstance(made, Rejection) else _functions(made, graphs, batch)

    def canary(self) -> Compiled:
        """Raises if the compiler returns an error for a trivial graph."""
        with self._lock:
            if self._canary is None:
                self._canary = self._cache.get(CANARY, batched=False) or self._compile_canary()
        if isinstance(self._canary, Rejection) and not self._canary.crashed:
            cause = first_error(self._canary.log)
            self._blame_arch(cause)
            raise InputError(f"iree-compile can't compile even a trivial graph for '{self._config.name}': {cause}")
        return self._canary

    def check_arch(self) -> None:
        config = self._config
        if config.arch and config.arch not in (*config.target.archs, config.target.default_arch):
            self.canary()
            if config.arch in (warnings := self.compiler.warnings(CANARY)):  # LLVM ignores a CPU that it does not know
                self._blame_arch(first_error(warnings))

    def _compile_canary(self) -> Compiled:
        binary = self.compiler.compile(CANARY)
        if isinstance(binary, Rejection):
            return binary
        self._cache.put_programs([CANARY], [program := _single(binary)])
        return program

    def _blame_arch(self, cause: str) -> None:
        arch, target = self._config.arch, self._config.target
        cards = [card for card, isa in CARDS.items() if isa in target.archs]
        if target.archs and arch not in (*target.archs, *cards):
            raise InputError(
                f"unknown arch '{arch}' for {target.name}{suggestion(arch, [*target.archs, *cards])} "
                f"(known: {', '.join(target.archs)}; iree-compile says: {cause[:200]})"
            )

    def _together(self, graphs: list[str], screened: bool) -> Iterator[tuple[str, Compiled]]:
        if len(graphs) < 2:
            yield from ((graph, self.alone(graph)) for graph in graphs)
            return
        batch = join(graphs)
        made = self.compiler.compile(batch.mlir, len(graphs), staged=True)
        if isinstance(made, Binary) and self._can_place(made.diagnostics):
            self._cache.put_programs(graphs, programs := _functions(made, graphs, batch))
            yield from zip(graphs, programs, strict=True)
            return
        if isinstance(made, Binary) or not made.is_repeatable:  # halving would wait out a hang again and again
            yield from ((graph, self.alone(graph)) for graph in graphs)
            return
        self.canary()
        located = {batch.graph_at(line) for line in made.error_lines}
        suspects = located | {batch.graph_at(line) for line in made.linker_lines}
        if not suspects and len(graphs) <= _TOO_FEW_TO_HALVE:
            suspects = set(range(len(graphs)))
        elif not suspects and not screened:
            suspects, screened = set(self.compiler.screen(graphs, _MIDDLE_END)), True
        # Variants of one function tend to fail together, and each would cost the batch another try.
        kinds = [(case.ops, case.dtypes) for case in (Case("", graph) for graph in graphs)]
        built = {n: self.alone(graphs[n]) for n in sorted(suspects)}
        failing = {kinds[n] for n in built if isinstance(built[n], Rejection)}
        built |= {n: self.alone(graph) for n, graph in enumerate(graphs) if kinds[n] in failing and n not in built}
        # Code generation goes in order and stops at an error, so the graphs before it are known to be good.
        cut = min(located, default=0) if suspects else len(graphs) // 2
        done = [(graphs[n], program) for n, program in built.items()]
        for part in (range(cut), range(cut, len(graphs))):
            done += self._together([graphs[n] for n in part if n not in built], screened)
        yield from self._with_finding(done, batch.mlir)

    def _can_place(self, diagnostics: Sequence[Diagnostic]) -> bool:
        """Whether each names a line, and so a graph, or is one that every graph gets."""
        if not (unplaced := {each.text for each in diagnostics if not each.line}):
            return True
        return isinstance(canary := self.canary(), Executable) and unplaced.issubset(canary.diagnostics)

    def _with_finding(self, built: list[tuple[str, Compiled]], batch: str) -> list[tuple[str, Compiled]]:
        """If neither a graph nor our stages explain why a batch failed, its first graph carries that as a finding."""
        programs = [program for _, program in built if isinstance(program, Executable) and not program.batch_failure]
        rejection = self.compiler.compile(batch, len(built)) if len(programs) == len(built) else None
        if not (isinstance(rejection, Rejection) and rejection.is_repeatable):
            return built
        graph, first = built[0][0], programs[0]
        finding = f"compiles alone, but not with {len(built) - 1} other graphs: {headline(rejection)}"
        marked = msgspec.structs.replace(first, batch_failure=finding)
        self._cache.put_programs([graph], [marked])
        return [(graph, marked), *built[1:]]


def _single(binary: Binary) -> Executable:
    return _executable(binary, ENTRY_POINT, (), map(str, binary.diagnostics))


def _functions(binary: Binary, graphs: Sequence[str], batch: BatchModule) -> list[Executable]:
    """Each gets its own diagnostics, with the line numbers of its own graph."""

    def diagnostics(number: int) -> Iterator[str]:
        for line, text in binary.diagnostics:
            if not line or batch.graph_at(line) == number:
                yield str(Diagnostic(line and line - batch.first_lines[number] + 1, text))

    members = tuple(graphs)
    return [_executable(binary, name, members, diagnostics(number)) for number, name in enumerate(batch.functions)]


def _executable(binary: Binary, function: str, batch: tuple[str, ...], diagnostics: Iterable[str]) -> Executable:
    own = binary.dispatches.of_function(function) if batch else binary.dispatches.of_module()
    return Executable(
        binary.module,
        function,
        batch,
        kernel_ir=binary.kernel_ir,
        diagnostics=tuple(diagnostics),
        dispatches=tuple(own.values()),
        symbols=tuple(own),
        lowerings=frozenset().union(*(binary.dispatches.codegen_choices[symbol] for symbol in own)),
    )


# JOINED static_checks.py
# Attaches to each program what its kernels use, and rejects one whose PTX does not assemble.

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
