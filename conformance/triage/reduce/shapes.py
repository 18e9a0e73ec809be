"""The passes that shrink sizes and ranks.

No op has a rule here. Axes of equal size, and attributes that hold the same number, are guessed to belong together,
and eager PyTorch says which guesses are valid. That check costs a millisecond, where a compilation costs a second.
"""

import functools
import itertools
import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from conformance.model.tensor import Array
from conformance.triage.reduce.candidate import Candidate
from conformance.triage.reduce.operands import Attribute, attributes, with_attributes
from conformance.triage.reduce.problem import Edit, Problem

_NOT_SIZES = ("stride", "padding", "dilation", "output_padding", "pad", "alpha", "beta", "other", "step", "exponent")
_MOST_GUESSES = 80
_STARTS_TRIED = 4


class _Axis(NamedTuple):
    source: int  # the id of an input or a weight
    position: int  # counted from the right, as in broadcasting, so -1 is the last
    size: int
    least: int  # a dynamic size stays above 1, since the exporter promises that it does not broadcast


class _Resizing(NamedTuple):
    sizes: Mapping[_Axis, int]
    numbers: Mapping[int, int]  # the new value for each number in an attribute
    product: tuple[int, int] | None = None  # the old and new value of a size that a reshape splits into several
    wrap: bool = False  # bring integers, which may be indices, into the new range


def shrink_sizes(problem: Problem) -> Iterator[Edit]:
    """Caps all sizes at once, then shrinks all the axes of one size, and then each independent group of those axes."""
    candidate, axes = problem.candidate, _axes(problem.candidate)
    has_indices = any(map(may_be_indices, candidate.sources.values()))

    def attempt(guesses: Callable[[], Iterator[_Resizing]]) -> Iterator[Candidate]:
        for guess in itertools.islice(guesses(), _MOST_GUESSES):
            for resizing in (guess, guess._replace(wrap=True)) if has_indices else (guess,):
                if problem.is_valid(focused := _resize(candidate, resizing, functools.partial(_wrong_index, problem))):
                    yield focused
                    last = max(axis.size - size for axis, size in resizing.sizes.items())
                    for start in dict.fromkeys([0, last, *range(min(last, _STARTS_TRIED))]):
                        yield _resize(candidate, resizing, lambda _, start=start: start)  # type: ignore[misc]
                    return

    def shrinking(group: Sequence[_Axis]) -> Iterator[Edit]:
        size, places = group[0].size, tuple(axis[:2] for axis in group)
        targets = smaller_sizes(size, max(axis.least for axis in group))
        for target in targets:
            guesses = functools.partial(_guesses, axes, group, target)
            nearest = target == targets[-1] and len(group) == sizes.count(size)
            description = f"with a size of {target} in place of {size}" if nearest else ""
            yield Edit(("size", places, target), functools.partial(attempt, guesses), description)
            if size in numbers:  # an attribute may hold this number by chance, so also try leaving the attributes alone
                bare = functools.partial(iter, [_Resizing(dict.fromkeys(group, target), {})])
                yield Edit(("size alone", places, target), functools.partial(attempt, bare))

    sizes = [axis.size for axis in axes]
    held = [one.value if isinstance(one.value, list) else [one.value] for one in _size_attributes(candidate)]
    numbers = {item for items in held for item in items if type(item) is int}
    for limit in (1, 2):
        if capped := {axis: max(limit, axis.least) for axis in axes if axis.size > max(limit, axis.least)}:
            yield Edit(("cap", limit), functools.partial(attempt, functools.partial(_alone, capped)))
    classes = [[axis for axis in axes if axis.size == size] for size in sorted(set(sizes), reverse=True)]
    for members in classes:
        yield from shrinking(members)
    for members in classes:
        for group in _independent(members, problem):
            yield from shrinking(group)


def shrink_ranks(problem: Problem) -> Iterator[Edit]:
    """Drops an axis of size 1, from every tensor that has it or from those of the highest rank."""
    candidate, sources = problem.candidate, problem.candidate.sources
    highest = max((array.ndim for array in sources.values()), default=0)

    def attempt(ids: Sequence[int], position: int) -> Iterator[Candidate]:
        squeezed = candidate.with_sources({id: np.squeeze(sources[id], position) for id in ids})
        rank = max(sources[id].ndim for id in ids)
        found = [attribute for attribute in attributes(squeezed) if not attribute.is_enum]
        axes = [(one, _without_axis(one.value, rank, position)) for one in found if one.is_axis]
        lists = [(one, _without_size(one, position)) for one in found if not one.is_axis]
        guesses = (with_attributes(squeezed, changes) for changes in (axes + lists, axes, []))
        return itertools.islice(filter(problem.is_valid, guesses), 1)

    for position in range(-highest, 0) if not candidate.is_dynamic else ():
        having = [id for id, array in sources.items() if array.ndim >= -position and array.shape[position] == 1]
        for ids in dict.fromkeys([tuple(having), tuple(id for id in having if sources[id].ndim == highest)]):
            if ids:
                description = f"at rank {highest - 1}" if ids == tuple(having) else ""
                yield Edit(("rank", ids, highest, position), functools.partial(attempt, ids, position), description)


def _axes(candidate: Candidate) -> list[_Axis]:
    values = candidate.values
    return [
        _Axis(id, position - array.ndim, size, 2 if (values[id].shape or array.shape)[position] is None else 1)
        for id, array in candidate.sources.items()
        for position, size in enumerate(array.shape)
        if size > 1
    ]


def _wrong_index(problem: Problem, axis: _Axis) -> int:
    """Guesses where the wrong element lies along an input's axis, so that the smaller tensor can still hold it."""
    output, index = problem.wrong
    if output is None or index is None:
        return 0
    shape = problem.best.call.outputs[output].values.shape
    if len(shape) >= -axis.position and shape[axis.position] == axis.size:
        return index[axis.position]
    return index[shape.index(axis.size)] if axis.size in shape else 0


def may_be_indices(array: Array) -> bool:
    return array.dtype.kind == "i" and array.itemsize >= 4


def smaller_sizes(size: int, least: int) -> list[int]:
    steps = {1, 2, 4, 16, 64, 256, 1024, (size + 1) // 2, *([size - 1] if size <= 8 else [])}
    return sorted(target for target in steps if least <= target < size)


def _alone(sizes: Mapping[_Axis, int]) -> Iterator[_Resizing]:
    yield _Resizing(sizes, {axis.size: size for axis, size in sizes.items()})
    yield _Resizing(sizes, {})


def _guesses(axes: Sequence[_Axis], group: Sequence[_Axis], target: int) -> Iterator[_Resizing]:
    """Resizes the group alone, then with its multiples as a reshape needs, then with another size as a conv needs."""
    size, sizes = group[0].size, dict.fromkeys(group, target)
    yield from _alone(sizes)
    yield _Resizing(sizes, {size: target}, (size, target))
    others = [axis for axis in axes if axis.size != size]
    multiples = {axis: axis.size // size * target for axis in others if axis.size % size == 0}
    scaled = {size * factor: target * factor for factor in range(1, 513)}
    yield _Resizing(sizes | multiples, scaled)
    for axis in others:
        if axis.size * target % size == 0 and (new := axis.size * target // size) >= axis.least:
            yield _Resizing(sizes | {axis: new}, {})
    for other in sorted({axis.size for axis in others}, reverse=True):
        ratio = other * target // size
        for new in dict.fromkeys([ratio, other - size + target, ratio + 1, ratio - 1, 1, 2]):
            if 0 < new < other:
                yield from _alone(sizes | {axis: max(new, axis.least) for axis in others if axis.size == other})


def _independent(members: Sequence[_Axis], problem: Problem) -> Iterator[Sequence[_Axis]]:
    """The smallest sets of these equal axes that can change without the rest. The probe avoids 1, which broadcasts."""
    size = members[0].size
    probe = size // 2 if size >= 4 else size * 2
    taken: set[_Axis] = set()
    subsets = (subset for count in range(1, len(members)) for subset in itertools.combinations(members, count))
    for subset in itertools.islice((subset for subset in subsets if taken.isdisjoint(subset)), _MOST_GUESSES):
        guesses = (guess._replace(wrap=True) for guess in _alone(dict.fromkeys(subset, probe)))
        if any(problem.is_valid(_resize(problem.candidate, guess, lambda _: 0)) for guess in guesses):
            taken.update(subset)
            yield subset


def _size_attributes(candidate: Candidate) -> list[Attribute]:
    return [one for one in attributes(candidate) if not (one.is_axis or one.is_enum or one.name in _NOT_SIZES)]


def _resize(candidate: Candidate, resizing: _Resizing, start_of: Callable[[_Axis], int]) -> Candidate:
    arrays: dict[int, Array] = candidate.sources
    for axis, size in resizing.sizes.items():
        start = max(0, min(start_of(axis), axis.size - size))
        arrays[axis.source] = np.take(arrays[axis.source], range(start, start + size), axis.position, mode="wrap")
    if resizing.wrap:
        limit = min(resizing.sizes.values())
        for id, array in arrays.items():
            if may_be_indices(array):  # a negative index stays negative
                arrays[id] = np.asarray(np.where(array < 0, array % limit - limit, array % limit), array.dtype)
    return with_sizes(candidate.with_sources(arrays), resizing.numbers, resizing.product)


def with_sizes(candidate: Candidate, numbers: Mapping[int, int], product: tuple[int, int] | None = None) -> Candidate:
    """Replaces those numbers in every attribute that may be a size."""

    def replaced(value: Any) -> Any:
        if isinstance(value, list):
            return [*map(replaced, _with_product(value, *product) if product else value)]
        return numbers.get(value, value) if type(value) is int else value

    found = _size_attributes(candidate)
    return with_attributes(candidate, [(one, new) for one in found if (new := replaced(one.value)) != one.value])


def _with_product(sizes: list[Any], old: int, new: int) -> list[Any]:
    for start, stop in itertools.combinations(range(len(sizes) + 1), 2):
        run = sizes[start:stop]
        if len(run) > 1 and all(type(size) is int and size > 1 for size in run) and math.prod(run) == old:
            return [*sizes[:start], *[1] * (len(run) - 1), new, *sizes[stop:]]
    return sizes


def _without_axis(value: Any, rank: int, position: int) -> Any:
    if isinstance(value, list):
        return [_without_axis(item, rank, position) for item in value if item not in (position, rank + position)]
    if type(value) is not int:
        return value
    return value - (value > rank + position) if value >= 0 else value + (value < position)


def _without_size(attribute: Attribute, position: int) -> Any:
    value = attribute.value
    if attribute.name in _NOT_SIZES or not isinstance(value, list) or len(value) < -position:
        return value
    kept = [item for n, item in enumerate(value, -len(value)) if n != position]
    return kept if value[position] in (1, None) else value
