"""The first step of a case: from its graph to an executable, or to a failure.

A graph comes from the cache if it is there. Otherwise it is compiled in a batch, one module for many graphs, which
spreads the compiler's fixed cost. A batch never decides a new failure. When a batch fails, the suspect graphs are
compiled alone, as the stock tools would compile them, and the rest are batched again. Suspects are found by the
cheapest means that works: running input conversion only, the line of the error, running the middle end, or halving.
"""

import functools
import threading
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple, Self

import msgspec
from msgspec.structs import replace

from conformance.devices.executor import Executable
from conformance.engine.batching import BatchModule, Chunk, by_graph, can_join, chunks, join, split_off_failing
from conformance.engine.cache import BuildCache, Compiled, digest, user_cache
from conformance.engine.outcome import Outcome, make_outcome
from conformance.failures.diagnosis import compile_failure, export_failure, first_error, headline
from conformance.failures.known import ExpectedFailures
from conformance.iree.compiler import Binary, Compiler, Diagnostic, Rejection
from conformance.iree.kernels import amd_kernels, assemble, find_ptxas, kernels_of
from conformance.iree.toolchain import Toolchain, content_digest, file_identity, find_frontend, is_script
from conformance.model.case import ENTRY_POINT, Case, is_lowered
from conformance.model.dispatch import Kernel
from conformance.model.errors import InputError, suggestion
from conformance.model.result import Status
from conformance.model.target import CARDS, Config
from conformance.process.children import Processes
from conformance.targets.settings import Settings

Built = Executable | Outcome  # an outcome if there is nothing to execute

# If this trivial graph fails, the flags or the installation are to blame, and not a case.
_CANARY = """\
func.func @main(%x: !torch.vtensor<[4],f32>) -> !torch.vtensor<[4],f32> {
  %0 = torch.aten.neg %x : !torch.vtensor<[4],f32> -> !torch.vtensor<[4],f32>
  return %0 : !torch.vtensor<[4],f32>
}
"""
_INPUT_CONVERSION, _MIDDLE_END = "input", "flow"  # phases of --compile-to
_TOO_FEW_TO_HALVE = 8  # halving this many graphs would start the compiler as often as compiling each alone
_SCRATCH_CACHE_BYTES = 1 << 30
_KNOWN_HANG_SHARE = 1 / 12  # of the timeout
_KNOWN_HANG_MIN_SECONDS = 10.0


class ModuleBuilder:
    """Builds cases with iree-compile. With `scratch_cache`, it has a temporary cache where it can't use the user's."""

    def __init__(
        self,
        config: Config,
        settings: Settings,
        toolchain: Toolchain,
        processes: Processes,
        scratch: Path,
        expected: ExpectedFailures,
        scratch_cache: bool,
    ) -> None:
        self._config, self._settings, self._expected = config, settings, expected
        binary, limits = toolchain.find_compiler(), settings.limits
        frontend = find_frontend() if config.frontend else None
        self.compiler = Compiler(binary, config.flags, limits, processes, scratch, frontend, config.emulated)
        self._assemble = functools.partial(assemble, processes=processes, limits=limits, scratch=scratch)
        self._kernels = functools.lru_cache(16)(self._read_kernels)  # the executables of a batch share a module
        self._canary: Compiled | None = None
        self._canary_lock = threading.Lock()
        self._warnings: list[str] = []
        if settings.cache and self.compiler.identity is not None:
            self._cache = user_cache(self.compiler)
        else:
            self._cache = BuildCache(scratch / "cache" if scratch_cache else None, _SCRATCH_CACHE_BYTES)
            if settings.cache:
                self._warnings.append(
                    f"nothing is cached, since a wrapper hides when the compiler behind {binary} changes; "
                    "give --iree the folder of the compiler itself, and --compile-flag its flags"
                )
        if config.arch and config.arch not in (*config.target.archs, config.target.default_arch):
            self.canary()
            if config.arch in (log := self.compiler.warnings(_CANARY)):  # LLVM only warns of a CPU that it doesn't know
                self._raise_if_unknown_arch(first_error(log))

    def close(self) -> None:
        self._cache.trim()

    @property
    def warnings(self) -> list[str]:
        error = self._cache.write_error
        return [*self._warnings, f"the cache could not be written ({error})"] if error else self._warnings

    def version(self) -> tuple[str, str]:
        return self.compiler.version()

    @functools.cached_property
    def compiler_digest(self) -> str:
        """Empty if a wrapper or a frontend hides what compiles. Hashing takes a quarter of a second, so it is kept."""
        if self.compiler.identity is None or self.compiler.frontend:
            return ""
        if stored := self._cache.get(key := digest("content", self.compiler.identity)):
            return stored.decode()
        found = content_digest(self.compiler.binary)
        self._cache.put(key, found.encode())
        return found

    def plan(self, cases: Sequence[Case], jobs: int, loads_slowly: bool) -> list[Chunk]:
        """Known hangs go first. Cached cases go before the others, so that the others fill whole batches.

        With `loads_slowly`, as on a GPU, the cached cases of one module go to one job, which loads the module once.
        """
        failing, others = split_off_failing(cases, self._expected)
        cached: list[Case] = []
        fresh: list[Case] = []
        for case in others:
            (cached if self._cache.has(case.mlir) else fresh).append(case)
        if not (self._settings.batch and loads_slowly):
            return failing + chunks(cached, jobs) + chunks(fresh, jobs, self._settings.batch)
        by_module: dict[object, Chunk] = {}
        for case in cached:
            by_module.setdefault(self._cache.batch_key(case.mlir), []).append(case)
        return [*failing, *by_module.values(), *chunks(fresh, jobs)]

    def build(self, chunk: Chunk, alone: bool = False) -> Iterator[tuple[Case, Built]]:
        """Yields each case as soon as it is ready. With `alone`, no case is batched."""
        if self._settings.module and not alone:
            yield from ((case, self.build_among(case, self._settings.module)) for case in chunk)
            return
        yield from ((case, self.build_alone(case)) for case in chunk if case.export_error)
        graphs = by_graph(case for case in chunk if not case.export_error)
        for graph, compiled in self._compile(graphs, self._settings.batch and not alone):
            checked = self._with_kernels(graph, compiled)
            yield from ((case, self._built(case, checked)) for case in graphs[graph])

    def build_alone(self, case: Case) -> Built:
        if case.export_error:
            return make_outcome(case, self._config, export_failure(case))
        return self._built(case, self._with_kernels(case.mlir, self._compile_alone(case.mlir)))

    def build_among(self, case: Case, graphs: Sequence[str]) -> Built:
        """Builds the case as one function of a module of exactly `graphs`, in one process and without the cache."""
        binary = self.compiler.compile((batch := join(graphs)).mlir)
        if isinstance(binary, Rejection):
            return self._failed(case, binary)
        return _executable(binary, batch, graphs.index(case.mlir))

    def canary(self) -> Compiled:
        """Compiles a trivial graph. Raises if the compiler reports an error for it, but returns a crash."""
        with self._canary_lock:
            self._canary = self._canary or self._cache.load(_CANARY, batched=False) or self._compile_and_store(_CANARY)
        if isinstance(self._canary, Rejection) and not self._canary.crashed:
            self._raise_if_unknown_arch(cause := first_error(self._canary.log))
            raise InputError(f"iree-compile can't compile even a trivial graph for '{self._config.name}': {cause}")
        return self._canary

    def _raise_if_unknown_arch(self, cause: str) -> None:
        arch, target = self._config.arch, self._config.target
        names = [*target.archs, *(card for card, isa in CARDS.items() if isa in target.archs)]
        if names and arch not in names:
            raise InputError(
                f"unknown arch '{arch}' for {target.name}{suggestion(arch, names)} "
                f"(known: {', '.join(target.archs)}; iree-compile says: {cause[:200]})"
            )

    def _built(self, case: Case, compiled: Compiled) -> Built:
        return compiled if isinstance(compiled, Executable) else self._failed(case, compiled)

    def _failed(self, case: Case, rejection: Rejection) -> Outcome:
        failure = compile_failure(case, rejection, self._settings)
        if failure.status is Status.TIMEOUT and (seconds := self._timeout(case)) < self._settings.timeout:
            message = f"the compiler was still going after {seconds:g} s, the wait for a known hang"
            failure = replace(failure, message=f"{message} (--no-batch waits longer)")
        return make_outcome(case, self._config, failure)._replace(log=rejection.log)

    def _timeout(self, case: Case) -> float:
        """Short only if this very compiler is recorded as hanging. Another may be slow, and then miscompile."""
        timeout = self._settings.timeout
        is_known_hang = self._expected.hangs_with(self.compiler_digest, case)
        return min(timeout, max(_KNOWN_HANG_MIN_SECONDS, timeout * _KNOWN_HANG_SHARE)) if is_known_hang else timeout

    def _compile(self, graphs: dict[str, list[Case]], batch: bool) -> Iterator[tuple[str, Compiled]]:
        """Keeps the graphs that are known not to compile out of the batch."""
        errors, joinable = {}, []
        for graph, cases in graphs.items():
            expected = set(map(self._expected.rejection, cases))
            if expected & {Status.CRASH, Status.TIMEOUT} or all(map(self._expected.hangs, cases)):
                yield graph, self._compile_alone(graph, max(map(self._timeout, cases)))
            elif expected != {None}:
                errors[graph] = cases
            elif cached := self._cached(graph, batch):
                yield graph, cached
            elif batch and can_join(graph):
                joinable.append(graph)
            else:
                yield graph, self._compile_alone(graph)
        yield from self._compile_known_errors(errors)
        suspects = self.compiler.screen(joinable, _INPUT_CONVERSION) if len(joinable) > 1 else {}
        yield from self._compile_each([joinable[n] for n in sorted(suspects)])
        rest = [graph for n, graph in enumerate(joinable) if n not in suspects]
        for lowered in (False, True):  # beside a torch op, linalg would go through torch's input conversion
            yield from self._compile_batch([graph for graph in rest if is_lowered(graph) == lowered], screened=False)

    def _cached(self, graph: str, batch: bool) -> Compiled | None:
        alone = self._cache.load(graph, batched=False)
        return alone if isinstance(alone, Rejection) or not batch else self._cache.load(graph, batched=True) or alone

    def _compile_known_errors(self, graphs: dict[str, list[Case]]) -> Iterator[tuple[str, Compiled]]:
        """One process confirms all the recorded errors of input conversion. The other graphs are compiled alone."""
        fresh = [graph for graph in graphs if can_join(graph) and not self._cache.load(graph, batched=False)]
        errors = self.compiler.screen(fresh, _INPUT_CONVERSION) if fresh[1:] and not self.compiler.frontend else {}
        confirmed = set()
        for graph, error in ((fresh[n], error) for n, error in errors.items() if error):
            if all(self._expected.is_recorded(self._failed(case, error).result) for case in graphs[graph]):
                self._cache.store_rejection(graph, error)
                confirmed.add(graph)
                yield graph, error
        yield from self._compile_each([graph for graph in graphs if graph not in confirmed])

    def _compile_batch(self, graphs: list[str], screened: bool) -> Iterator[tuple[str, Compiled]]:
        """`screened` says that the graphs have been through the middle end, each by itself."""
        if len(graphs) < 2:
            yield from self._compile_each(graphs)
            return
        made = self.compiler.compile((batch := join(graphs)).mlir, len(graphs), staged=True)
        if isinstance(made, Binary) and self._can_attribute(made.diagnostics):
            self._cache.store(graphs, executables := [_executable(made, batch, n) for n in range(len(graphs))])
            yield from zip(graphs, executables, strict=True)
        elif isinstance(made, Binary) or not made.is_repeatable:  # halving would wait out a hang again and again
            yield from self._compile_each(graphs)
        else:
            yield from self._with_batch_failure(self._split_failed_batch(batch, made, screened), batch)

    def _split_failed_batch(self, batch: BatchModule, error: Rejection, screened: bool) -> list[tuple[str, Compiled]]:
        self.canary()
        graphs, located = batch.graphs, {batch.graph_at(line) for line in error.error_lines}
        suspects = located | {batch.graph_at(line) for line in error.linker_lines}
        if not suspects and len(graphs) <= _TOO_FEW_TO_HALVE:
            suspects = set(range(len(graphs)))
        elif not suspects and not screened:
            suspects, screened = set(self.compiler.screen(graphs, _MIDDLE_END)), True
        done = dict(self._compile_each([graphs[n] for n in sorted(suspects)]))
        # Variants of one function tend to fail together, and each would cost the batch another try.
        kinds = {case.mlir: (case.ops, case.dtypes) for case in (Case("", graph) for graph in graphs)}
        failing = {kinds[graph] for graph, compiled in done.items() if isinstance(compiled, Rejection)}
        done.update(self._compile_each([graph for graph in graphs if kinds[graph] in failing and graph not in done]))
        # Code generation goes in order and stops at an error, so the graphs before the error are known to compile.
        cut = min(located, default=0) if suspects else len(graphs) // 2
        for part in (graphs[:cut], graphs[cut:]):
            done.update(self._compile_batch([graph for graph in part if graph not in done], screened))
        return list(done.items())

    def _with_batch_failure(self, done: list[tuple[str, Compiled]], batch: BatchModule) -> list[tuple[str, Compiled]]:
        """If neither a graph nor compiling in stages explains why the batch failed, its first graph reports that."""
        sound = [compiled for _, compiled in done if isinstance(compiled, Executable) and not compiled.batch_failure]
        rejection = self.compiler.compile(batch.mlir, len(done)) if len(sound) == len(done) else None
        if not (isinstance(rejection, Rejection) and rejection.is_repeatable):
            return done
        message = f"compiles alone, but not with {len(done) - 1} other graphs: {headline(rejection)}"
        graph, marked = done[0][0], replace(sound[0], batch_failure=message)
        self._cache.store([graph], [marked])
        return [(graph, marked), *done[1:]]

    def _can_attribute(self, diagnostics: Sequence[Diagnostic]) -> bool:
        """Whether each diagnostic names a line, and so a graph, or else is one that every graph gets."""
        if not (without_line := {each.text for each in diagnostics if not each.line}):
            return True
        return isinstance(canary := self.canary(), Executable) and without_line.issubset(canary.diagnostics)

    def _compile_each(self, graphs: Sequence[str]) -> Iterator[tuple[str, Compiled]]:
        return ((graph, self._compile_alone(graph)) for graph in graphs)

    def _compile_alone(self, graph: str, seconds: float | None = None) -> Compiled:
        if cached := self._cache.load(graph, batched=False):
            return cached
        if isinstance(compiled := self._compile_and_store(graph, seconds), Rejection):
            if not compiled.crashed and graph != _CANARY:
                self.canary()  # raises if every graph gets an error
            self._cache.store_rejection(graph, compiled)
        return compiled

    def _compile_and_store(self, graph: str, seconds: float | None = None) -> Compiled:
        binary = (self.compiler.within(seconds) if seconds else self.compiler).compile(graph)
        if isinstance(binary, Rejection):
            return binary
        self._cache.store([graph], [executable := _executable(binary)])
        return executable

    def _with_kernels(self, graph: str, compiled: Compiled) -> Compiled:
        """Adds the registers and memory that each GPU kernel uses, and rejects a module whose PTX does not assemble."""
        if isinstance(compiled, Rejection):
            return compiled
        if isinstance(found := self._kernels(compiled.module), Rejection):
            return self._with_kernels(graph, self._compile_alone(graph)) if compiled.batch else found
        names = {symbol: dispatch.name for symbol, dispatch in zip(compiled.symbols, compiled.dispatches, strict=True)}
        return replace(compiled, kernels=kernels_of(compiled.function if compiled.batch else None, found, names))

    def _read_kernels(self, module: bytes) -> list[Kernel] | Rejection:
        if b"NVPTX" not in module or self._ptxas is None:
            return list(amd_kernels(module))
        return self._assembled(self._ptxas, module)

    @functools.cached_property
    def _ptxas(self) -> Path | None:
        """None if ptxas refuses even a trivial kernel, as it does when it is too old or too new for the arch."""
        ptxas, canary = find_ptxas(), self.canary()
        found = self._assembled(ptxas, canary.module) if ptxas and isinstance(canary, Executable) else None
        if isinstance(found, Rejection):
            self._warnings.append(f"the PTX was not validated: {first_error(found.log)}")
            return None
        return ptxas

    def _assembled(self, ptxas: Path, module: bytes) -> list[Kernel] | Rejection:
        if is_script(ptxas):  # the cache could not tell when the program behind a script changes
            return self._assemble(ptxas, module)
        if stored := self._cache.get(key := digest("ptxas", file_identity(ptxas.resolve()), module)):
            return msgspec.msgpack.decode(stored, type=list[Kernel])
        if not isinstance(found := self._assemble(ptxas, module), Rejection):
            self._cache.put(key, msgspec.msgpack.encode(found))
        return found


class Prebuilt(NamedTuple):
    """Takes a `ModuleBuilder`'s place where nothing is compiled: for a pack, or for a worker that executes MLIR."""

    build_alone: Callable[[Case], Built]
    canary: Callable[[], Executable]
    version: Callable[[], tuple[str, str]] = lambda: ("", "")
    compiler_digest: str = ""
    warnings: Sequence[str] = ()

    @classmethod
    def from_mlir(cls, config: Config) -> Self:
        def build(case: Case) -> Built:
            if case.export_error:
                return make_outcome(case, config, export_failure(case))
            return Executable(case.mlir.encode(), ENTRY_POINT)

        return cls(build, lambda: Executable(_CANARY.encode(), ENTRY_POINT))

    def plan(self, cases: Sequence[Case], jobs: int, loads_slowly: bool) -> list[Chunk]:
        return chunks(cases, jobs)

    def build(self, chunk: Chunk, alone: bool = False) -> Iterator[tuple[Case, Built]]:
        return ((case, self.build_alone(case)) for case in chunk)


def _executable(binary: Binary, batch: BatchModule | None = None, number: int = 0) -> Executable:
    """Describes a whole module, or function `number` of a batch as if that function had been compiled alone."""
    function = batch.functions[number] if batch else ENTRY_POINT
    own = binary.dispatches.of_function(function) if batch else binary.dispatches.of_module()
    diagnostics = [
        Diagnostic(line - batch.first_lines[number] + 1 if batch and line else line, text)
        for line, text in binary.diagnostics
        if not (batch and line) or batch.graph_at(line) == number
    ]
    return Executable(
        binary.module,
        function,
        batch.graphs if batch else (),
        kernel_ir=binary.kernel_ir,
        diagnostics=tuple(map(str, diagnostics)),
        dispatches=tuple(own.values()),
        symbols=tuple(own),
        codegen_choices=frozenset().union(*(binary.dispatches.codegen_choices[symbol] for symbol in own)),
    )
