"""A digest stands for a large exact tensor in a few kilobytes, and still shows where another tensor differs from it.

A hash of each tile decides the verdict, and covers every element. A sketch then recovers the expected value of some
wrong elements, however few or many there are. It assigns the elements at random to cells, which hold from a sixteenth
of the tensor down to about one element. Each cell keeps two sums: that of its elements' bits, and that of the bits
times a weight that depends on the element's position.

Some cells are likely to hold just one wrong element. There the first sum is off by that element's error, and the second
sum by the error times the weight, which identifies the element.
"""

import hashlib
import itertools
import math
from collections.abc import Iterator

import numpy as np

from conformance.model.case import Digest
from conformance.model.tensor import Array, type_of

_MAX_TILES = 256
_MIN_TILE = 256  # elements
_ASSIGNMENTS = 2  # independent assignments to cells, since two wrong elements may share a cell in one of them
_OCTAVE_BITS = 3  # the size of a cell halves every 2**3 cells
_CHUNK = 1 << 16  # this many elements stay in the cache


def digest_of(values: Array) -> Digest:
    """`values` must be finite, and have at least one axis and at most 32 bits each."""
    tile, bits = _tile_for(values.shape), _bits(values)
    return Digest(type_of(values), tile, _hashes(bits, tile).tobytes(), _sketch(bits).astype("<u8").tobytes())


def wrong_tiles(actual: Array, digest: Digest) -> Array:
    """Returns a mask with an element for each tile."""
    hashes = _hashes(_bits(actual), digest.tile)
    return np.asarray(hashes != np.frombuffer(digest.hashes, hashes.dtype).reshape(hashes.shape))


def elements_of(tiles: Array, digest: Digest) -> Array:
    """Expands a mask of tiles to a mask of their elements."""
    for axis, (size, side) in enumerate(zip(digest.type.shape, digest.tile, strict=True)):
        tiles = tiles.take(np.arange(size) // side, axis)
    return tiles


def recover(actual: Array, digest: Digest) -> tuple[Array, Array]:
    """Returns the flat indices of some wrong elements, and their expected values. Very rarely it finds none."""
    bits = _bits(actual)
    sketch = _sketch(bits)
    errors = sketch - np.frombuffer(digest.sketch, "<u8").reshape(sketch.shape)
    found: dict[int, int] = {}
    for n, start, cells, weights in _assigned(bits.size):
        plain, weighted = errors[n, 0, cells], errors[n, 1, cells]
        for hit in np.flatnonzero((plain != 0) & (plain * weights == weighted)):
            found[start + int(hit)] = (int(bits.flat[start + hit]) - int(plain[hit])) % (1 << 8 * bits.itemsize)
    return np.array([*found], np.int64), np.array([*found.values()], bits.dtype).view(actual.dtype)


def _bits(values: Array) -> Array:
    """Counts -0 as +0. The fnuz types have no -0 and use its bits for NaN, so there the bits are kept."""
    bits = np.ascontiguousarray(values).view(f"<u{values.itemsize}")
    sign = np.array(1 << 8 * values.itemsize - 1, bits.dtype)
    return bits * (bits != sign) if sign.view(values.dtype) == 0 else bits


def _tile_for(shape: tuple[int, ...]) -> tuple[int, ...]:
    """Each side of the tile is the whole axis or a power of two, as the sides of a kernel's tiles tend to be."""
    tile = list(shape)
    while math.prod(tile) > _MIN_TILE:
        axis = tile.index(max(tile))
        smaller = [*tile[:axis], 1 << (tile[axis] - 1).bit_length() - 1, *tile[axis + 1 :]]
        if math.prod(-(-size // side) for size, side in zip(shape, smaller, strict=True)) > _MAX_TILES:
            break
        tile = smaller
    return tuple(tile)


def _hashes(bits: Array, tile: tuple[int, ...]) -> Array:
    cuts = [[slice(at, at + side) for at in range(0, size, side)] for size, side in zip(bits.shape, tile, strict=True)]
    hashes = b"".join(hashlib.sha256(bits[box].tobytes()).digest()[:8] for box in itertools.product(*cuts))
    return np.frombuffer(hashes, "<u8").reshape([*map(len, cuts)])


def _sketch(bits: Array) -> Array:
    """The result's axes are the assignment, the two sums and the cell. The sums wrap around at 2**64."""
    sums, flat = np.zeros((_ASSIGNMENTS, 2, _cell_count(bits.size)), np.uint64), bits.reshape(-1)
    for n, start, cells, weights in _assigned(bits.size):
        part = flat[start : start + _CHUNK].astype(np.uint64)
        np.add.at(sums[n, 0], cells, part)
        np.add.at(sums[n, 1], cells, part * weights)
    return sums


def _cell_count(size: int) -> int:
    return max(size.bit_length() - _OCTAVE_BITS, 1) << _OCTAVE_BITS


def _assigned(size: int) -> Iterator[tuple[int, int, Array, Array]]:
    """Yields, for each assignment and chunk, the assignment, the chunk's start, and each element's cell and weight."""
    for n, start in itertools.product(range(_ASSIGNMENTS), range(0, size, _CHUNK)):
        weights = _splitmix64(np.arange(start, min(start + _CHUNK, size), dtype=np.uint64) + np.uint64(n * size + 1))
        # A float's exponent and leading bits are a logarithm that every machine rounds alike.
        logarithms = (weights >> np.uint64(11)).astype(np.float64).view(np.int64)
        cells = (np.float64(2**53).view(np.int64) - 1 - logarithms) >> 52 - _OCTAVE_BITS
        yield n, start, np.minimum(cells, _cell_count(size) - 1), weights


def _splitmix64(x: Array) -> Array:
    x = x * np.uint64(0x9E3779B97F4A7C15)
    x = (x ^ x >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    x = (x ^ x >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return np.asarray(x ^ x >> np.uint64(31))
