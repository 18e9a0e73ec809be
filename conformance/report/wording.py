"""One failure in words, the same in every report."""

import collections
import re
import shlex
from collections.abc import Iterable

from conformance.model.result import Result, Status

_PLACES_SHOWN = 2
_BEYOND_REDUCE = {"--pack", "--guard"}
# Control characters but tab and newline, and whatever else XML 1.0 or UTF-8 can't hold.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def printable(text: str) -> str:
    return _UNPRINTABLE.sub(lambda found: ascii(found[0])[1:-1], text)


def explanation(result: Result) -> str:
    labelled = [("cause", result.cause), ("reason", result.reason), ("upstream", result.upstream)]
    labelled += [("repeat", result.command), ("reduce", reduce_command(result))]
    lines = [
        result.message,
        *advice(result),
        *result.notes,
        *(f"{label}: {text}" for label, text in labelled if text),
    ]
    return "\n".join(filter(None, lines))


def advice(result: Result) -> list[str]:
    """What the compiler said on the way, the ops that block a model, and the ways round."""
    lines = [f"iree-compile exited 0, but said: {diagnostic}" for diagnostic in result.diagnostics]
    lines += ["ops that do not compile by themselves:"] * bool(result.blockers)
    for blocker in result.blockers:
        shown, rest = ", ".join(blocker.places[:_PLACES_SHOWN]), len(blocker.places) - _PLACES_SHOWN
        where = f" in {shown}" * bool(shown) + f" and {rest:,} more" * (rest > 0)
        lines.append(f"  {blocker.count:,} x {blocker.op}{where}: {blocker.signature}")
    if result.routes:
        lines.append(f"a case with this op is known to pass with --export {' or '.join(result.routes)}")
    return lines


def reduce_command(result: Result) -> str | None:
    """The command that repeats the failure, turned into the one that minimizes it."""
    if not result.command or result.status is Status.EXPORT_ERROR:
        return None
    try:
        program, _, *arguments = shlex.split(result.command)
    except ValueError:
        return None
    if _BEYOND_REDUCE.intersection(arguments):
        return None
    return shlex.join([program, "reduce", *(word for word in arguments if word != "--compile-only"), "-o", "repro"])


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def borrowings(results: Iterable[Result]) -> list[str]:
    """A sentence for each other configuration whose record excused some of these failures."""
    counts = collections.Counter(result.borrowed_from for result in results if result.known and result.borrowed_from)
    return [
        f"Known failures borrowed from {lender}: {plural(count, 'case')} with no record under this configuration."
        for lender, count in counts.most_common()
    ]
