"""Runs the loops and branches of `ir/control_flow.py`."""

from collections.abc import Callable, Sequence
from typing import Any

from conformance.ir.control_flow import BRANCH, MOST_STEPS, blocks_of
from conformance.ir.program import Op, Program, ProgramError

Run = Callable[[Program, Sequence[Any]], list[Any]]  # from a block and its arguments to its results


def results_of(op: Op, operands: Sequence[Any], run: Run, takes_step: Callable[[Op, int], bool]) -> list[Any]:
    if op.name == BRANCH:
        return run(blocks_of(op)[0 if operands[0] else 1], operands[1:])
    count, goes_on, *rest = operands
    carried, captured = rest[: len(op.results)], rest[len(op.results) :]
    for step in range(count):
        if not (goes_on and takes_step(op, step)):
            break
        if step == MOST_STEPS:
            raise ProgramError(f"a loop takes more than the limit of {MOST_STEPS:,} steps")
        goes_on, *carried = run(blocks_of(op)[0], [step, *carried, *captured])
    return carried
