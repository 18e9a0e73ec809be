"""Warns of cases that would let a gross error through."""

import sys
from collections.abc import Mapping

SHOWN = 10


def warn_of(spots: Mapping[str, str | None], shown: int | None = SHOWN) -> None:
    """`spots` has each case's blind spot, if any, by its id. The first `shown` are named, and None names all."""
    blind = sorted((case_id, spot) for case_id, spot in spots.items() if spot)
    named = blind[:shown]
    for case_id, spot in named:
        print(f"warning: a pass of {case_id} proves little. {spot}", file=sys.stderr)
    if rest := len(blind) - len(named):
        cases = f"{rest:,} {'more ' * bool(named)}case{'s' * (rest > 1)}"
        print(f"warning: a pass of {cases} proves little (--verbose says why)", file=sys.stderr)
