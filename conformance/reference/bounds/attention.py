"""The errors of a fused attention kernel."""

import math
from typing import Any

import numpy as np
import torch

from conformance.model.arrays import Array
from conformance.reference import blocks
from conformance.reference.bounds.error_model import ErrorModel
from conformance.reference.bounds.rounding import AMPLITUDE, Rounding, accumulator, roundoff, spacing_error

_ELEMENTS_SEEN = 128  # of each row of a long attention, over as many simulations as that takes


def error_of_long(arguments: dict[str, Any], exact: torch.Tensor, dtype: torch.dtype, parts: set[str]) -> torch.Tensor:
    """What to disturb `exact` by. To simulate every score in every sample would take hours.

    The elements of a row share their weights, so in units of the values that they average, their errors are samples of
    one another. The largest stands for the row.
    """
    error = torch.zeros_like(exact)
    rounds = [Rounding(seed, parts) for seed in range(min(max(_ELEMENTS_SEEN // exact.shape[-1], 2), 16))]
    attend = torch.nn.functional.scaled_dot_product_attention
    for place, block in blocks.blocks(arguments):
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
