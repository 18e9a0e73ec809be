"""How many samples a program needs. A jump shows in a sample or does not, so it takes more to be sure of seeing one."""

from collections.abc import Sequence

import torch

from conformance.ir.control_flow import every_op
from conformance.ir.program import Op, Program, ProgramError
from conformance.model.arrays import Array
from conformance.reference import op_classes
from conformance.reference.bounds.simulation import MOVES, Sample, Simulation
from conformance.reference.bounds.wide import Wide
from conformance.reference.interpreter import trace

SAMPLES, SAMPLES_WITH_JUMPS = 16, 48


def count_samples(program: Program, inputs: Sequence[Array]) -> int:
    """A model's only jumps are often in a table of positions. The further samples are then of that table alone."""
    ops = [*every_op(program)]
    computing = [op for op in ops if op.is_aten and op.stem not in MOVES]
    if any(op.parameter or op.origin for op in ops):  # masks and positions are worked out in integers
        computing = [op for op in computing if any(value.dtype and value.dtype.is_float for value in op.operands)]
    jumps = [op for number, op in enumerate(computing) if (number and _can_jump(op)) or _chooses(op)]
    if not jumps or ((part := _without_weights(program, jumps)) and _is_steady(part, inputs)):
        return SAMPLES
    return SAMPLES_WITH_JUMPS


def _can_jump(op: Op) -> bool:
    discrete = any(result.dtype and not (result.dtype.is_float or result.dtype.is_complex) for result in op.results)
    return discrete or op.stem in op_classes.DISCONTINUOUS or op.stem.endswith(("threshold_backward", "relu_backward"))


def _chooses(op: Op) -> bool:
    return op.stem in ("sort", "argsort", "topk")


def _without_weights(program: Program, jumps: Sequence[Op]) -> Program | None:
    """The part of a model that gives the results of `jumps`, if they are computed once and from none of its weights."""
    is_straight = len([*every_op(program)]) == len(program.ops)
    is_pure = not any(value.is_mutable for op in program.ops for value in op.operands)
    if not (is_straight and is_pure and any(op.parameter for op in program.ops)):
        return None
    results = tuple(value for op in jumps for value in op.results if value.dtype)
    needed, ops = set(results), []
    for op in reversed(program.ops):
        if needed.intersection(op.results):
            needed.update(op.operands)
            ops.append(op)
    return None if any(op.parameter for op in ops) else Program(program.arguments, tuple(reversed(ops)), results)


def _is_steady(program: Program, inputs: Sequence[Array]) -> bool:
    """Whether no sample changes a result."""
    simulation, ids = Simulation(program, {}), [value.id for value in program.results]
    try:
        reference = trace(program, inputs, Wide(), keep=())
        samples = (trace(program, inputs, Sample(simulation, seed), keep=()) for seed in range(SAMPLES_WITH_JUMPS))
        return all(torch.equal(sample[id], reference[id]) for sample in samples for id in ids)
    except ProgramError:
        return False
