"""Evaluates a program as some legitimate implementation might. The spread of a few such samples is the bound."""

import math
from typing import Any

import torch
from torch._ops import OpOverload

from conformance.ir.program import Op, Program
from conformance.reference import choices, op_classes
from conformance.reference.bounds.error_model import ErrorModel
from conformance.reference.bounds.rounding import Rounding, accumulator, roundoff, spacing_error
from conformance.reference.bounds.wide import Wide, scaled_mm, working_dtype
from conformance.reference.tensors import is_inexact

_MOVES = ("clone", "contiguous", "expand", "flatten", "permute", "reshape", "squeeze", "transpose", "unsqueeze", "view")


class Simulation:
    """What the samples of one call share."""

    def __init__(self, program: Program) -> None:
        self.sums: dict[Any, Any] = {}
        self.computed_on: set[int] = set()  # the values that reach an op which does more than move them
        for op in reversed(program.ops):
            moves = not op.is_aten or op.stem in _MOVES
            if not moves or any(result.id in self.computed_on for result in op.results):
                self.computed_on.update(operand.id for operand in op.operands)
        computing = [op for op in program.ops if op.is_aten and op.stem not in _MOVES]
        # A jump shows in a sample or does not, so it takes more of them to be sure of seeing it.
        self.samples = 48 if any(map(_can_jump, computing[1:])) or any(map(_chooses, computing)) else 16

    @property
    def measured_a_sum(self) -> bool:
        return "measured" in self.sums


def _can_jump(op: Op) -> bool:
    discrete = any(result.dtype and not (result.dtype.is_float or result.dtype.is_complex) for result in op.results)
    return discrete or op.stem in op_classes.DISCONTINUOUS or op.stem.endswith(("threshold_backward", "relu_backward"))


def _narrows(op: Op) -> bool:
    target = op.results[0].dtype
    sources = [value.dtype for value in op.operands if value.dtype and value.dtype != target]
    return target is not None and any(not source.is_float or source.itemsize >= target.itemsize for source in sources)


def _chooses(op: Op) -> bool:
    return op.stem in ("sort", "argsort", "topk")


class Sample(Wide):
    def __init__(self, simulation: Simulation, seed: int) -> None:
        super().__init__()
        self._simulation = simulation
        self.rounding = Rounding(seed)
        simulation.sums["next"] = 0

    def apply(self, op: Op, function: OpOverload, arguments: dict[str, Any]) -> Any:
        if (tied := choices.break_ties(op, function, arguments, self.rounding.random)) is not None:
            self.rounding.used = True
            return tied
        return choices.flip_signs(op, super().apply(op, function, arguments), self.rounding.random)

    def compute(self, op: Op, function: OpOverload, arguments: dict[str, Any]) -> Any:
        dtype = working_dtype(op)
        assert dtype is not None
        model = ErrorModel(self.rounding, dtype, self._simulation.sums)
        last = not any(result.id in self._simulation.computed_on for result in op.results)
        if op.stem == "scaled_dot_product_attention":
            return _attention(model, arguments, super().compute(op, function, arguments))
        if op.stem.startswith("_scaled_mm"):
            with model:
                return scaled_mm(arguments)
        result = model.apply(function, arguments, last)
        if op.stem in op_classes.CASTS and not last and is_inexact(result.dtype) and _narrows(op):
            return self.rounding.round(result, dtype)
        return result


def _attention(model: ErrorModel, arguments: dict[str, Any], exact: torch.Tensor) -> torch.Tensor:
    """Flash attention's roundings. The weights of a fully masked row are zeros, so its result has no error at all."""
    query, key, value, mask = (arguments.get(name) for name in ("query", "key", "value", "attn_mask"))
    assert query is not None and key is not None and value is not None
    if exact.numel() == 0 or key.numel() == 0:
        return exact
    if arguments.get("enable_gqa"):
        key, value = (x.repeat_interleave(query.shape[-3] // x.shape[-3], -3) for x in (key, value))
    rounding, wide = model.rounding, accumulator(model.dtype)
    scale = 1 / math.sqrt(query.shape[-1]) if arguments.get("scale") is None else arguments["scale"]
    # Kernels fold log2(e) into the scale, so even a power of two rounds.
    scaled = query * scale * (1 + rounding.random.uniform(-2, 2) * roundoff(model.dtype))
    scaled = rounding.disturb(scaled, spacing_error(scaled, model.dtype))
    with model:
        scores = scaled @ key.mT
    if arguments.get("is_causal"):
        scores = scores.masked_fill(~torch.ones(scores.shape[-2:], dtype=torch.bool).tril(), -math.inf)
    if mask is not None:
        scores = torch.where(mask, scores, -math.inf) if mask.dtype == torch.bool else model.add(scores, mask, wide)
    shifted = scores - scores.amax(-1, keepdim=True).nan_to_num(neginf=0)
    weights = shifted.exp()
    weights = rounding.disturb(weights, weights * (4 + shifted.abs()) * roundoff(wide))
    total = weights.sum(-1, keepdim=True).clamp(min=1e-300)
    total = rounding.disturb(total, total * (1 + weights.shape[-1] / 8) * roundoff(wide))
    weights = rounding.disturb(weights, spacing_error(weights, model.dtype)) / total
    with model:
        result = weights @ value
    return torch.where(result.isfinite() & exact.isfinite(), result, exact)
