"""Evaluates a program as some legitimate implementation might. The spread of a few such samples is the bound."""

import collections
import math
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import torch
from torch._ops import OpOverload

from conformance.ir.program import Accumulation, Op, Program, ProgramError, Value, blocks_of, every_op
from conformance.model.arrays import Array
from conformance.reference import choices, op_classes, operators
from conformance.reference.bounds import sums
from conformance.reference.bounds.error_model import Arguments, ErrorModel, is_exact
from conformance.reference.bounds.rounding import AMPLITUDE, Rounding, accumulator, roundoff, spacing_error
from conformance.reference.float64 import Float64, scaled_mm, working_dtype
from conformance.reference.interpreter import trace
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


class Sample(Float64):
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
        if operators.is_long(op.stem, arguments):
            return self._long_attention(op, function, arguments, dtype)
        if op.stem == operators.ATTENTION:
            return simulate(model, arguments, super().compute(op, function, arguments))
        if op.stem.startswith("_scaled_mm"):
            with model:
                return scaled_mm(arguments)
        for position in self._simulation.contractible.get(op.results, ()):
            self._simulation.parts.add(Part.FUSED_PRODUCTS)
            name = list(arguments)[position]
            arguments = {**arguments, name: self.rounding.round(arguments[name], dtype)}
        result = apply(model, function, arguments, last)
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
            known[id] = exact, error_of_long(arguments, exact, dtype, self.rounding.parts)
        elif self.rounding.used:  # then its operands are not those of the first sample
            known[id] = sums.call(function, arguments, dtype), known[id][1]
        return self.rounding.disturb(*known[id])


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
        reference = trace(program, inputs, Float64(), keep=())
        samples = (trace(program, inputs, Sample(simulation, seed), keep=()) for seed in range(SAMPLES_WITH_JUMPS))
        return all(torch.equal(sample[id], reference[id]) for sample in samples for id in ids)
    except ProgramError:
        return False


TILE = 1 << 19  # elements


def apply(model: ErrorModel, function: OpOverload, arguments: Arguments, last: bool) -> Any:
    """Like `model.apply`. Every tile draws the same random numbers, so that equal values still get equal errors."""
    tensors = {name: x for name, x in arguments.items() if isinstance(x, torch.Tensor) and x.ndim}
    largest = max(tensors.values(), key=torch.Tensor.numel, default=None)
    if largest is None or largest.numel() <= TILE or not _can_be_split(function, arguments):
        return model.apply(function, arguments, last)
    shape = torch.broadcast_shapes(*(tensor.shape for tensor in tensors.values()))
    count = min(math.ceil(shape.numel() / TILE), max(shape))
    axis = next(axis for axis, size in enumerate(shape) if size >= count)
    parts = {name: tensor.expand(shape).tensor_split(count, axis) for name, tensor in tensors.items()}
    result = None
    for number in model.rounding.replays(count):
        tile = model.apply(function, arguments | {name: each[number] for name, each in parts.items()}, last)
        if result is None:
            result = torch.empty_like(largest.expand(shape), dtype=tile.dtype)
        result.tensor_split(count, axis)[number].copy_(tile)
    return result


def _can_be_split(function: OpOverload, arguments: Arguments) -> bool:
    is_elementwise = torch.Tag.pointwise in function.tags and len(function._schema.returns) == 1
    return is_elementwise and not function._schema.is_mutable and not is_exact(function._opname, arguments)


_ELEMENTS_SEEN = 128  # of each row of a long attention, over as many simulations as that takes


def error_of_long(arguments: dict[str, Any], exact: torch.Tensor, dtype: torch.dtype, parts: set[str]) -> torch.Tensor:
    """What to disturb `exact` by. To simulate every score in every sample would take hours.

    The elements of a row share their weights, so in units of the values that they average, their errors are samples of
    one another. The largest stands for the row.
    """
    error = torch.zeros_like(exact)
    rounds = [Rounding(seed, parts) for seed in range(min(max(_ELEMENTS_SEEN // exact.shape[-1], 2), 16))]
    attend = torch.nn.functional.scaled_dot_product_attention
    for place, block in operators.blocks(arguments):
        query, key, value, mask = (block.get(name) for name in ("query", "key", "value", "attn_mask"))
        assert query is not None and key is not None and value is not None
        unit = attend(query, key, value.abs(), mask, scale=block.get("scale"))[0, 0]
        sums: dict[Any, Any] = {}
        for rounding in rounds:
            sums["next"] = 0
            sample = simulate(ErrorModel(rounding, dtype, sums), block, exact[place][None, None])[0, 0]
            largest = ((sample - exact[place]).abs() / unit).nan_to_num(0, 0, 0).amax(-1, keepdim=True)
            error[place] = torch.maximum(error[place], largest * unit / AMPLITUDE)
    return error


def simulate(model: ErrorModel, arguments: dict[str, Any], exact: torch.Tensor) -> torch.Tensor:
    """Flash attention's roundings. The weights of a fully masked row are zeros, so its result has no error at all."""
    query, key, value, mask = (arguments.get(name) for name in ("query", "key", "value", "attn_mask"))
    assert query is not None and key is not None and value is not None
    if exact.numel() == 0 or key.numel() == 0:
        return exact
    if arguments.get("enable_gqa"):
        key, value = (x.repeat_interleave(query.shape[-3] // x.shape[-3], -3) for x in (key, value))
    rounding, wide = model.rounding, accumulator(model.dtype)

    def spacing(values: Array) -> Array:
        return spacing_error(values, model.dtype)

    scale = 1 / math.sqrt(query.shape[-1]) if arguments.get("scale") is None else arguments["scale"]
    # Kernels fold log2(e) into the scale, so even a power of two rounds.
    scaled = query * scale * (1 + rounding.random.uniform(-2, 2) * roundoff(model.dtype))
    scaled = rounding.disturb(scaled, spacing)
    with model:
        scores = scaled @ key.mT
    if arguments.get("is_causal"):
        scores = scores.masked_fill(~torch.ones(scores.shape[-2:], dtype=torch.bool).tril(), -math.inf)
    if mask is not None:
        scores = torch.where(mask, scores, -math.inf) if mask.dtype == torch.bool else model.add(scores, mask, wide)
    shifted = scores.sub_(scores.amax(-1, keepdim=True).nan_to_num(neginf=0))
    weights = rounding.disturb(shifted.exp(), lambda exp, x: exp * (4 + np.abs(x)) * roundoff(wide), shifted)
    total = weights.sum(-1, keepdim=True).clamp(min=1e-300)
    total = rounding.disturb(total, total * (1 + weights.shape[-1] / 8) * roundoff(wide))
    weights = rounding.disturb(weights, spacing).div_(total)
    with model:
        result = weights @ value
    return torch.where(result.isfinite() & exact.isfinite(), result, exact)
