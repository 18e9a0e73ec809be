"""Stands for a large exact tensor in a few kilobytes, and still tells where another differs from it.

A hash of each tile decides, and covers every element. A sketch then recovers the expected value of some wrong elements,
however few or many those are. It deals the elements into cells that range from a sixteenth of the tensor down to about
one element. Each cell keeps two sums: of its elements' bits, and of the bits times a weight that the position gives.
Some cells are likely to hold just one wrong element. There the first sum is off by that element's error, and the second
sum by the error times the weight, which identifies the element.
"""

import hashlib
import itertools
import math
from collections.abc import Iterator

import numpy as np

from conformance.model.arrays import Array, type_of
from conformance.model.golden import Digest

_MOST_TILES = 256
_SMALLEST_TILE = 256  # elements
_DEALS = 2  # independent ones, since two wrong elements may share a cell
_OCTAVE_BITS = 3  # the size of a cell halves every 2**3 cells
_CHUNK = 1 << 16  # elements at a time, which stay in a cache


def digest_of(values: Array) -> Digest:
    """`values` are finite, and have at least one axis and at most 32 bits each."""
    tile, bits = _tile_for(values.shape), _bits(values)
    return Digest(type_of(values), tile, _hashes(bits, tile).tobytes(), _sketch(bits).astype("<u8").tobytes())


def wrong_tiles(actual: Array, digest: Digest) -> Array:
    """A mask with an element for each tile."""
    hashes = _hashes(_bits(actual), digest.tile)
    return np.asarray(hashes != np.frombuffer(digest.hashes, hashes.dtype).reshape(hashes.shape))


def elements_of(tiles: Array, digest: Digest) -> Array:
    """From a mask of tiles to a mask of their elements."""
    for axis, (size, side) in enumerate(zip(digest.type.shape, digest.tile, strict=True)):
        tiles = tiles.take(np.arange(size) // side, axis)
    return tiles


def recover(actual: Array, digest: Digest) -> tuple[Array, Array]:
    """The flat indices of some wrong elements, and their expected values. Very rarely there are none."""
    bits = _bits(actual)
    sketch = _sketch(bits)
    errors = sketch - np.frombuffer(digest.sketch, "<u8").reshape(sketch.shape)
    found: dict[int, int] = {}
    for deal, start, cells, weights in _dealt(bits.size):
        plain, weighted = errors[deal, 0, cells], errors[deal, 1, cells]
        for hit in np.flatnonzero((plain != 0) & (plain * weights == weighted)):
            found[start + int(hit)] = (int(bits.flat[start + hit]) - int(plain[hit])) % (1 << 8 * bits.itemsize)
    return np.array([*found], np.int64), np.array([*found.values()], bits.dtype).view(actual.dtype)


def _bits(values: Array) -> Array:
    """With -0 as +0. The fnuz types have no -0, and give its bits to NaN."""
    bits = np.ascontiguousarray(values).view(f"<u{values.itemsize}")
    sign = np.array(1 << 8 * values.itemsize - 1, bits.dtype)
    return bits * (bits != sign) if sign.view(values.dtype) == 0 else bits


def _tile_for(shape: tuple[int, ...]) -> tuple[int, ...]:
    """Sides are powers of two, as those of a kernel's tiles tend to be, or else the whole axis."""
    tile = list(shape)
    while math.prod(tile) > _SMALLEST_TILE:
        axis = tile.index(max(tile))
        smaller = [*tile[:axis], 1 << (tile[axis] - 1).bit_length() - 1, *tile[axis + 1 :]]
        if math.prod(-(-size // side) for size, side in zip(shape, smaller, strict=True)) > _MOST_TILES:
            break
        tile = smaller
    return tuple(tile)


def _hashes(bits: Array, tile: tuple[int, ...]) -> Array:
    cuts = [[slice(at, at + side) for at in range(0, size, side)] for size, side in zip(bits.shape, tile, strict=True)]
    hashes = b"".join(hashlib.sha256(bits[box].tobytes()).digest()[:8] for box in itertools.product(*cuts))
    return np.frombuffer(hashes, "<u8").reshape([*map(len, cuts)])


def _sketch(bits: Array) -> Array:
    """By deal, sum and cell. The sums wrap round at 2**64."""
    sums, flat = np.zeros((_DEALS, 2, _cell_count(bits.size)), np.uint64), bits.reshape(-1)
    for deal, start, cells, weights in _dealt(bits.size):
        part = flat[start : start + _CHUNK].astype(np.uint64)
        np.add.at(sums[deal, 0], cells, part)
        np.add.at(sums[deal, 1], cells, part * weights)
    return sums


def _cell_count(size: int) -> int:
    return max(size.bit_length() - _OCTAVE_BITS, 1) << _OCTAVE_BITS


def _dealt(size: int) -> Iterator[tuple[int, int, Array, Array]]:
    """For each deal and each chunk: the deal, the chunk's start, and the cell and the weight of each element."""
    for deal, start in itertools.product(range(_DEALS), range(0, size, _CHUNK)):
        weights = _splitmix64(np.arange(start, min(start + _CHUNK, size), dtype=np.uint64) + np.uint64(deal * size + 1))
        # A float's exponent and leading bits are a logarithm that every machine rounds alike.
        logarithms = (weights >> np.uint64(11)).astype(np.float64).view(np.int64)
        cells = (np.float64(2**53).view(np.int64) - 1 - logarithms) >> 52 - _OCTAVE_BITS
        yield deal, start, np.minimum(cells, _cell_count(size) - 1), weights


def _splitmix64(x: Array) -> Array:
    x = x * np.uint64(0x9E3779B97F4A7C15)
    x = (x ^ x >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    x = (x ^ x >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return np.asarray(x ^ x >> np.uint64(31))
