"""Says where a tensor is wrong, and by how much."""

import numpy as np

from conformance.model.arrays import Array, as_real, type_of
from conformance.model.golden import Expected
from conformance.model.mismatch import Element, Kind, Mismatch, TensorRef

_ELEMENTS_SHOWN = 3
_PICTURE_SIDE = 64


def describe(kind: Kind, tensor: TensorRef, number: int, actual: Array, expected: Expected, wrong: Array) -> Mismatch:
    """`wrong` is a mask in the shape of `as_real(actual)`."""
    bound = np.zeros(wrong.shape) if expected.bound is None else expected.bound
    with np.errstate(all="ignore"):
        error = np.abs(as_real(actual).astype(np.float64) - as_real(expected.values).astype(np.float64))
        excess = np.where(wrong, np.where(np.isnan(error), np.inf, error / np.where(bound > 0, bound, 1e-300)), -1.0)
    if actual.dtype.kind == "c":
        wrong, excess, bound, error = (part.max(-1) for part in (wrong, excess, bound, error))

    type, count = type_of(expected.values), int(wrong.sum())
    verb = "changed" if kind is Kind.CLOBBERED_INPUT else "differ"
    of_call = f" of call {number + 1}" if number else ""
    lines = [f"{tensor}{of_call} ({type}): {count:,} of {wrong.size:,} elements {verb}{_extent(wrong)}"]
    elements = []
    for flat in np.argsort(-excess.reshape(-1), kind="stable")[: min(count, _ELEMENTS_SHOWN)]:
        index = tuple(map(int, np.unravel_index(flat, wrong.shape)))
        element = Element(index, _number(expected.values[index]), _number(actual[index]), float(bound[index]))
        elements.append(element)
        distance = _distance(float(error[index]), element.bound)
        lines.append(f"  at {list(index)}: expected {element.expected}, got {element.actual}{distance}")
    return Mismatch(kind, tensor, type, "\n".join(lines), number, count, wrong.size, tuple(elements), _picture(wrong))


def _number(value: Array) -> str:
    if value.dtype.kind in "biuc" or value.itemsize >= 4:
        return str(value)
    return f"{float(value):.5g}"


def _distance(error: float, bound: float) -> str:
    if bound == 0:
        return " (must be exact)"
    if not np.isfinite(error):
        return f" (the bound is {bound:.2g})"
    return f" (off by {error:.2g}, {error / bound:.3g} times the bound of {bound:.2g})"


def _extent(wrong: Array) -> str:
    """The smallest box around the wrong elements, as a Python index."""
    if wrong.all():
        return ""
    slices = []
    for axis, size in enumerate(wrong.shape):
        hit = np.flatnonzero(wrong.any(tuple(other for other in range(wrong.ndim) if other != axis)))
        first, last = hit[0], hit[-1]
        slices.append(str(first) if first == last else ":" if last - first + 1 == size else f"{first}:{last + 1}")
    return f", within [{', '.join(slices)}]"


def _picture(wrong: Array) -> tuple[str, ...]:
    share = wrong.reshape(-1, wrong.shape[-1] if wrong.ndim else 1).astype(np.float64)
    for axis, size in enumerate(share.shape):
        starts = np.arange(0, size, -(-size // _PICTURE_SIDE))
        share = np.add.reduceat(share, starts, axis) / np.expand_dims(np.diff(starts, append=size), 1 - axis)
    return tuple("".join(map(str, row)) for row in np.ceil(share * 9).astype(int))
