"""The searches for the guilty part of a sequence: of layers, dispatches, passes, flags or releases."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, TypeVar

_T = TypeVar("_T")


class Boundary(NamedTuple):
    """Positions. Nothing between the two could be judged."""

    last_good: int | None
    first_bad: int | None


def bisect(count: int, is_bad: Callable[[int], bool | None]) -> Boundary:
    """Where `range(count)` turns from good to bad. As in `git bisect skip`, None means that one can't be judged."""
    good = bad = None
    untried = list(range(count))
    while untried:
        middle = (len(untried) - 1) // 2
        position = untried.pop(middle)
        if (verdict := is_bad(position)) is None:
            continue
        good, bad, untried = (good, position, untried[:middle]) if verdict else (position, bad, untried[middle:])
    return Boundary(good, bad)


def needed(items: Sequence[_T], fails: Callable[[Sequence[_T]], bool]) -> list[_T]:
    """Those of `items` that a failure needs, given that it fails with them all. It fails with the result too.

    The last item of the shortest prefix that fails is needed. The search then goes on among the items before that one.
    """
    rest, kept = list(items), list[_T]()
    while rest and not fails(kept):
        shortest = bisect(len(rest) - 1, lambda last: fails([*rest[: last + 1], *kept])).first_bad
        last = len(rest) - 1 if shortest is None else shortest
        kept.insert(0, rest[last])
        del rest[last:]
    return kept


def first_alike(failures: Iterable[_T], is_alike: Callable[[_T], bool]) -> _T | None:
    """Of parts that are tried one by one, the first that fails as the whole does, or else the first that fails."""
    other = None
    for failure in failures:
        if is_alike(failure):
            return failure
        other = other or failure
    return other
