"""From a small failure to the flags that it needs, the wrong dispatch, and the pass or a switch that cures it."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from conformance.engine.runner import Runner
from conformance.ir.program import ProgramError
from conformance.iree import dumps, transients
from conformance.iree.dispatches import configured
from conformance.model.failure import Location, Phase
from conformance.model.result import Stage, Status
from conformance.model.target import Config
from conformance.triage.failing_case import FailingCase
from conformance.triage.locate import dispatches, passes
from conformance.triage.locate.dispatches import Dispatch
from conformance.triage.locate.flags import lowers_precision, needed_flags, without
from conformance.triage.locate.switches import NO_CONST_EVAL, OF_SCHEDULING, Switch, switches_for
from conformance.triage.locate.trials import Trials
from conformance.triage.reduce.problem import OutOfTime
from conformance.triage.reduce.sandbox import Sandbox

_DISTRIBUTES = re.compile(r"\b(workgroup|distribution) = ")  # in the configuration of the root op
_EXPORT = re.compile(r"flow\.executable\.export public @([\w$.]+)")


class Located(NamedTuple):
    failing: FailingCase  # as it fails under `config`
    config: Config  # with only the flags that the failure needs
    location: Location = Location()
    dispatch: Dispatch | None = None
    undefined: str = ""  # why the result of the IR is, after the pass
    is_pass_alone: bool = False  # the pass was found by applying it alone, and not by bisection
    dropped_flags: bool = False
    obstacle: str = ""  # what kept the search from going further

    @property
    def intended_by(self) -> str | None:
        """The flag or the pass that is meant to lower precision, if the failure is no more than its effect."""
        location = self.location
        if self.failing.failure.status not in (Status.MISMATCH, Status.RUN_ERROR) or self.dispatch:
            return None
        return next(filter(lowers_precision, [*location.flags, *location.passes]), None)


def locate_fault(
    failing: FailingCase, runner: Runner, sandbox: Sandbox, deadline: float, is_minimal: bool = True
) -> Located:
    """A graph `is_minimal` if the failure needs each of its ops. At the deadline this gives what it has so far."""
    search = _Search(Located(failing, runner.config), Trials(runner, sandbox, deadline), is_minimal)
    try:
        search.run()
    except OutOfTime:
        return search.found._replace(obstacle="the time ran out")
    return search.found


class _Search:
    def __init__(self, start: Located, trials: Trials, is_minimal: bool) -> None:
        self.found, self._trials, self._is_minimal = start, trials, is_minimal
        self._mlir, self._call, self._failure = start.failing.mlir, start.failing.call, start.failing.failure

    def run(self) -> None:
        if self.found.failing.parameters:
            return self._stop("no part of the model fails by itself, and the whole is too large to vary")
        self._note(flags=needed_flags(self.found.config, self._fails_under))
        config = self.found.config
        if len(self._mlir) > passes.LARGEST_MODULE:
            return self._stop("the module is too large to follow through the compiler")
        if self._failure.stage is Stage.EXECUTE:
            return self._follow_execution(config)
        if self._failure.status is Status.TIMEOUT:
            return self._stop("a slow pass can't be told from one that hangs")
        return self._follow_compilation(config)

    def _fails_under(self, config: Config, adopt: bool = True) -> bool:
        """Flags only ever go, so the last configuration under which it fails is the one to keep."""
        outcome = self._trials.run(config, self._mlir, self._call)
        if not (outcome and outcome.failure and outcome.failure.mode == self._failure.mode):
            return False
        if adopt:
            failing = self.found.failing._replace(outcome=outcome, failure=outcome.failure)
            self.found = self.found._replace(failing=failing, config=config, dropped_flags=True)
        return True

    def _follow_execution(self, config: Config) -> None:
        printed, _ = self._trials.dumps(config, self._mlir, dumps.CHANGE_FLAGS)
        # The compiler runs the dispatches of constants itself. A fault in one would look like that of a single pass.
        if dumps.evaluates_constants(printed) and self._fails_under(NO_CONST_EVAL.applied_to(config), adopt=False):
            config = NO_CONST_EVAL.applied_to(config)
            printed, _ = self._trials.dumps(config, self._mlir, dumps.CHANGE_FLAGS)
        if not (modules := list(dumps.modules(printed, self._call.function))):
            return self._stop("the compiler printed no IR")
        outcome = self.found.failing.outcome
        before = passes.before_dispatches(modules, self._call, outcome, self._trials, self._is_minimal)
        if before.is_wrong:
            self.found = self.found._replace(undefined=before.undefined)
            return self._note(phase=Phase.BEFORE_DISPATCHES, passes=before.passes)
        in_kernels = {dump.pass_name for dump in printed if "hal.interface.binding.subspan" in dump.ir}
        self._note(last_right=before.last_right, cleared=before.cleared - in_kernels)
        try:
            tried = dispatches.first_wrong(modules[-1].ir, self._call, self._failure, _for_one(config), self._trials)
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
                self._stop("every dispatch is right by itself, so the fault is before them or between them")
            else:
                self._note(phase=Phase.BETWEEN_DISPATCHES)
                return self._try(OF_SCHEDULING)
        kernels = [_configured(printed, name) for name in _EXPORT.findall(modules[-1].ir)]
        return self._try([*dict.fromkeys(switch for kernel in kernels for switch in switches_for(kernel))])

    def _follow_dispatch(self, dispatch: Dispatch, printed: Sequence[dumps.Dump]) -> None:
        self.found = self.found._replace(dispatch=dispatch)
        kernel = self._name_dispatch(dispatch.name, printed)
        kernels, target = list(dumps.kernels(printed, dispatch.name)), dumps.target_of(printed, dispatch.name)
        verdict = passes.in_code_generation(kernels, dispatch, self._trials)
        self._note(last_right=verdict.last_right, cleared=self.found.location.cleared | verdict.cleared)
        if not verdict.is_wrong and target:
            on_buffers = [each for each in kernels if "tensor<" not in each.ir]
            verdict = passes.wrong_alone(on_buffers, target, dispatch, self._trials)
            self.found = self.found._replace(is_pass_alone=bool(verdict.passes))
        self._note(passes=verdict.passes)
        self.found = self.found._replace(undefined=verdict.undefined)
        if not self.found.location.guilty_pass:
            self._try(switches_for(kernel))

    def _follow_compilation(self, config: Config) -> None:
        steps, failed = self._trials.dumps(config, self._mlir, dumps.PASS_TRACE_FLAGS)
        if not (failed and (running := dumps.running_passes(steps))):
            return self._stop("no pass was running when the compiler stopped" if failed else "it compiled when traced")
        self._note(passes=tuple(step.pass_name for step in running[-1:] if step.pass_name != dumps.ADAPTOR))
        if not any(step.pass_name.startswith("iree-stream-") for step in steps):
            return self._note(phase=Phase.BEFORE_DISPATCHES)
        if not any("executable" in step.pass_name for step in running):
            return None
        printed, _ = self._trials.dumps(config, self._mlir, dumps.CHANGE_FLAGS)
        flow = next((module.ir for module in list(dumps.modules(printed, self._call.function))[-1:]), "")
        names = _EXPORT.findall(flow)
        # Executables that have been linked into one no longer name a dispatch.
        at = next(filter(None, (dumps.dispatch_named_in(step.ir) for step in reversed(running))), "")
        named = [name for name in names if at and f"{name}_".startswith(f"{at}_")]
        dispatch = dispatches.first_rejected(flow, named or names, self._failure, _for_one(config), self._trials)
        self.found = self.found._replace(dispatch=dispatch)
        if name := dispatch.name if dispatch else "".join(named[:1]):
            self._try(switches_for(self._name_dispatch(name, printed)))
        return None

    def _name_dispatch(self, name: str, printed: Sequence[dumps.Dump]) -> str:
        """Returns its IR as it was configured."""
        kernel = _configured(printed, name)
        self._note(phase=Phase.DISPATCH, dispatch=name)
        if chosen := configured(f"{kernel}\n").get(name):
            of_root = [each for each in chosen.lowering_configs if _DISTRIBUTES.search(each)]
            root = max(of_root or chosen.lowering_configs, key=len, default="")
            self._note(pipeline=chosen.pipeline, configuration=root.removeprefix("{").removesuffix("}"))
        return kernel

    def _try(self, switches: Sequence[Switch]) -> None:
        for switch in switches:
            if any(cure in switch.flags for cure in self.found.location.cures):  # a part of it is enough
                continue
            outcome = self._trials.run(switch.applied_to(self.found.config), self._mlir, self._call)
            if outcome is None:
                continue
            compiles = self._failure.stage is Stage.COMPILE and outcome.result.status is Status.COMPILED
            location, cure = self.found.location, (switch.flags,) * (outcome.result.status is Status.PASS or compiles)
            self._note(switches=(*location.switches, switch.flags), cures=(*location.cures, *cure))

    def _note(self, **facts: Any) -> None:
        self.found = self.found._replace(location=replace(self.found.location, **facts))

    def _stop(self, obstacle: str) -> None:
        self.found = self.found._replace(obstacle=obstacle)


def _for_one(config: Config) -> Config:
    """For a dispatch by itself, whose types are lowered already and which takes no scratch memory."""
    plain = without(config, lambda flag: lowers_precision(flag) or flag.startswith(transients.FLAG))
    return replace(plain, frontend="")


def _configured(printed: Sequence[dumps.Dump], dispatch: str) -> str:
    return next((kernel.ir for kernel in dumps.kernels(printed, dispatch) if "translation_info<" in kernel.ir), "")
