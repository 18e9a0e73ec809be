"""Compiles graphs, many to a module where that works.

A batch never decides a new failure. Whatever it casts suspicion on is compiled alone, as the stock tools would, and the
rest is tried again. Suspects are found by the cheapest means that works: a pass through input conversion, the line of
an error, a pass through the middle end, and last, halving.
"""

import threading
from collections.abc import Callable, Iterable, Iterator, Sequence

import msgspec

from conformance.devices.executor import Executable
from conformance.engine.build.batch_module import BatchModule, can_join, join
from conformance.engine.build.build_cache import BuildCache, Compiled
from conformance.engine.build.cache import Cache
from conformance.failures.diagnosis import first_error, headline
from conformance.iree.compiler import Binary, Compiler, Diagnostic, Rejection
from conformance.model.cards import CARDS
from conformance.model.case import ENTRY_POINT, Case, is_lowered
from conformance.model.errors import InputError, suggestion
from conformance.model.target import Config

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
