"""The pass that moves values toward 1, 0 and small integers. Inputs change without a new compilation.

Ones come before zeros: memory that a kernel forgot to write is often zero, and would then look right.
"""

import itertools
from collections.abc import Callable, Iterator, Mapping

import numpy as np

from conformance.model.arrays import Array, as_real
from conformance.triage.reduce.candidate import Candidate, Edit, chunks, edit
from conformance.triage.reduce.problem import Problem

_SMALL = 9
_ONE_BY_ONE = 16
_PIECES = 6  # of a larger tensor: its halves and its quarters

_Change = Callable[[Array], Array]


def _whole(array: Array) -> Array:
    wide = array.astype(np.complex128 if array.dtype.kind == "c" else np.float64)
    return np.asarray(np.where(np.isfinite(wide), np.round(wide), wide)) if array.dtype.kind not in "biu" else array


def _small(array: Array) -> Array:
    wide = array.real.astype(np.float64)
    return np.asarray(np.where(np.isfinite(wide), np.sign(wide) * np.minimum(np.ceil(np.abs(wide)), _SMALL), wide))


def _counting(array: Array) -> Array:
    return (np.arange(array.size) % _SMALL + 1).reshape(array.shape)


_CHANGES: dict[str, _Change] = {
    "ones": np.ones_like,
    "zeros": np.zeros_like,
    "counting": _counting,
    "small": _small,
    "whole": _whole,
}


def complexity(candidate: Candidate) -> tuple[int, int]:
    total = varied = 0
    for array in candidate.sources.values():
        with np.errstate(invalid="ignore"):
            wide = as_real(array).astype(np.float64)
        whole = np.isfinite(wide) & (wide == np.round(wide))
        total += int(
            np.select([(wide == 0) | (wide == 1), whole & (np.abs(wide) <= _SMALL), whole], [0, 1, 2], 3).sum()
        )
        varied += len(np.unique(wide)) > 1
    return total, varied


def simplify_values(problem: Problem) -> Iterator[Edit]:
    candidate = problem.candidate
    sources = {id: array for id, array in candidate.sources.items() if array.size}
    positions = {value.id: n for n, value in enumerate(candidate.program.arguments)}

    def changed(change: _Change, parts: Mapping[int, range]) -> Candidate:
        arrays = {id: sources[id].copy() for id in parts}
        with np.errstate(all="ignore"):
            for id, part in parts.items():
                piece = arrays[id].reshape(-1)[part.start : part.stop]
                piece[:] = change(piece).astype(piece.dtype)
        return candidate.with_sources(arrays)

    floats = {id: range(array.size) for id, array in sources.items() if array.dtype.kind not in "biu"}
    for name in ("ones", "counting", "small") if len(floats) > 1 else ():
        yield edit(("values", name), changed, _CHANGES[name], floats)
    for (id, array), (name, change) in itertools.product(sources.items(), _CHANGES.items()):
        told = id in positions and name in ("ones", "zeros")
        description = f"with input {positions[id]} all {name}" if told else ""
        yield edit(("values", id, name), changed, change, {id: range(array.size)}, description=description)
    for id in filter(sources.__contains__, positions):
        size = sources[id].size
        for part in itertools.islice(chunks(size), None if size <= _ONE_BY_ONE else _PIECES):
            for name in ("ones", "zeros", "small") if size <= _ONE_BY_ONE else ("ones", "zeros"):
                yield edit(("values", id, name, part), changed, _CHANGES[name], {id: part})
