"""Mutations of shapes: sizes near the edges of vectors, waves and tiles, more axes, and dynamic sizes."""

from collections.abc import Iterator, Mapping, Sequence

import torch
from numpy.random import Generator

from conformance.fuzz.mutations.sampling import like, pick, shuffled
from conformance.ir.program import BINDING, Value, tensor_type
from conformance.reference import interpreter
from conformance.triage.reduce.candidate import Candidate, without_dead_code
from conformance.triage.reduce.shapes import with_sizes

MOST_ELEMENTS = 1 << 17  # of one tensor

_EDGES = [size + step for size in (8, 16, 32, 64, 128, 256, 512, 1024) for step in (-1, 0, 1)]
_PRIMES = [3, 5, 13, 37, 67, 131, 251, 521, 1031, 2053, 4099, 8209]
SIZES = (0, 1, 1, 2, 4, 12, 24, 48, 100, 320, 1000, 2048, 3000, 4096, 16384, *_EDGES, *_PRIMES)
_ALIGNED = (16, 16, 32, 32, 48, 64, 64, 96, 128, 128, 192, 256, 384, 512, 1024, 2048, 4096)
_GUESSES = 6
# Each pair is a factor and an addend. Only a large change alters the number of windows that have a long stride.
_TWINS = ((1, 1), (1, 2), (2, 7))

_Axis = tuple[int, int]  # a source, and a position from the right


def resize(candidate: Candidate, rng: Generator) -> Iterator[Candidate]:
    return _resized(candidate, rng, SIZES)


def align(candidate: Candidate, rng: Generator) -> Iterator[Candidate]:
    """Resizes axes to sizes that suit matrix instructions, small axes first."""
    return _resized(candidate, rng, _ALIGNED)


def add_axis(candidate: Candidate, rng: Generator) -> Iterator[Candidate]:
    sources = {id: array for id, array in candidate.sources.items() if array.size}
    rank = max((array.ndim for array in sources.values()), default=0)
    highest = [id for id, array in sources.items() if array.ndim == rank]
    for ids in (highest, highest[:1]) if highest and rank < 5 else ():
        size = pick(rng, [1, *(size for size in SIZES if 0 < size * sources[ids[0]].size <= MOST_ELEMENTS // 16)])
        yield candidate.with_sources({id: like(rng, sources[id], (size, *sources[id].shape)) for id in ids})


def make_static(candidate: Candidate) -> Candidate:
    """Removes the dynamic sizes. Eager PyTorch fills in the shapes."""
    unbound = without_dead_code(candidate.with_ops(op for op in candidate.program.ops if op.name != BINDING))
    return unbound.with_values(lambda value: _shaped(value, ()))


def twins(candidate: Candidate, rng: Generator) -> Iterator[list[Candidate]]:
    """Yields lists of the same graph at other input sizes. If a whole list is valid, those sizes can be dynamic."""
    arguments = {value.id for value in candidate.program.arguments}
    groups = [group for group in _groups(candidate, rng) if all(id in arguments for id, _ in group)]
    # An export makes no size of 0 or 1 dynamic.
    groups = [group for group in groups if _size(candidate, group[0]) > 1]
    for chosen in [groups[: int(rng.integers(2, 5))], *([group] for group in groups[:_GUESSES])] if groups else ():
        sizes = {axis: _size(candidate, axis) for group in chosen for axis in group}
        others = [{axis: times * size + more for axis, size in sizes.items()} for times, more in _TWINS]
        yield [_with_axes(candidate, rng, other) for other in others]


def make_dynamic(candidate: Candidate, others: Sequence[Candidate]) -> Candidate:
    """Makes each size dynamic that differs between the candidate and one of `others`."""
    unshaped = candidate.with_values(lambda value: _shaped(value, None)).program
    traces = [interpreter.trace(unshaped, other.inputs) for other in others]

    def retype(value: Value) -> Value:
        tensors, shape = [trace[value.id] for trace in traces], value.shape
        if shape is None or not all(isinstance(t, torch.Tensor) and t.dim() == len(shape) for t in tensors):
            return value
        return _shaped(
            value, [size if all(t.shape[n] == size for t in tensors) else None for n, size in enumerate(shape)]
        )

    return candidate.with_values(retype)


def _shaped(value: Value, shape: Sequence[int | None] | None) -> Value:
    return Value(value.id, tensor_type(shape, value.dtype, value.is_mutable)) if value.dtype else value


def _resized(candidate: Candidate, rng: Generator, sizes: Sequence[int]) -> Iterator[Candidate]:
    sources = candidate.sources
    groups = sorted(_groups(candidate, rng), key=lambda group: _size(candidate, group[0]) >= 16 and rng.random() < 0.8)
    for group in groups[:_GUESSES]:
        old = _size(candidate, group[0])
        rests = [(sources[id].size // max(old, 1) ** n, n) for id, _ in group if (n := [a[0] for a in group].count(id))]
        fitting = [size for size in sizes if size != old and all(r * size**n <= MOST_ELEMENTS // 2 for r, n in rests)]
        if fitting:
            new = pick(rng, fitting)
            for limit in shuffled(rng, [None, new]) if any(a.dtype.kind == "i" for a in sources.values()) else [None]:
                resized = _with_axes(candidate, rng, dict.fromkeys(group, new), limit)
                yield from shuffled(rng, [resized, with_sizes(resized, {old: new})]) if old > 1 else [resized]


def _groups(candidate: Candidate, rng: Generator) -> list[list[_Axis]]:
    """Guesses at the axes that must change together: those of one size, at one position or anywhere, or a few."""
    axes = [(id, n - array.ndim) for id, array in candidate.sources.items() for n in range(array.ndim)]
    groups: dict[tuple[_Axis, ...], None] = {}
    for axis in shuffled(rng, axes):
        equal = [other for other in axes if _size(candidate, other) == _size(candidate, axis)]
        above = [other for other in equal if other[1] == axis[1]]
        some = [other for other in equal if other == axis or rng.random() < 0.4]
        groups |= dict.fromkeys(map(tuple, [above, *shuffled(rng, [equal, some])]))
    return [*map(list, groups)]


def _size(candidate: Candidate, axis: _Axis) -> int:
    return int(candidate.sources[axis[0]].shape[axis[1]])


def _with_axes(candidate: Candidate, rng: Generator, sizes: Mapping[_Axis, int], limit: int | None = None) -> Candidate:
    arrays = {}
    for id, old in candidate.sources.items():
        shape = tuple(sizes.get((id, n - old.ndim), size) for n, size in enumerate(old.shape))
        if shape != old.shape or (limit and old.dtype.kind == "i"):
            arrays[id] = like(rng, old, shape, limit)
    return candidate.with_sources(arrays)
