"""Moves elements within and between lanes. An array has a row for each lane, or one row for all."""

import struct
from collections.abc import Sequence

import numpy as np

from conformance.emulator.native.library import functions
from conformance.model.arrays import Array


class Arrangement:
    """Makes each lane's vector from columns of some sources. Each pick is the number of a source and a column of it."""

    def __init__(self, picks: Sequence[tuple[int, int]]) -> None:
        runs: list[list[int]] = []  # a source, its first column, the first column of the result, and a count
        self._widths = [0] * (max(picks)[0] + 1)
        for position, (source, column) in enumerate(picks):
            if runs and (source, column) == (runs[-1][0], runs[-1][1] + runs[-1][3]):
                runs[-1][3] += 1
            else:
                runs.append([source, column, position, 1])
            self._widths[source] = max(self._widths[source], column + 1)
        self._picks, self._runs = picks, np.array(runs, np.int32)

    def __call__(self, *sources: Array) -> Array:
        first, count = sources[0], len(self._picks)
        if len(self._runs) == 1 and first.shape[1] == count == self._widths[0]:
            return first
        rows, dtype = max(map(len, sources)), first.dtype
        for x, width in zip(sources, self._widths, strict=True):
            assert len(x) in (1, rows) and x.shape[1] >= width and x.itemsize == dtype.itemsize
        out = np.empty((rows, count), dtype)
        if dtype.hasobject:  # C can't copy Python's integers
            for position, (source, column) in enumerate(self._picks):
                out[:, position] = sources[source][:, column]
        else:
            functions().rearrange(struct.pack(f"{len(sources)}P", *map(id, sources)), self._runs, out.itemsize, out)
        return out


def where(condition: Array, yes: Array, no: Array) -> Array:
    """As `np.where`, which is slow on short rows."""
    if yes.dtype.hasobject:
        return np.where(condition, yes, no)
    assert condition.itemsize == 1 and yes.dtype == no.dtype
    out = np.empty(np.broadcast(condition, yes, no).shape, yes.dtype)
    functions().choose(condition, yes, no, out.itemsize, out)
    return out


def shuffle(x: Array, sources: Array, active: Array, kept: Array, missing: Array) -> Array:
    """Each lane's value from the lane of its own wave that `sources` names.

    `sources` has a row for each wave, or one for all. A lane gets `kept` where its source is negative, and `missing`
    where the source is idle or beyond the wave.
    """
    out = np.empty((len(active), x.shape[1]), x.dtype)
    assert len(sources) == 1 or sources.size == len(active)
    for each in (x, kept, missing):
        assert len(each) in (1, len(out)) and each.shape[1] == x.shape[1] and each.dtype == x.dtype != object
    if x.shape[1] > 1:
        x, kept, missing = map(np.ascontiguousarray, (x, kept, missing))
    functions().shuffle(x, np.ascontiguousarray(sources, np.int32), active, kept, missing, out.strides[0], out)
    return out


def expanded(x: Array, shape: tuple[int, ...]) -> Array:
    """`x` broadcast to `shape`, and contiguous."""
    if x.shape == shape:
        return np.ascontiguousarray(x)
    if x.shape[1] != shape[1]:
        x = x.repeat(shape[1], axis=1)
    return x if len(x) == shape[0] else x.repeat(shape[0], axis=0)
