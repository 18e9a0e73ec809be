"""Large sums and products: measuring the error of a long sum, and computing a large product quickly.

A formula that knows only how many terms a sum has must allow for equal terms, whose errors all have one sign. For a
million terms that would excuse a dropped tile. Whether errors do add up depends on the terms, so a long sum's own terms
are added up here in f32, in several orders.
"""

import math
from collections.abc import Iterator
from typing import Any

import numpy as np
import torch
from torch._ops import OpOverload

from conformance.model.tensor import Array
from conformance.reference import operators
from conformance.reference.bounds.rounding import accumulator
from conformance.reference.tensors import is_finite

_LONG = 2**14  # up to this many terms, the formula allows less than 0.06% of their magnitudes

# One accumulator is the worst for terms of one sign. Where signs follow a pattern, a lane may get all of one kind.
_LANES = (2, 3, 4, 8, 16, 64)
_STRETCHES = 64
_SIX_SIGMA = 3.5 * 2.0**-24  # of one rounding error, relative to the running sum
_TERMS_AT_ONCE = 2**22
_MIN_WORK = 1 << 24  # multiplications, from which a product is computed in f32
_MIN_REUSE = 128  # with fewer uses of each element, converting a matrix costs more than it saves


def drift(stem: str, arguments: operators.Arguments, total: torch.Tensor) -> torch.Tensor | None:
    """Returns the error of each element of `total` in its worst order, or None if the op is not a long sum of reals."""
    operands = [value for value in arguments.values() if isinstance(value, torch.Tensor)]
    if total.numel() == 0 or any(operand.is_complex() for operand in operands):
        return None
    if stem in ("sum", "nansum", "mean", "cumsum"):
        return _of_reduction(stem, operands[0], arguments.get("dim", arguments.get("dims")), total)
    if stem in ("dot", "vdot", "mv", "mm", "bmm") and operands[0].shape[-1] > _LONG:
        return _measure(_products(*operands)).reshape(total.shape)
    return None


def _of_reduction(stem: str, operand: torch.Tensor, dims: Any, total: torch.Tensor) -> torch.Tensor | None:
    if operand.numel() <= _LONG:
        return None
    dims = sorted(dim % operand.ndim for dim in ([dims] if isinstance(dims, int) else dims or range(operand.ndim)))
    sizes = [operand.shape[dim] for dim in dims]
    if (count := math.prod(sizes)) <= _LONG:
        return None
    rows = operand.movedim(dims, [*range(-len(dims), 0)]).reshape(-1, *sizes)
    found = _measure(iter(rows.split(max(_TERMS_AT_ONCE // count, 1))))
    if stem == "cumsum":
        return found.reshape([1 if dim in dims else size for dim, size in enumerate(total.shape)])
    return found.reshape(total.shape) / (count if stem == "mean" else 1)


def _products(left: torch.Tensor, right: torch.Tensor) -> Iterator[torch.Tensor]:
    """Yields the terms of each element of a matrix product, for a few elements at a time."""
    count = left.shape[-1]
    columns = right.unsqueeze(0) if right.ndim == 1 else right.mT.contiguous()
    lefts, rights = (x if x.ndim == 3 else x.reshape(1, -1, count) for x in (left, columns))
    for rows, others in zip(lefts, rights, strict=True):
        for row in rows:
            yield from (row * some for some in others.split(max(_TERMS_AT_ONCE // count, 1)))


def _measure(chunks: Iterator[torch.Tensor]) -> torch.Tensor:
    """Each chunk holds the terms of one sum at each index of its first axis."""
    found = []
    with np.errstate(all="ignore"):
        for chunk in chunks:
            terms = chunk.float().nan_to_num(0, 0, 0).numpy()
            flat = terms.reshape(len(terms), -1)
            orders = [(flat, 1), (flat[:, ::-1], 1), *((flat, lanes) for lanes in _LANES)]
            if terms.ndim > 2:
                orders.append((terms.T.reshape(-1, len(terms)).T, 1))
            errors = np.stack([_error(*order) for order in orders])
            found.append(np.take_along_axis(errors, np.abs(errors).argmax(0)[None], 0)[0])
    return torch.from_numpy(np.concatenate(found))


def _error(terms: Array, lanes: int) -> Array:
    """Returns the signed error of each row's sum, widened to cover the same terms shuffled or split in other places."""
    rows, count = terms.shape
    steps = -(-count // (_STRETCHES * lanes))
    padded = np.zeros((rows, _STRETCHES * steps * lanes), np.float32)
    padded[:, :count] = terms
    by_lane = np.ascontiguousarray(padded.reshape(rows, -1, lanes).swapaxes(1, 2))
    exact = by_lane.reshape(rows, lanes, _STRETCHES, steps).sum(-1, dtype=np.float64)
    reached = np.cumsum(by_lane, -1, out=by_lane)[..., steps - 1 :: steps].astype(np.float64)
    errors = np.diff(reached, prepend=0.0) - exact
    net = errors.sum((1, 2))
    shuffled = np.abs(net) + _SIX_SIGMA * np.sqrt(np.square(reached).sum((1, 2)) * steps)
    split = np.abs(errors).sum((1, 2))  # another split may separate the stretches whose errors cancel here
    return np.asarray(np.copysign(np.maximum(shuffled, split), net))


# Large products


def call_quickly(function: OpOverload, arguments: operators.Arguments, dtype: torch.dtype) -> Any:
    """Calls an op on float64 tensors that stand for `dtype`. A large product runs in f32, 2 to 13 times as fast.

    A sample then adds errors that are tens to hundreds of times those of the f32 kernel, so the bounds keep their size.
    The reference that they are measured from is always computed in float64.
    """
    if not (accumulator(dtype) is torch.float32 and _is_large_product(function, arguments) and _is_f32_exact()):
        return operators.call_in_blocks(function, arguments)
    narrow = {name: value.float() if _is_double(value) else value for name, value in arguments.items()}
    result = operators.call_in_blocks(function, narrow)
    return result.double() if is_finite(result) else operators.call_in_blocks(function, arguments)


def is_linear_layer(addmm: operators.Arguments, dtype: torch.dtype) -> bool:
    """Whether the arguments of an `addmm` are a large product and a bias, with no factor on either."""
    is_plain = accumulator(dtype) is torch.float32 and addmm.get("alpha", 1) == addmm.get("beta", 1) == 1
    return is_plain and _is_large_product(torch.ops.aten.mm.default, {"self": addmm["mat1"], "mat2": addmm["mat2"]})


def _is_large_product(function: OpOverload, arguments: operators.Arguments) -> bool:
    stem = function._opname
    if stem in ("mm", "bmm") and _is_double(left := arguments["self"]):
        *_, terms, columns = arguments["mat2"].shape
        is_reused = min(left.shape[-2], terms, columns) >= _MIN_REUSE
        # A long sum's error is measured rather than amplified, so the f32 kernel's own error would show in it.
        return bool(is_reused and terms <= _LONG and left.numel() * columns >= _MIN_WORK)
    if stem == "convolution" and _is_double(image := arguments["input"]):
        return bool(image.numel() * arguments["weight"].numel() >= _MIN_WORK * max(image.shape[1], 1))
    # A float mask may swallow the scores in f32. That is another answer, not a rounding error.
    return operators.is_long_attention(stem, arguments) and not _is_double(arguments.get("attn_mask"))


def _is_f32_exact() -> bool:
    """A user's program may have allowed oneDNN to compute f32 in bf16."""
    return all(torch._C._get_fp32_precision_getter("mkldnn", op) in ("none", "ieee") for op in ("matmul", "conv"))


def _is_double(value: Any) -> bool:
    return isinstance(value, torch.Tensor) and value.dtype is torch.float64
