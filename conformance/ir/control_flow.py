"""Loops and branches of a `Program`. Each is one op, whose blocks are programs of their own.

    prim.Loop(count, condition, *carried, *captured)    its block: (step, *carried, *captured) -> (condition, *carried)
    prim.If(condition, *captured)                       its two blocks: (*captured) -> results

A captured value is one of the enclosing program, and has the same id inside the block.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from conformance.ir.program import Op, Program, Value

LOOP, BRANCH = "prim.Loop", "prim.If"
MOST_STEPS = 100_000  # of one loop


@dataclass(frozen=True)
class Blocks:
    """The `constant` of a loop or a branch."""

    programs: tuple[Program, ...]


def closed(blocks: Sequence[Program]) -> tuple[Blocks, tuple[Value, ...]]:
    """The blocks with what any of them captures as further arguments, and those values."""
    captured: dict[Value, None] = {}
    for block in blocks:
        own = {*block.arguments, *(value for op in block.ops for value in op.results)}
        read = [*(value for op in block.ops for value in op.operands), *block.results]
        captured |= dict.fromkeys(value for value in read if value not in own)
    programs = tuple(block._replace(arguments=(*block.arguments, *captured)) for block in blocks)
    return Blocks(programs), tuple(captured)


def blocks_of(op: Op) -> tuple[Program, ...]:
    return op.constant.programs if isinstance(op.constant, Blocks) else ()


def captured_by(op: Op) -> tuple[Value, ...]:
    """The operands of a loop or a branch that are the last arguments of its blocks, and no operands in MLIR."""
    return op.operands[2 + len(op.results) if op.name == LOOP else 1 :]


def every_program(program: Program) -> Iterator[Program]:
    """It, and its blocks at any depth."""
    yield program
    yield from (block for op in every_op(program) for block in blocks_of(op))


def every_op(program: Program) -> Iterator[Op]:
    """With the ops inside each loop and branch, which come before it."""
    for op in program.ops:
        for block in blocks_of(op):
            yield from every_op(block)
        yield op
