"""Which lane and which register hold each element of a matrix instruction's operands, from the vendors' manuals.

The engine is given the addresses of the tables, so each layout is cached for good.
"""

import functools
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from conformance.model.arrays import Array

_MOST_LANES, _RUN = 64, 8  # as in native/matrix.c


class Places(NamedTuple):
    """Of one operand. `Factor` and `Product` in native/matrix.c explain the table."""

    table: Array
    has_runs: bool
    per_lane: int  # the number of elements
    lanes: int
    steps: list[list[int]]  # of a factor: for each of a lane's elements and each lane, the position along K


class Layout(NamedTuple):
    sizes: tuple[int, int, int, int]  # a wave multiplies one or more blocks. Their number, then M, N and K
    a: Places
    b: Places
    d: Places


# From a block, a row of A or a column of B, and a position along K, to a lane and an element in it. For D, the last two
# arguments are the row and the column.
_Holder = Callable[[Array, Array, Array], tuple[Array, Array]]


def _layout(
    lanes: int, sizes: tuple[int, int, int, int], a: _Holder, b: _Holder, d: _Holder, is_sparse: bool = False
) -> Layout:
    blocks, m, n, k = sizes

    def places(table: Array, element: Array, steps: list[list[int]]) -> Places:
        has_runs = bool((np.diff(table.reshape(-1, _RUN)) == 1).all())
        return Places(np.ascontiguousarray(table, np.int32), has_runs, int(element.max()) + 1, lanes, steps)

    def of_factor(holder: _Holder, size: int, length: int) -> Places:
        block, step, index = np.indices((blocks, length, size))
        lane, element = holder(block, index, step)
        steps = np.zeros((element.max() + 1, lanes), int)
        steps[element, lane] = step
        return places((element * _MOST_LANES + lane).ravel(), element, steps.tolist())

    lane, element = d(*np.indices((blocks, m, n)))
    of_result = places(np.argsort(element * lanes + lane, axis=None), element, [])
    return Layout(sizes, of_factor(a, m, k // 2 if is_sparse else k), of_factor(b, n, k), of_result)


def _dealt(index: Array, groups: int, run: int) -> tuple[Array, Array]:
    """Indices are dealt to groups of lanes in runs of `run`. Returns the group, and the element within a lane."""
    return index // run % groups, index // (run * groups) * run + index % run


@functools.cache
def cdna(blocks: int, size: int, k: int, a_bits: int, b_bits: int, is_sparse: bool = False) -> Layout:
    """A lane has runs of up to 16 bytes along K, of one row of A and one column of B, and runs of a column of D.

    Elements of fewer than 8 bits are in one run of 32. The blocks of A and B lie side by side in the lanes. Those of D
    follow each other in the registers, unless they are too small to fill the lanes.
    """
    groups, d_blocks = 64 // (size * blocks), blocks if size == 4 else 1

    def factor(length: int, bits: int, block: Array, index: Array, step: Array) -> tuple[Array, Array]:
        group, element = _dealt(step, groups, min(length // groups, 128 // bits if bits >= 8 else 32))
        return (group * blocks + block) * size + index, element

    def result(block: Array, i: Array, j: Array) -> tuple[Array, Array]:
        group, element = _dealt(i, 64 // (size * d_blocks), 1 if a_bits == 64 else 4)
        return (group * d_blocks + block % d_blocks) * size + j, block // d_blocks * (size * size // 64) + element

    a, b = functools.partial(factor, k // 2 if is_sparse else k, a_bits), functools.partial(factor, k, b_bits)
    return _layout(64, (blocks, size, size, k), a, b, result, is_sparse)


@functools.cache
def rdna3(wave_size: int) -> Layout:
    """Every 16 lanes hold all of A and B, a row or a column each, and the rows of D go round them in turn."""
    copies = wave_size // 16
    return _layout(
        *(wave_size, (copies, 16 // copies, 16, 16)),
        lambda copy, i, k: (16 * copy + copies * i + copy, k),
        lambda copy, j, k: (16 * copy + j, k),
        lambda copy, i, j: (16 * copy + j, i),
    )


@functools.cache
def rdna4(k: int, run: int) -> Layout:
    """Each half of a wave of 32 holds half of K, in runs of up to `run` elements, and half of the rows of D."""

    def holder(run: int, index: Array, step: Array) -> tuple[Array, Array]:
        half, element = _dealt(step, 2, run)
        return 16 * half + index, element

    def factor(block: Array, index: Array, step: Array) -> tuple[Array, Array]:
        return holder(min(run, k // 2), index, step)

    return _layout(32, (1, 16, 16, k), factor, factor, lambda _, i, j: holder(8, j, i))


@functools.cache
def nvidia(k: int, packed: int) -> Layout:
    """Four lanes share a row of A or D, or a column of B. Registers go down by 8 rows first, then along K.

    A register has `packed` elements of A or B.
    """
    return _layout(
        *(32, (1, 16, 8, k)),
        lambda _, i, k: (i % 8 * 4 + k // packed % 4, (k // (4 * packed) * 2 + i // 8) * packed + k % packed),
        lambda _, j, k: (j * 4 + k // packed % 4, k // (4 * packed) * packed + k % packed),
        lambda _, i, j: (i % 8 * 4 + j // 2, i // 8 * 2 + j % 2),
    )
