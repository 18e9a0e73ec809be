"""Chooses the experiments that a failure still needs once it has been located, and applies the rules."""

import contextlib

from msgspec.structs import replace

from conformance.engine.runner import Runner
from conformance.model.case import is_lowered
from conformance.model.failure import Phase
from conformance.model.result import Stage, Status
from conformance.triage.blame import rules
from conformance.triage.blame.experiments import Laboratory, Variation
from conformance.triage.blame.rules import Blame, Place
from conformance.triage.locate.fault import Located
from conformance.triage.reduce.sandbox import Sandbox


def find_blame(located: Located, runner: Runner, sandbox: Sandbox, deadline: float, is_minimal: bool) -> Blame:
    """A graph `is_minimal` if it has no op that the failure does not need."""
    failing, backend = located.failing, runner.config.target.name
    if failing.parameters:
        return Blame(Place.UNDETERMINED, "no part of the model fails by itself, and the whole is too large to vary")
    if located.intended_by:
        return rules.intended(located.intended_by)
    with contextlib.ExitStack() as stack:
        if located.config != runner.config:
            runner = stack.enter_context(Runner(located.config, replace(runner.settings, jobs=1), runner.toolchain))
        laboratory = Laboratory(failing, runner, sandbox, deadline)
        if failing.failure.stage is Stage.COMPILE:
            phase = laboratory.failing_phase()
            findings = list(laboratory.findings(phase != "input"))
            if phase == "input" and "!torch." not in failing.mlir:
                return Blame(
                    Place.MIDDLE_END, "it fails in input conversion, with no torch op", rules.IREE, (*findings,)
                )
            return rules.blame_compilation(failing.failure, phase, findings, backend, is_minimal)
        if place := _place(located):
            needless = {Variation.NO_IREE, Variation.DRIVER}
            needless |= set() if place is Place.LOWERING else {Variation.RELOWERED}
            return rules.blame_located(place, list(laboratory.findings(place is Place.CODEGEN, needless)), backend)
        has_attention = any("attention" in op for op in failing.outcome.case.ops)
        own = "fused attention" if has_attention else "a write to an argument" if failing.call.writes else None
        own = "linalg" if is_lowered(failing.mlir) else own
        return rules.blame_execution(failing.failure, list(laboratory.findings(True)), backend, own, is_minimal)


def _place(located: Located) -> Place | None:
    """None unless the location settles it. A dispatch that gives no result may have met a fault of the runtime."""
    dispatch, failure = located.dispatch, located.failing.failure
    if located.location.phase is Phase.BEFORE_DISPATCHES:
        return rules.place_of_passes(located.location.passes)
    is_alike = dispatch is not None and dispatch.failure.mode == failure.mode
    return Place.CODEGEN if is_alike and failure.status is Status.MISMATCH else None
