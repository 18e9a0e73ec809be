"""Says where a tensor is wrong, and by how much."""

import numpy as np

from conformance.model.arrays import Array, as_real, type_of
from conformance.model.golden import Digest, Expected
from conformance.model.mismatch import Element, Kind, Mismatch, TensorRef
from conformance.oracle.digest import elements_of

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
    lines = [f"{name_of(tensor, number)} ({type}): {count:,} of {wrong.size:,} elements {verb}{_extent(wrong)}"]
    elements = []
    for flat in np.argsort(-excess.reshape(-1), kind="stable")[: min(count, _ELEMENTS_SHOWN)]:
        index = tuple(map(int, np.unravel_index(flat, wrong.shape)))
        element = Element(index, _number(expected.values[index]), _number(actual[index]), float(bound[index]))
        elements.append(element)
        lines.append(_line(element, float(error[index])))
    message = "\n".join(lines)
    return Mismatch(kind, tensor, type, message, number, count, wrong.size, (), tuple(elements), _picture(wrong))


def describe_tiles(
    kind: Kind, tensor: TensorRef, number: int, actual: Array, digest: Digest, tiles: Array, sample: tuple[Array, Array]
) -> Mismatch:
    """`tiles` is a mask of the wrong ones. `sample` has the flat indices and expected values of some wrong elements."""
    (flat, wanted), wrong, count = sample, elements_of(tiles, digest), int(tiles.sum())
    side = "x".join(map(str, digest.tile))
    lines = [
        f"{name_of(tensor, number)} ({digest.type}): {count:,} of {tiles.size:,} tiles of {side} differ{_extent(wrong)}"
    ]
    with np.errstate(all="ignore"):
        error = np.nan_to_num(np.abs(actual.flat[flat].astype(np.float64) - wanted.astype(np.float64)), nan=np.inf)
    elements = []
    for n in np.lexsort((flat, -error))[:_ELEMENTS_SHOWN]:
        index = tuple(map(int, np.unravel_index(flat[n], actual.shape)))
        elements.append(Element(index, _number(wanted[n]), _number(actual[index]), 0.0))
        lines.append(_line(elements[-1], float(error[n])))
    if not elements:
        lines.append("  the golden is a digest, and gives no single element here; reduce computes them all")
    message, picture = "\n".join(lines), _picture(wrong)
    return Mismatch(kind, tensor, digest.type, message, number, count, tiles.size, digest.tile, (*elements,), picture)


def name_of(tensor: TensorRef, number: int) -> str:
    return f"{tensor} of call {number + 1}" if number else str(tensor)


def _line(element: Element, error: float) -> str:
    distance = _distance(error, element.bound)
    return f"  at {list(element.index)}: expected {element.expected}, got {element.actual}{distance}"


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
    share = wrong.reshape(-1, wrong.shape[-1] if wrong.ndim else 1)
    for axis, size in enumerate(share.shape):
        starts = np.arange(0, size, -(-size // _PICTURE_SIDE))
        share = np.add.reduceat(share, starts, axis, float) / np.expand_dims(np.diff(starts, append=size), 1 - axis)
    return tuple("".join(map(str, row)) for row in np.ceil(share * 9).astype(int))
