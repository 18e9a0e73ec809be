"""Searches for the part of a sequence that causes a failure: a function, a dispatch, a pass, a flag or a release."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, TypeVar

_T = TypeVar("_T")


class Boundary(NamedTuple):
    """Two positions. Those between them, if there are any, could not be judged."""

    last_good: int | None
    first_bad: int | None


def bisect(count: int, is_bad: Callable[[int], bool | None]) -> Boundary:
    """Finds where `range(count)` turns from good to bad. `is_bad` returns None to skip, as `git bisect skip` does."""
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
    """Returns the items that a failure needs. `fails(items)` must hold, and `fails` then holds for the result too.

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
    """Returns the first failure that `is_alike`, without looking further. If none is, it returns the first of all."""
    other = None
    for failure in failures:
        if is_alike(failure):
            return failure
        other = other or failure
    return other
