"""Says where a fault was located, and by which means, for the summary and for the draft."""

from collections.abc import Callable, Iterator

from conformance.model.failure import Phase
from conformance.model.result import Stage
from conformance.triage.locate.fault import Located

Quote = Callable[[str], str]  # marks a name or a flag


def facts(located: Located, quote: Quote = str) -> list[tuple[str, str]]:
    """Labels and texts. `flag`, `dispatch` and `pass` come only with something that was found."""
    found = {
        "flag": located.location.flags and f"it needs {quote(' '.join(located.location.flags))}",
        "dispatch": _dispatch(located, quote),
        "pass": "; ".join(_pass(located, quote)),
        "searched": "; ".join(_in_vain(located, quote)),
    }
    return [(label, text) for label, text in found.items() if text]


def _dispatch(located: Located, quote: Quote) -> str:
    location, failure = located.location, located.failing.failure
    if location.phase is Phase.BEFORE_DISPATCHES:
        what = "the compiler stops" if failure.stage is Stage.COMPILE else "the IR is wrong"
        return f"none: {what} before any code is generated for one"
    if location.phase is Phase.BETWEEN_DISPATCHES:
        return "none: the IR is right until they are formed, and so is each by itself; the fault is between them"
    if location.phase is None:
        return ""
    if located.dispatch is None:
        alone = ", though not by itself"
    elif located.dispatch.failure.mode == failure.mode:
        alone = " by itself"
    else:
        alone = f" by itself, though in another way ({quote(str(located.dispatch.failure.signature))})"
    pipeline = location.pipeline and f"; pipeline {quote(location.pipeline)}"
    configuration = location.configuration and f", lowering configuration {quote(location.configuration)}"
    return f"{quote(location.dispatch)} fails{alone}{pipeline}{configuration}"


def _pass(located: Located, quote: Quote) -> Iterator[str]:
    location = located.location
    names = ", ".join(map(quote, location.passes))
    why = located.undefined and f" ({quote(located.undefined)})"
    if names and located.failing.failure.stage is Stage.COMPILE:
        yield f"{names} is running when the compiler stops"
    elif located.is_pass_alone:
        yield f"{names}, which bisection does not reach: applied alone to the dispatch, it makes the IR wrong{why}"
    elif location.guilty_pass:
        yield f"{names}, by bisection: the IR is right before it and wrong after it{why}"
    elif names:
        yield f"one of {names}, by bisection, which can't evaluate the IR between them{why}"
    if location.cures:
        cures = ", and with ".join(map(quote, location.cures))
        yield f"{'' if names else 'not found; '}by trying switches, the failure goes away with {cures}"


def _in_vain(located: Located, quote: Quote) -> Iterator[str]:
    location = located.location
    if located.dropped_flags and not location.flags and not located.obstacle:
        yield "it needs none of the flags that were added"
    if located.obstacle:
        yield quote(located.obstacle) if ":" in located.obstacle else located.obstacle
    if location.passes or located.intended_by or located.failing.failure.stage is Stage.COMPILE:
        return
    if location.last_right:
        yield f"bisection finds the IR right after {quote(location.last_right)}, and can judge none that comes later"
    elif location.phase:
        yield "bisection finds no pass"
    if location.switches and not location.cures:
        yield f"no switch cures it, of {', '.join(map(quote, location.switches))}"
    elif not location.switches and location.phase is Phase.DISPATCH and not located.obstacle:
        yield "no switch applies to this dispatch"
