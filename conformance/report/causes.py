"""Groups failures: by their known cause, or else by their signature and the pipelines that they fail in."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from conformance.model.dispatch import main_paths, paths_of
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
    found = [part for title, members in groups.items() for part in _split(Group(title, members))]
    return sorted(found, key=lambda group: (_GRAVITY[group.example.status], -len(group.results), group.title))


def _split(group: Group) -> Iterator[Group]:
    """One signature in two pipelines is taken for two bugs, unless one case fails in both, as on two targets."""
    if group.title != signature_of(group.results[0]):
        yield group
        return
    ways = [_way(result) for result in group.results]
    ids: dict[str, set[str]] = {}
    for way, result in zip(ways, group.results, strict=True):
        ids.setdefault(way, set()).add(result.id)
    parts: list[set[str]] = []
    for way in ids:
        joined = [part for part in parts if any(ids[way] & ids[other] for other in part)]
        parts = [*(part for part in parts if part not in joined), {way}.union(*joined)]
    for part in parts:
        where = " or ".join(sorted(part - {""}))
        members = [result for way, result in zip(ways, group.results, strict=True) if way in part]
        yield Group(f"{group.title}, in {where}" if where and parts[1:] else group.title, members)


def _way(result: Result) -> str:
    paths = main_paths(paths_of(result.dispatches))
    return " and ".join(sorted({path.full_pipeline + "+MMA" * bool(path.intrinsics) for path in paths}))
