"""Finds the release in which a case's verdict changed."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from conformance.model.result import Result


class Turn(NamedTuple):
    """Two neighbouring releases, of which only the first gives the oldest release's verdict."""

    before: str
    after: str


def verdict(result: Result) -> str:
    """The signature is left out, because releases reword their messages."""
    return result.status.value + (f" ({result.kind.value})" if result.kind else "")


def find_turn(releases: Sequence[str], verdict_in: Callable[[str], str]) -> Turn | None:
    """None if the two ends agree. No release is tried twice."""
    low, high = 0, len(releases) - 1
    oldest = verdict_in(releases[low])
    if verdict_in(releases[high]) == oldest:
        return None
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (middle, high) if verdict_in(releases[middle]) == oldest else (low, middle)
    return Turn(releases[low], releases[high])
