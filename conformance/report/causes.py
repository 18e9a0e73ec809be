"""Groups failures: by their known cause, or else by their signature."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from conformance.model.result import Result, Status

_GRAVITY = {status: rank for rank, status in enumerate(Status)}


class Group(NamedTuple):
    title: str
    results: list[Result]

    @property
    def example(self) -> Result:
        """Of those with the gravest status, the one with the shortest IR, which is the best to start from."""
        return min(self.results, key=lambda result: (_GRAVITY[result.status], len(result.ir or "")))


def signature_of(result: Result) -> str:
    return result.signature or result.status.value


def cause_of(result: Result) -> str:
    """That a failure which is not known has the signature of a known one does not make its cause the same."""
    return (result.known and result.cause) or signature_of(result)


def grouped(results: Iterable[Result], key: Callable[[Result], str] = cause_of) -> list[Group]:
    """Wrong answers first, and among groups of one status the largest."""
    groups: dict[str, list[Result]] = {}
    for result in results:
        if result.status.is_failure:
            groups.setdefault(key(result), []).append(result)
    found = [Group(title, members) for title, members in groups.items()]
    return sorted(found, key=lambda group: (_GRAVITY[group.example.status], -len(group.results), group.title))
