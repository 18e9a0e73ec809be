"""Evaluates a program as some correct implementation might. The spread of a few such samples is the bound.

`error_model.py` gives the errors of a single op. This file adds what depends on the ops around it: whether a result is
rounded before its next use, and whether a product may be fused. It also has the errors of a fused attention kernel.
"""

import collections
import math
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import torch
from torch._ops import OpOverload

from conformance.ir.program import Accumulation, Op, Program, ProgramError, Value, blocks_of, every_op, needed_ops
from conformance.model.tensor import Array
from conformance.reference import ambiguous, op_classes, operators
from conformance.reference.bounds import sums
from conformance.reference.bounds.error_model import ErrorModel, is_exact
from conformance.reference.bounds.rounding import AMPLITUDE, RandomErrors, accumulator, roundoff, spacing_error
from conformance.reference.float64 import Float64, scaled_mm
from conformance.reference.interpreter import trace
from conformance.reference.operators import Arguments
from conformance.reference.revisions import Part
from conformance.reference.tensors import is_inexact

_SAMPLES, _SAMPLES_WITH_JUMPS = 16, 48
_EXTRA_STEPS = 8  # a loop may take this many iterations more than twice those that it took without errors
_TILE = 1 << 19  # elements
_ELEMENTS_SEEN = 128  # how many errors of each row of a long attention are drawn, over as many simulations as needed
_RESHAPES = "clone contiguous expand flatten permute reshape squeeze transpose unsqueeze view".split()


class Simulation:
    """What the samples of one call share."""

    def __init__(self, program: Program, steps: Mapping[tuple[Value, ...], int]) -> None:
        self.steps = steps  # how many iterations each loop took without errors
        ops = [*every_op(program)]
        self.parts: set[str] = {Part.GENERAL, *(op.stem for op in ops if op.is_aten)}  # the samples add more
        self.sum_errors: dict[Any, Any] = {}
        self.long_attentions: dict[int, tuple[torch.Tensor, torch.Tensor]] = {}  # the result of each, and its error
        self.intermediates: set[int] = set()  # the values that reach an op which does more than move them
        for op in reversed(ops):
            self.intermediates.update(value.id for block in blocks_of(op) for value in block.results)
            only_moves = (not op.is_aten or op.stem in _RESHAPES) and not blocks_of(op)
            if not only_moves or any(result.id in self.intermediates for result in op.results):
                self.intermediates.update(operand.id for operand in op.operands)
        self.shared_products = _shared_products(ops)


def _shared_products(ops: Sequence[Op]) -> dict[tuple[Value, ...], list[int]]:
    """Maps the result of each add or subtract to the positions of its operands that are products with another user.

    A fused multiply-add takes such a product unrounded while the other user has it rounded, so the two need not cancel.
    """
    products: dict[int, int] = {}  # for a product and for each view of it, the id of the product
    users = collections.Counter[int]()
    for op in ops:
        if op.stem in _RESHAPES and op.operands[0].id in products:
            products[op.results[0].id] = products[op.operands[0].id]
            continue
        users.update(products[value.id] for value in op.operands if value.id in products)
        if op.stem == "mul" and op.results[0].dtype and op.results[0].dtype.is_float:
            products[op.results[0].id] = op.results[0].id
    shared = {id for id, product in products.items() if users[product] > 1}
    additions = [op for op in ops if op.stem in ("add", "sub", "rsub")]
    return {op.results: [n for n, value in enumerate(op.operands) if value.id in shared] for op in additions}


class Sample(Float64):
    def __init__(self, simulation: Simulation, seed: int) -> None:
        super().__init__()
        self._simulation = simulation
        self.errors = RandomErrors(seed, simulation.parts, simulation.sum_errors)

    def may_iterate(self, loop: Op, step: int) -> bool:
        """Simulated errors are larger than real ones, so a loop that waits to converge might never end."""
        return step < 2 * self._simulation.steps.get(loop.results, step) + _EXTRA_STEPS

    def apply(self, op: Op, function: OpOverload, arguments: Arguments) -> Any:
        if (tied := ambiguous.break_ties(op, function, arguments, self.errors.random)) is not None:
            self.errors.changed_a_value = True
            return tied
        return ambiguous.flip_signs(op, super().apply(op, function, arguments), self.errors.random)

    def compute(self, op: Op, function: OpOverload, arguments: Arguments, dtype: torch.dtype) -> Any:
        errors, simulation = self.errors, self._simulation
        model = ErrorModel(errors, dtype, is_narrow=isinstance(op.constant, Accumulation))
        if isinstance(op.constant, Accumulation):
            errors.parts.add(Part.DECLARED_SUMS)
            if op.constant.terms > 1:
                running, _ = torch.broadcast_tensors(arguments["self"], arguments["other"])
                arguments = {**arguments, "self": model.running_sum(running, op.constant.terms)}
        if operators.is_long_attention(op.stem, arguments):
            errors.parts.add(Part.LONG_ATTENTION)
            known, id = simulation.long_attentions, op.results[0].id
            if id not in known:
                exact = super().compute(op, function, arguments, dtype)
                known[id] = exact, _long_attention_error(arguments, exact, dtype, errors.parts)
            elif errors.changed_a_value:  # then the operands are not those of the first sample
                known[id] = sums.call_quickly(function, arguments, dtype), known[id][1]
            return errors.perturb(*known[id])
        if op.stem == operators.ATTENTION:
            return _attention(model, arguments, super().compute(op, function, arguments, dtype))
        if op.stem.startswith("_scaled_mm"):
            with model:
                return scaled_mm(arguments)
        for position in simulation.shared_products.get(op.results, ()):
            errors.parts.add(Part.FUSED_PRODUCTS)
            name = list(arguments)[position]
            arguments = {**arguments, name: errors.round(arguments[name], dtype)}
        is_output = not any(result.id in simulation.intermediates for result in op.results)
        result = _apply_in_tiles(model, function, arguments, is_output)
        if op.stem in op_classes.CASTS and not is_output and is_inexact(result.dtype) and _may_round(op):
            return errors.round(result, dtype)
        return result

    def without_kernel(self, op: Op, function: OpOverload, arguments: Arguments, dtype: torch.dtype) -> Any:
        result = super().without_kernel(op, function, arguments, dtype)
        self.errors.parts.add(Part.NO_FLOAT64_KERNEL)
        return ErrorModel(self.errors, dtype).of_any_algorithm(result, arguments)


def _may_round(cast: Op) -> bool:
    target = cast.results[0].dtype
    sources = [value.dtype for value in cast.operands if value.dtype and value.dtype != target]
    return target is not None and any(not source.is_float or source.itemsize >= target.itemsize for source in sources)


def _apply_in_tiles(model: ErrorModel, function: OpOverload, arguments: Arguments, is_output: bool) -> Any:
    """Splits a large elementwise op, whose steps would otherwise hold several tensors of its size at once.

    Every tile draws the same random numbers, so that equal values still get equal errors.
    """
    tensors = {name: x for name, x in arguments.items() if isinstance(x, torch.Tensor) and x.ndim}
    largest = max(tensors.values(), key=torch.Tensor.numel, default=None)
    if largest is None or largest.numel() <= _TILE or not _can_be_tiled(function, arguments):
        return model.apply(function, arguments, is_output)
    shape = torch.broadcast_shapes(*(tensor.shape for tensor in tensors.values()))
    count = min(math.ceil(shape.numel() / _TILE), max(shape))
    axis = next(axis for axis, size in enumerate(shape) if size >= count)
    parts = {name: tensor.expand(shape).tensor_split(count, axis) for name, tensor in tensors.items()}
    result = None
    for number in model.errors.replays(count):
        tile = model.apply(function, arguments | {name: each[number] for name, each in parts.items()}, is_output)
        if result is None:
            result = torch.empty_like(largest.expand(shape), dtype=tile.dtype)
        result.tensor_split(count, axis)[number].copy_(tile)
    return result


def _can_be_tiled(function: OpOverload, arguments: Arguments) -> bool:
    is_elementwise = torch.Tag.pointwise in function.tags and len(function._schema.returns) == 1
    return is_elementwise and not function._schema.is_mutable and not is_exact(function._opname, arguments)


# Attention


def _attention(model: ErrorModel, arguments: Arguments, exact: torch.Tensor) -> torch.Tensor:
    """Makes flash attention's roundings. The weights of a fully masked row are zeros, so its result has no error."""
    if exact.numel() == 0 or arguments["key"].numel() == 0:
        return exact
    query, key, value, mask = operators.attention_operands(arguments)
    errors, wide = model.errors, accumulator(model.dtype)

    def spacing(values: Array) -> Array:
        return spacing_error(values, model.dtype)

    scale = 1 / math.sqrt(query.shape[-1]) if arguments.get("scale") is None else arguments["scale"]
    # Kernels fold log2(e) into the scale, so even a power of two rounds.
    scaled = errors.perturb(query * scale * (1 + errors.random.uniform(-2, 2) * roundoff(model.dtype)), spacing)
    with model:
        scores = scaled @ key.mT
    if arguments.get("is_causal"):
        scores = scores.masked_fill(~torch.ones(scores.shape[-2:], dtype=torch.bool).tril(), -math.inf)
    if mask is not None:
        scores = torch.where(mask, scores, -math.inf) if mask.dtype == torch.bool else model.add(scores, mask, wide)
    shifted = scores.sub_(scores.amax(-1, keepdim=True).nan_to_num(neginf=0))
    weights = errors.perturb(shifted.exp(), lambda exp, x: exp * (4 + np.abs(x)) * roundoff(wide), shifted)
    total = weights.sum(-1, keepdim=True).clamp(min=1e-300)
    total = errors.perturb(total, total * (1 + weights.shape[-1] / 8) * roundoff(wide))
    weights = errors.perturb(weights, spacing).div_(total)
    with model:
        result = weights @ value
    return torch.where(result.isfinite() & exact.isfinite(), result, exact)


def _long_attention_error(arguments: Arguments, exact: torch.Tensor, dtype: torch.dtype, parts: set[str]) -> Any:
    """Estimates the error once for all samples, since simulating every score in every sample would take hours.

    The elements of a row share their weights. So relative to the values that they average, their errors are samples of
    one distribution, and the largest of them stands for the whole row.
    """
    error, sum_errors = torch.zeros_like(exact), dict[Any, Any]()
    count = min(max(_ELEMENTS_SEEN // exact.shape[-1], 2), 16)
    rounds = [RandomErrors(seed, parts, sum_errors) for seed in range(count)]
    attend = torch.nn.functional.scaled_dot_product_attention
    for place, block in operators.attention_blocks(arguments):
        query, key, value, mask = operators.attention_operands(block)
        unit = attend(query, key, value.abs(), mask, scale=block.get("scale"))[0, 0]
        sum_errors.clear()
        for errors in rounds:
            sample = _attention(ErrorModel(errors, dtype), block, exact[place][None, None])[0, 0]
            largest = ((sample - exact[place]).abs() / unit).nan_to_num(0, 0, 0).amax(-1, keepdim=True)
            error[place] = torch.maximum(error[place], largest * unit / AMPLITUDE)
    return error


# How many samples a program needs


def count_samples(program: Program, inputs: Sequence[Array]) -> int:
    """A discontinuous op such as `floor` jumps in some samples only, so a program that has one needs more samples.

    In a model, the only such ops often compute a table of positions. The further samples then run on that table alone.
    """
    ops = [*every_op(program)]
    computing = [op for op in ops if op.is_aten and op.stem not in _RESHAPES]
    if any(op.parameter or op.origin for op in ops):  # models and linalg work out masks and positions in integers
        computing = [op for op in computing if any(value.dtype and value.dtype.is_float for value in op.operands)]
    # The first op's operands have no errors yet, but a sort may break their ties either way.
    jumps = [op for n, op in enumerate(computing) if (n and _can_jump(op)) or op.stem in ("sort", "argsort", "topk")]
    if not jumps or ((part := _without_weights(program, jumps)) and _never_jumps(part, inputs)):
        return _SAMPLES
    return _SAMPLES_WITH_JUMPS


def _can_jump(op: Op) -> bool:
    discrete = any(result.dtype and not result.is_float_or_complex for result in op.results)
    return discrete or op.stem in op_classes.DISCONTINUOUS or op.stem.endswith(("threshold_backward", "relu_backward"))


def _without_weights(program: Program, jumps: Sequence[Op]) -> Program | None:
    """Returns the part of a model that computes `jumps`, if they are computed once and from none of its weights."""
    has_effects = any(blocks_of(op) or any(value.is_mutable for value in op.operands) for op in program.ops)
    if has_effects or not any(op.parameter for op in program.ops):
        return None
    results = tuple(value for op in jumps for value in op.results if value.dtype)
    ops = needed_ops(program.ops, results)
    return None if any(op.parameter for op in ops) else Program(program.arguments, ops, results)


def _never_jumps(program: Program, inputs: Sequence[Array]) -> bool:
    simulation, ids = Simulation(program, {}), [value.id for value in program.results]
    try:
        reference = trace(program, inputs, Float64(), keep=())
        samples = (trace(program, inputs, Sample(simulation, seed), keep=()) for seed in range(_SAMPLES_WITH_JUMPS))
        return all(torch.equal(sample[id], reference[id]) for sample in samples for id in ids)
    except ProgramError:
        return False
