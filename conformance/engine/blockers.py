"""Compiles a model's ops one by one, because the compiler itself stops at the first op that it can't compile.

`find_blockers` lists all such ops for the report of a run. `UnloweredOps` tells `add` which ops it has to rewrite.
"""

from collections.abc import Iterator, Sequence
from typing import Self

from conformance.engine.batching import chunks
from conformance.engine.outcome import Outcome
from conformance.engine.runner import Runner
from conformance.failures.diagnosis import compile_failure
from conformance.ir.generic import PrintOptions, generic_text
from conformance.ir.module import Module, parse_with_iree
from conformance.ir.program import Op, Program, ProgramError, Subgraphs, blocks_of, every_program, is_small
from conformance.iree.compiler import Binary, Compiler, Rejection
from conformance.iree.toolchain import Toolchain
from conformance.model.case import ENTRY_POINT, STRICT_SHAPES, Case, Golden
from conformance.model.result import Blocker, Signature, Status, Unlowered
from conformance.process.children import Processes
from conformance.process.scratch import ScratchFolder
from conformance.targets.configs import make_config
from conformance.targets.settings import Settings

_MIN_OPS = 8  # in a smaller graph the compiler's own error says enough
_PHASE = "input"  # no torch op is left after it, and it is the same for every target
_SETTINGS = Settings(timeout=3600)  # a model takes seconds, but what is stored must not depend on the machine's load


def find_blockers(case: Case, golden: Golden, runner: Runner) -> tuple[Blocker, ...]:
    """Compiles each distinct op by itself, in batches."""
    if case.function.count(" = torch.aten.") < _MIN_OPS:
        return ()
    graphs = _ops_alone(case, [*dict.fromkeys(call.function for call in golden.calls)])
    planned = chunks([Case("op", text) for text in graphs], 1)
    built = dict(pair for chunk in planned for pair in runner.builder.build(chunk))
    failing: dict[tuple[str, str], list[Op]] = {}
    for text, ops in graphs.items():
        if isinstance(outcome := built[Case("op", text)], Outcome):
            failing.setdefault((ops[0].name, outcome.result.signature or ""), []).extend(ops)
    blockers = []
    for (name, signature), ops in failing.items():
        places = (golden.provenance.places.get(line) for line in sorted(op.line for op in ops))
        blockers.append(Blocker(name, len(ops), signature, tuple(dict.fromkeys(str(p) for p in places if p))))
    return tuple(blockers)


def _ops_alone(case: Case, functions: Sequence[str]) -> dict[str, list[Op]]:
    """Maps a graph of just one op to the ops of these functions that are equal to that op."""
    try:
        module = Module(parse_with_iree(case.mlir))
        program = module.program(*functions)
    except ProgramError:  # the installed IREE does not know an op or a type, and the compiler's error has said so
        return {}
    print_options, graphs = PrintOptions(STRICT_SHAPES in case.mlir), dict[str, list[Op]]()
    for alone in _single_ops(program):
        if any(op.origin for op in alone.ops if op.computes):  # the interpreter wrote these for another dialect
            continue
        if all(value.shape is not None for op in alone.ops if op.computes for value in op.results if value.dtype):
            text = generic_text(alone, print_options, module.parsed.context.is_registered_operation)
            graphs.setdefault(text, []).append(next((op for op in alone.ops[::-1] if op.computes), alone.ops[-1]))
    return graphs


def _single_ops(program: Program) -> Iterator[Program]:
    """A loop or a branch is left out, and the ops inside it are taken."""
    for block in every_program(program):
        subgraphs = Subgraphs(block, is_small)
        for step in subgraphs.steps:
            if not blocks_of(block.ops[step]):
                yield subgraphs.of([step])


class UnloweredOps:
    """Called with a graph, it finds the first op that the compiler can't take out of the torch dialect.

    The whole graph is compiled first, since an op that can't be compiled alone may be folded away among others.
    """

    def __init__(self, toolchain: Toolchain) -> None:
        self._scratch, self._processes = ScratchFolder(), Processes()
        self._toolchain, self._flags = toolchain, make_config().flags
        self._alone: dict[str, Signature | None] = {}  # how each op fails, by the graph that has only that op

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._processes.stop()
        self._scratch.remove()

    def __call__(self, mlir: str) -> Unlowered | None:
        rejection = self._compile(mlir)
        if isinstance(rejection, Binary) or (signature := _signature(mlir, rejection)) is None:
            return None
        graphs = _ops_alone(Case("model", mlir), [ENTRY_POINT])
        new = [text for text in graphs if text not in self._alone]
        failed = self._compiler().screen(new, _PHASE)
        for number, text in enumerate(new):
            self._alone[text] = _signature(text, failed[number] or self._compile(text)) if number in failed else None
        # Some ops have a lowering for certain types or options only, so the name does not tell which ones fail.
        lines = {op.line for text, ops in graphs.items() if self._alone[text] == signature for op in ops}
        lines = lines or {op.line for ops in graphs.values() for op in ops if op.line in rejection.error_lines[:1]}
        return Unlowered(frozenset(lines), signature.status is Status.COMPILE_ERROR) if lines else None

    def _compile(self, mlir: str) -> Binary | Rejection:
        return self._compiler(f"--compile-to={_PHASE}", "--emit-mlir-bytecode").compile(mlir)

    def _compiler(self, *flags: str) -> Compiler:
        binary = self._toolchain.find_compiler()
        return Compiler(binary, (*self._flags, *flags), _SETTINGS.limits, self._processes, self._scratch.path)


def _signature(mlir: str, verdict: Binary | Rejection) -> Signature | None:
    """None unless the compiler reported an error. A crash or a hang is a finding, and is not rewritten away."""
    if isinstance(verdict, Binary):
        return None
    signature = compile_failure(Case("model", mlir), verdict, _SETTINGS).signature
    return signature if signature.status in (Status.UNSUPPORTED, Status.COMPILE_ERROR) else None
