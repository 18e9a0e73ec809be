"""Checks that a compiler gives a function alone the verdict that it gave it in a batch.

Users compile one function at a time, and a compiler can be wrong for just that. So a few cases that were judged in a
batch are run again alone. If any gets another verdict, no batch is trusted, and all of them are run again alone.
"""

from collections.abc import Callable, Generator, Iterable, Sequence

from conformance.engine.build.cache import digest
from conformance.engine.outcome import Outcome
from conformance.model.case import Case
from conformance.model.result import Result

_LEAST = 8
_SHARE = 100  # and one more for this many


def spot_check(
    batched: Sequence[Outcome],
    run_alone: Callable[[Sequence[Case]], Iterable[Outcome]],
    seed: str,
    warn: Callable[[str], None],
) -> Generator[Outcome, None, None]:
    """The outcomes that replace those of `batched`. There are none while the sample agrees."""
    results = {outcome.case.id: outcome.result for outcome in batched}
    cases = sorted((outcome.case for outcome in batched), key=lambda case: digest(seed, case.id))
    count = _LEAST + len(cases) // _SHARE
    sample = list(run_alone(cases[:count]))
    if differing := [o.case.id for o in sample if _verdict(o.result) != _verdict(results[o.case.id])]:
        warn(f"{min(differing)} got another verdict alone than in a batch, so every case was compiled alone")
        yield from sample
        yield from run_alone(cases[count:])


def _verdict(result: Result) -> tuple[object, ...]:
    return result.status, result.signature
