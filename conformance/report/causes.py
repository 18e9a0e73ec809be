"""Groups failures by signature."""

from collections.abc import Iterable
from typing import NamedTuple

from conformance.model.result import Result, Status

_GRAVITY = {status: rank for rank, status in enumerate(Status)}


class Cause(NamedTuple):
    signature: str
    results: list[Result]

    @property
    def example(self) -> Result:
        """The one with the shortest IR, which is the best to start from."""
        return min(self.results, key=lambda result: len(result.ir or ""))


def causes(results: Iterable[Result]) -> list[Cause]:
    """Wrong answers first, and among causes of one status the most common."""
    groups: dict[str, list[Result]] = {}
    for result in results:
        if result.status.is_failure:
            groups.setdefault(result.signature or result.status.value, []).append(result)
    found = [Cause(signature, members) for signature, members in groups.items()]
    return sorted(found, key=lambda cause: (_GRAVITY[cause.results[0].status], -len(cause.results), cause.signature))
