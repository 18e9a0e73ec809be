"""A pass that replaces a loop by its first step, and a branch by one of its sides. The other passes see only those."""

import itertools
from collections.abc import Iterator

from conformance.ir.program import BINDING, LOOP, Op, Program, Value, blocks_of
from conformance.triage.reduce.candidate import Candidate, Edit, edit, without_dead_code
from conformance.triage.reduce.passes.attributes import constant
from conformance.triage.reduce.problem import Problem


def inline_blocks(problem: Problem) -> Iterator[Edit]:
    for op in problem.candidate.program.ops:
        for number, block in enumerate(blocks_of(op)):
            description = "with one step of the loop, and no loop" if op.name == LOOP else ""
            yield edit(("inline", op.results, number), _inlined, problem.candidate, op, block, description=description)


def _inlined(candidate: Candidate, outer: Op, block: Program) -> Candidate:
    ids = itertools.count(max(candidate.values) + 1)
    ops = [constant(next(ids), 0)] if outer.name == LOOP else []
    given = [*ops[0].results, *outer.operands[2:]] if outer.name == LOOP else outer.operands[1:]
    renamed = dict(zip(block.arguments, given, strict=True))
    for op in block.ops:
        renamed |= {value: Value(next(ids), value.type) for value in op.results}
        operands, results = (tuple(renamed[value] for value in values) for values in (op.operands, op.results))
        ops += [op._replace(operands=operands, results=results)] * (op.name != BINDING)
    returned = block.results[len(block.results) - len(outer.results) :]
    replaced = {old: renamed[new] for old, new in zip(outer.results, returned, strict=True)}
    whole = [each for op in candidate.program.ops for each in (ops if op is outer else [op])]
    return without_dead_code(candidate.with_ops(whole).with_values(lambda value: replaced.get(value, value)))
