"""Narrows a failure down step by step, and puts what it found into words.

The flags that the failure does not need are dropped first. A wrong result is then looked for in the passes before
dispatches are formed, in each dispatch by itself, and in the passes of the wrong dispatch. If no pass is found, flags
that may cure the failure are tried instead. A compile failure is attributed to the pass that was running.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from conformance.ir.program import ProgramError
from conformance.iree import dumps, transients
from conformance.iree.dispatches import configured
from conformance.model.dispatch import Location, Phase
from conformance.model.result import Stage, Status
from conformance.model.target import Config
from conformance.triage.failing_case import FailingCase, Prober, fails_like
from conformance.triage.locate import evaluation, flags
from conformance.triage.locate.evaluation import FailingDispatch
from conformance.triage.reduce.problem import OutOfTime

TOO_LARGE_TO_VARY = "no part of the model fails by itself, and the whole is too large to vary"

_DISTRIBUTES = re.compile(r"\b(workgroup|distribution) = ")  # only the root op's lowering configuration has this
_EXPORT = re.compile(r"flow\.executable\.export public @([\w$.]+)")

_Quote = Callable[[str], str]


class Located(NamedTuple):
    failing: FailingCase  # as it fails under `config`
    config: Config  # with only the flags that the failure needs
    location: Location = Location()
    dispatch: FailingDispatch | None = None
    undefined: str = ""  # why the IR has no result after the pass, if it has none
    is_pass_alone: bool = False  # the pass was found by applying it alone, and not by bisection
    dropped_flags: bool = False
    obstacle: str = ""  # what kept the search from going further

    @property
    def intended_by(self) -> str | None:
        """The flag or pass that is meant to lower precision, if the failure is only its intended effect."""
        location = self.location
        if self.failing.failure.status not in (Status.MISMATCH, Status.RUN_ERROR) or self.dispatch:
            return None
        return next(filter(flags.lowers_precision, [*location.flags, *location.passes]), None)


def locate_bug(failing: FailingCase, prober: Prober, is_minimal: bool = True) -> Located:
    """A graph `is_minimal` if the failure needs each of its ops. At the deadline, this returns what it has so far."""
    locator = _Locator(Located(failing, prober.runner.config), prober, is_minimal)
    try:
        locator.run()
    except OutOfTime:
        return locator.found._replace(obstacle="the time ran out")
    return locator.found


class _Locator:
    """Records each fact in `found` as soon as it is known, so that running out of time loses nothing."""

    def __init__(self, start: Located, prober: Prober, is_minimal: bool) -> None:
        self.found, self._prober, self._is_minimal = start, prober, is_minimal
        self._mlir, self._call, self._failure = start.failing.mlir, start.failing.call, start.failing.failure

    def run(self) -> None:
        if self.found.failing.parameters:
            return self._stop(TOO_LARGE_TO_VARY)
        self._note(flags=flags.needed_flags(self.found.config, self._fails_under))
        config = self.found.config
        if len(self._mlir) > evaluation.LARGEST_MODULE:
            return self._stop("the module is too large to follow through the compiler")
        if self._failure.stage is Stage.EXECUTE:
            return self._follow_execution(config)
        if self._failure.status is Status.TIMEOUT:
            return self._stop("a slow pass can't be told from one that hangs")
        return self._follow_compilation(config)

    def _fails_under(self, config: Config, adopt: bool = True) -> bool:
        """The search only ever drops flags, so `adopt` keeps the last configuration under which the case fails."""
        outcome = self._prober.run(config, self._mlir, self._call)
        if not (outcome and fails_like(outcome, self._failure)):
            return False
        if adopt:
            failing = self.found.failing._replace(outcome=outcome)
            self.found = self.found._replace(failing=failing, config=config, dropped_flags=True)
        return True

    def _follow_execution(self, config: Config) -> None:
        printed, _ = self._prober.dumps(config, self._mlir, dumps.CHANGE_FLAGS)
        # The compiler itself runs the dispatches of constants, so a bug in one would be blamed on that pass.
        without_const_eval = flags.with_switch(config, flags.NO_CONST_EVAL)
        if dumps.evaluates_constants(printed) and self._fails_under(without_const_eval, adopt=False):
            config = without_const_eval
            printed, _ = self._prober.dumps(config, self._mlir, dumps.CHANGE_FLAGS)
        if not (modules := list(dumps.modules(printed, self._call.function))):
            return self._stop("the compiler printed no IR")
        outcome, flow = self.found.failing.outcome, modules[-1].ir
        before = evaluation.search_before_dispatches(modules, self._call, outcome, self._prober, self._is_minimal)
        if before.is_wrong:
            self.found = self.found._replace(undefined=before.undefined)
            return self._note(phase=Phase.BEFORE_DISPATCHES, passes=before.passes)
        in_kernels = {dump.pass_name for dump in printed if "hal.interface.binding.subspan" in dump.ir}
        self._note(last_right=before.last_right, cleared=before.cleared - in_kernels)
        try:
            tried = evaluation.search_dispatches(flow, self._call, self._failure, _for_dispatch(config), self._prober)
        except ProgramError as error:
            self._stop(f"the dispatches can't be evaluated: {error}")
        else:
            if tried.wrong:
                return self._follow_dispatch(tried.wrong, printed)
            if self.found.intended_by:
                return None
            if tried.right < tried.total:
                self._stop(f"{tried.right} of {tried.total} dispatches are right, and the rest can't be tried alone")
            elif before.is_wrong is None:
                self._stop("every dispatch is right by itself, so the bug is before them or between them")
            else:
                self._note(phase=Phase.BETWEEN_DISPATCHES)
                return self._try_switches(flags.SCHEDULING_SWITCHES)
        kernels = [_configured(printed, name) for name in _EXPORT.findall(flow)]
        return self._try_switches([*dict.fromkeys(each for kernel in kernels for each in flags.switches_for(kernel))])

    def _follow_dispatch(self, dispatch: FailingDispatch, printed: Sequence[dumps.Dump]) -> None:
        self.found = self.found._replace(dispatch=dispatch)
        kernel = self._name_dispatch(dispatch.name, printed)
        kernels, target = list(dumps.kernels(printed, dispatch.name)), dumps.target_of(printed, dispatch.name)
        search = evaluation.search_code_generation(kernels, dispatch, self._prober)
        self._note(last_right=search.last_right, cleared=self.found.location.cleared | search.cleared)
        if not search.is_wrong and target:
            on_buffers = [each for each in kernels if "tensor<" not in each.ir]
            search = evaluation.search_passes_alone(on_buffers, target, dispatch, self._prober)
            self.found = self.found._replace(is_pass_alone=bool(search.passes))
        self._note(passes=search.passes)
        self.found = self.found._replace(undefined=search.undefined)
        if not self.found.location.guilty_pass:
            self._try_switches(flags.switches_for(kernel))

    def _follow_compilation(self, config: Config) -> None:
        steps, failed = self._prober.dumps(config, self._mlir, dumps.PASS_TRACE_FLAGS)
        if not (failed and (running := dumps.running_passes(steps))):
            return self._stop("no pass was running when the compiler stopped" if failed else "it compiled when traced")
        self._note(passes=tuple(step.pass_name for step in running[-1:] if step.pass_name != dumps.ADAPTOR))
        if not any(step.pass_name.startswith("iree-stream-") for step in steps):
            return self._note(phase=Phase.BEFORE_DISPATCHES)
        if not any("executable" in step.pass_name for step in running):
            return None
        printed, _ = self._prober.dumps(config, self._mlir, dumps.CHANGE_FLAGS)
        flow = next((module.ir for module in list(dumps.modules(printed, self._call.function))[-1:]), "")
        names = _EXPORT.findall(flow)
        # Executables that have been linked into one no longer name a dispatch.
        at = next(filter(None, (dumps.dispatch_named_in(step.ir) for step in reversed(running))), "")
        named = [name for name in names if at and f"{name}_".startswith(f"{at}_")]
        dispatch = evaluation.first_rejected(flow, named or names, self._failure, _for_dispatch(config), self._prober)
        self.found = self.found._replace(dispatch=dispatch)
        if name := dispatch.name if dispatch else "".join(named[:1]):
            self._try_switches(flags.switches_for(self._name_dispatch(name, printed)))
        return None

    def _name_dispatch(self, name: str, printed: Sequence[dumps.Dump]) -> str:
        """Records the dispatch with its pipeline and lowering configuration, and returns its configured IR."""
        kernel = _configured(printed, name)
        self._note(phase=Phase.DISPATCH, dispatch=name)
        if chosen := configured(f"{kernel}\n").get(name):
            of_root = [each for each in chosen.lowering_configs if _DISTRIBUTES.search(each)]
            root = max(of_root or chosen.lowering_configs, key=len, default="")
            self._note(pipeline=chosen.pipeline, configuration=root.removeprefix("{").removesuffix("}"))
        return kernel

    def _try_switches(self, switches: Sequence[str]) -> None:
        for switch in switches:
            if any(cure in switch for cure in self.found.location.cures):  # one of its flags is a cure already
                continue
            if outcome := self._prober.run(flags.with_switch(self.found.config, switch), self._mlir, self._call):
                self._note(switches=(*self.found.location.switches, switch))
                status = outcome.result.status
                if status is Status.PASS or (status is Status.COMPILED and self._failure.stage is Stage.COMPILE):
                    self._note(cures=(*self.found.location.cures, switch))

    def _note(self, **facts: Any) -> None:
        self.found = self.found._replace(location=replace(self.found.location, **facts))

    def _stop(self, obstacle: str) -> None:
        self.found = self.found._replace(obstacle=obstacle)


def _for_dispatch(config: Config) -> Config:
    """The configuration for a dispatch by itself, whose types are demoted already and which needs no scratch memory."""
    plain = flags.without(config, lambda flag: flags.lowers_precision(flag) or flag.startswith(transients.FLAG))
    return replace(plain, frontend="")


def _configured(printed: Sequence[dumps.Dump], dispatch: str) -> str:
    return next((kernel.ir for kernel in dumps.kernels(printed, dispatch) if "translation_info<" in kernel.ir), "")


def describe_location(located: Located, quote: _Quote = str) -> list[tuple[str, str]]:
    """A label and a sentence for each thing that was found. `quote` marks up a name or a flag."""
    found = {
        "flag": located.location.flags and f"it needs {quote(' '.join(located.location.flags))}",
        "dispatch": _describe_dispatch(located, quote),
        "pass": "; ".join(_describe_pass(located, quote)),
        "searched": "; ".join(_describe_search(located, quote)),
    }
    return [(label, text) for label, text in found.items() if text]


def _describe_dispatch(located: Located, quote: _Quote) -> str:
    location, failure = located.location, located.failing.failure
    if location.phase is Phase.BEFORE_DISPATCHES:
        what = "the compiler stops" if failure.stage is Stage.COMPILE else "the IR is wrong"
        return f"none: {what} before any code is generated"
    if location.phase is Phase.BETWEEN_DISPATCHES:
        return "none: the IR is right until dispatches are formed, and so is each by itself; the bug is between them"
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


def _describe_pass(located: Located, quote: _Quote) -> Iterator[str]:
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


def _describe_search(located: Located, quote: _Quote) -> Iterator[str]:
    """Says what was tried without success."""
    location = located.location
    if located.dropped_flags and not location.flags and not located.obstacle:
        yield "it needs none of the flags that were added"
    if located.obstacle:
        yield quote(located.obstacle) if ":" in located.obstacle else located.obstacle
    if location.passes or located.intended_by or located.failing.failure.stage is Stage.COMPILE:
        return
    if location.last_right:
        yield f"bisection finds the IR right after {quote(location.last_right)}, and can't evaluate any later IR"
    elif location.phase:
        yield "bisection finds no pass"
    if location.switches and not location.cures:
        yield f"no switch cures it, of {', '.join(map(quote, location.switches))}"
    elif not location.switches and location.phase is Phase.DISPATCH and not located.obstacle:
        yield "no switch applies to this dispatch"
