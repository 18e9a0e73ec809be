"""Which other ways to export are known to get round an op that has no lowering."""

import functools
from pathlib import Path

import msgspec

from conformance.model.golden import Route

TABLE = Path(__file__).with_suffix(".json")


class Table(msgspec.Struct):
    """What scripts/measure_routes.py saw."""

    format: int
    versions: str
    tried: int
    passing: dict[
        str, tuple[str, tuple[Route, ...]]
    ]  # by signature: a case that has it, and the routes that it passes by


def working_routes(signature: str, taken: Route) -> tuple[str, ...]:
    _, routes = _table().passing.get(signature, ("", ()))
    return tuple(route.value for route in routes if route is not taken)


@functools.cache
def _table() -> Table:
    return msgspec.json.decode(TABLE.read_bytes(), type=Table)
