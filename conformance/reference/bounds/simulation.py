"""Evaluates a program as some legitimate implementation might. The spread of a few such samples is the bound."""

import collections
from collections.abc import Mapping
from typing import Any

import torch
from torch._ops import OpOverload

from conformance.ir.control_flow import blocks_of, every_op
from conformance.ir.program import Accumulation, Op, Program, Value
from conformance.reference import blocks, choices, op_classes
from conformance.reference.bounds import attention, large_products, tiles
from conformance.reference.bounds.error_model import ErrorModel
from conformance.reference.bounds.rounding import Rounding
from conformance.reference.bounds.wide import Wide, scaled_mm, working_dtype
from conformance.reference.revisions import Part
from conformance.reference.tensors import is_inexact

_FURTHER_STEPS = 8
MOVES = ("clone", "contiguous", "expand", "flatten", "permute", "reshape", "squeeze", "transpose", "unsqueeze", "view")


class Simulation:
    """What the samples of one call share."""

    def __init__(self, program: Program, steps: Mapping[tuple[Value, ...], int]) -> None:
        self.steps = steps  # of each loop, without errors
        ops = [*every_op(program)]
        self.parts: set[str] = {Part.GENERAL, *(op.stem for op in ops if op.is_aten)}  # the samples add more
        self.sums: dict[Any, Any] = {}
        self.attentions: dict[int, tuple[torch.Tensor, torch.Tensor]] = {}  # of long ones, the result and its error
        self.computed_on: set[int] = set()  # the values that reach an op which does more than move them
        for op in reversed(ops):
            self.computed_on.update(value.id for block in blocks_of(op) for value in block.results)
            moves = (not op.is_aten or op.stem in MOVES) and not blocks_of(op)
            if not moves or any(result.id in self.computed_on for result in op.results):
                self.computed_on.update(operand.id for operand in op.operands)
        self.contractible = _contractible(program)


def _contractible(program: Program) -> dict[tuple[Value, ...], list[int]]:
    """By the result of each add or subtract, the positions of its operands that are products with another user.

    A fused multiply-add takes such a product unrounded while the other user has it rounded, so the two need not cancel.
    """
    origins: dict[int, int] = {}
    users = collections.Counter[int]()
    for op in every_op(program):
        if op.stem in MOVES and op.operands[0].id in origins:
            origins[op.results[0].id] = origins[op.operands[0].id]
            continue
        users.update(origins[value.id] for value in op.operands if value.id in origins)
        if op.stem == "mul" and op.results[0].dtype and op.results[0].dtype.is_float:
            origins[op.results[0].id] = op.results[0].id
    shared = {id for id, origin in origins.items() if users[origin] > 1}
    sums = [op for op in every_op(program) if op.stem in ("add", "sub", "rsub")]
    found = {op.results: [n for n, value in enumerate(op.operands) if value.id in shared] for op in sums}
    return {results: positions for results, positions in found.items() if positions}


def _narrows(op: Op) -> bool:
    target = op.results[0].dtype
    sources = [value.dtype for value in op.operands if value.dtype and value.dtype != target]
    return target is not None and any(not source.is_float or source.itemsize >= target.itemsize for source in sources)


class Sample(Wide):
    def __init__(self, simulation: Simulation, seed: int) -> None:
        super().__init__()
        self._simulation = simulation
        self.rounding = Rounding(seed, simulation.parts)
        simulation.sums["next"] = 0

    def apply(self, op: Op, function: OpOverload, arguments: dict[str, Any]) -> Any:
        if (tied := choices.break_ties(op, function, arguments, self.rounding.random)) is not None:
            self.rounding.used = True
            return tied
        return choices.flip_signs(op, super().apply(op, function, arguments), self.rounding.random)

    def compute(self, op: Op, function: OpOverload, arguments: dict[str, Any]) -> Any:
        dtype = working_dtype(op)
        assert dtype is not None
        model = ErrorModel(self.rounding, dtype, self._simulation.sums, is_narrow=isinstance(op.constant, Accumulation))
        if isinstance(op.constant, Accumulation):
            self._simulation.parts.add(Part.DECLARED_SUMS)
            if op.constant.terms > 1:
                running = arguments["self"].expand(
                    torch.broadcast_shapes(*(arguments[n].shape for n in ("self", "other")))
                )
                arguments = {**arguments, "self": model.added_to(running, op.constant.terms)}
        last = not any(result.id in self._simulation.computed_on for result in op.results)
        if blocks.is_long(op.stem, arguments):
            return self._long_attention(op, function, arguments, dtype)
        if op.stem == blocks.ATTENTION:
            return attention.simulate(model, arguments, super().compute(op, function, arguments))
        if op.stem.startswith("_scaled_mm"):
            with model:
                return scaled_mm(arguments)
        for position in self._simulation.contractible.get(op.results, ()):
            self._simulation.parts.add(Part.FUSED_PRODUCTS)
            name = list(arguments)[position]
            arguments = {**arguments, name: self.rounding.round(arguments[name], dtype)}
        result = tiles.apply(model, function, arguments, last)
        if op.stem in op_classes.CASTS and not last and is_inexact(result.dtype) and _narrows(op):
            return self.rounding.round(result, dtype)
        return result

    def takes_step(self, loop: Op, step: int) -> bool:
        """Simulated errors are larger than real ones, so a loop that waits to converge might never end."""
        return step < 2 * self._simulation.steps.get(loop.results, step) + _FURTHER_STEPS

    def without_kernel(self, op: Op, function: OpOverload, arguments: dict[str, Any]) -> Any:
        dtype, result = working_dtype(op), super().without_kernel(op, function, arguments)
        assert dtype is not None
        self._simulation.parts.add(Part.NO_FLOAT64_KERNEL)
        return ErrorModel(self.rounding, dtype, self._simulation.sums).of_any_algorithm(result, arguments)

    def _long_attention(self, op: Op, function: OpOverload, arguments: dict[str, Any], dtype: torch.dtype) -> Any:
        self._simulation.parts.add(Part.LONG_ATTENTION)
        known, id = self._simulation.attentions, op.results[0].id
        if id not in known:
            exact = super().compute(op, function, arguments)
            known[id] = exact, attention.error_of_long(arguments, exact, dtype, self.rounding.parts)
        elif self.rounding.used:  # then its operands are not those of the first sample
            known[id] = large_products.call(function, arguments, dtype), known[id][1]
        return self.rounding.disturb(*known[id])
