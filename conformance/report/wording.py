"""The pieces of text that several reports share, so that a failure reads the same in all of them."""

import collections
import re
import shlex
from collections.abc import Iterable, Sequence

from conformance.model.result import Result, Status

RED, GREEN, YELLOW = 31, 32, 33

_PLACES_SHOWN = 2
_NOT_FOR_REDUCE = {"--pack", "--guard"}
# Control characters except tab and newline, and the other characters that XML 1.0 or UTF-8 can't hold.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def printable(text: str) -> str:
    return _UNPRINTABLE.sub(lambda found: ascii(found[0])[1:-1], text)


def painted(text: str, colour: int | None) -> str:
    return f"\x1b[1;{colour}m{text}\x1b[0m" if colour else text


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def listed(names: Sequence[str], limit: int | None) -> str:
    """Joins the first `limit` names, and says how many more there are."""
    shown = names[:limit]
    return ", ".join(shown) + (f" and {len(names) - len(shown):,} more" if len(names) > len(shown) else "")


def signature_of(result: Result) -> str:
    return result.signature or result.status.value


def explanation(result: Result) -> str:
    labelled = [("cause", result.cause), ("reason", result.reason), ("upstream", result.upstream)]
    labelled += [("repeat", result.command), ("reduce", reduce_command(result))]
    details = (f"{label}: {text}" for label, text in labelled if text)
    return "\n".join(filter(None, [result.message, *advice(result), *result.notes, *details]))


def advice(result: Result) -> list[str]:
    """Lines with the compiler's warnings, the ops that block a model, and the export routes that avoid the failure."""
    lines = [f"iree-compile exited 0, but said: {diagnostic}" for diagnostic in result.diagnostics]
    lines += ["ops that do not compile by themselves:"] * bool(result.blockers)
    for blocker in result.blockers:
        places = listed(blocker.places, _PLACES_SHOWN)
        lines.append(f"  {blocker.count:,} x {blocker.op}{places and f' in {places}'}: {blocker.signature}")
    if result.routes:
        lines.append(f"a case with this op is known to pass with --export {' or '.join(result.routes)}")
    return lines


def reduce_command(result: Result) -> str | None:
    """Turns the command that repeats the failure into the command that reduces it."""
    if not result.command or result.status is Status.EXPORT_ERROR:
        return None
    try:
        program, _, *arguments = shlex.split(result.command)
    except ValueError:
        return None
    if _NOT_FOR_REDUCE.intersection(arguments):
        return None
    return shlex.join([program, "reduce", *(word for word in arguments if word != "--compile-only"), "-o", "repro"])


def borrowings(results: Iterable[Result]) -> list[str]:
    """A sentence for each other configuration whose record made some of these failures known."""
    counts = collections.Counter(result.borrowed_from for result in results if result.known and result.borrowed_from)
    return [
        f"Known failures borrowed from {config}: {plural(count, 'case')} with no record under this configuration."
        for config, count in counts.most_common()
    ]
