"""All the ops that keep a model from compiling. The compiler itself stops at the first."""

from collections.abc import Iterator, Sequence

from conformance.engine.build.builder import Builder
from conformance.engine.outcome import Outcome
from conformance.engine.plan import chunks
from conformance.ir.control_flow import blocks_of, every_program
from conformance.ir.excerpts import Excerpts, is_small
from conformance.ir.generic import Spelling, generic_text
from conformance.ir.module import Module, parse_with_iree
from conformance.ir.program import Op, Program, ProgramError
from conformance.model.case import STRICT_SHAPES, Case
from conformance.model.golden import Golden
from conformance.model.result import Blocker

_FEWEST_OPS = 8  # in a smaller graph the compiler's own error says enough


def find_blockers(case: Case, golden: Golden, builder: Builder) -> tuple[Blocker, ...]:
    """Compiles each distinct op by itself, in batches."""
    if case.function.count(" = torch.aten.") < _FEWEST_OPS:
        return ()
    graphs = ops_alone(case, [*dict.fromkeys(call.function for call in golden.calls)])
    built = dict(pair for chunk in chunks([Case("op", text) for text in graphs], 1) for pair in builder.build(chunk))
    failing: dict[tuple[str, str], list[Op]] = {}
    for text, ops in graphs.items():
        if isinstance(outcome := built[Case("op", text)], Outcome):
            failing.setdefault((ops[0].name, outcome.result.signature or ""), []).extend(ops)
    blockers = []
    for (name, signature), ops in failing.items():
        places = (golden.provenance.places.get(line) for line in sorted(op.line for op in ops))
        blockers.append(Blocker(name, len(ops), signature, tuple(dict.fromkeys(str(p) for p in places if p))))
    return tuple(blockers)


def ops_alone(case: Case, functions: Sequence[str]) -> dict[str, list[Op]]:
    """A graph for each distinct op of these functions, with the ops that it stands for."""
    try:
        module = Module(parse_with_iree(case.mlir))
        program = module.program(*functions)
    except ProgramError:  # the installed IREE does not know an op or a type, and the error has said so
        return {}
    spelling, graphs = Spelling(STRICT_SHAPES in case.mlir), dict[str, list[Op]]()
    for alone in _single_ops(program):
        if any(op.origin for op in alone.ops if op.computes):  # these only stand for an op of another dialect
            continue
        if all(value.shape is not None for op in alone.ops if op.computes for value in op.results if value.dtype):
            text = generic_text(alone, spelling, module.parsed.context.is_registered_operation)
            graphs.setdefault(text, []).append(next((op for op in alone.ops[::-1] if op.computes), alone.ops[-1]))
    return graphs


def _single_ops(program: Program) -> Iterator[Program]:
    """Of a loop or a branch, the ops inside it."""
    for block in every_program(program):
        excerpts = Excerpts(block, is_small)
        for step in excerpts.steps:
            if not blocks_of(block.ops[step]):
                yield excerpts.of([step])
