"""Finds the release in which a case's verdict changed."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from conformance.model.result import Result
from conformance.triage.locate.search import bisect


class Turn(NamedTuple):
    """Two neighbouring releases, of which only the first gives the oldest release's verdict."""

    before: str
    after: str


def verdict(result: Result) -> str:
    """The signature is left out, because releases reword their messages."""
    return result.status.value + (f" ({result.kind.value})" if result.kind else "")


def find_turn(releases: Sequence[str], verdict_in: Callable[[str], str]) -> Turn | None:
    """None if the two ends agree. No release is tried twice."""
    oldest = verdict_in(releases[0])
    if verdict_in(releases[-1]) == oldest:
        return None
    between = releases[1:-1]
    same = bisect(len(between), lambda position: verdict_in(between[position]) != oldest).last_good
    before = 0 if same is None else same + 1
    return Turn(releases[before], releases[before + 1])
