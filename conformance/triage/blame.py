"""Decides which component a bug is in, and so where to file it.

`find_blame` runs the experiments that are still needed after locating. The rules below it are plain functions of the
results, and each names a component only on evidence that decides.
"""

import contextlib
import enum
import functools
import re
from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from conformance.engine.runner import Runner
from conformance.model.case import is_lowered
from conformance.model.dispatch import Phase
from conformance.model.result import Failure, Stage, Status
from conformance.triage.experiments import Experiment, VariantStatus, Variation, run_experiments, statuses_of
from conformance.triage.failing_case import Prober, fails_like
from conformance.triage.locate.locator import TOO_LARGE_TO_VARY, Located

IREE, TORCH_MLIR = "iree-org/iree", "llvm/torch-mlir"

# IREE's own passes in its input conversion. The other passes there come from torch-mlir.
_IREE_INPUT_PASSES = ("BindSymbolicShapes", "BitCast", "LinalgExt", "FuncConversion", "SetStrictSymbolicShapes", "IREE")
_PHASES = ("input", "stream", "executable-targets")
_WORKS = {VariantStatus.PASSES, VariantStatus.COMPILES}


class Component(enum.Enum):
    LOWERING = "torch-mlir's lowering"
    INPUT = "IREE's conversion of the torch dialect"
    MIDDLE_END = "IREE's middle end"
    BACKEND = "one backend's code generation"
    CODEGEN = "IREE's code generation"
    RUNTIME = "IREE's runtime"
    PRECISION_FLAG = "not a bug"
    UNDETERMINED = "undetermined"


class Blame(NamedTuple):
    component: Component
    reason: str
    repository: str | None = IREE  # where to file the bug, which may be known even if the component is not
    experiments: tuple[Experiment, ...] = ()

    @property
    def form_component(self) -> str:
        """The component as IREE's bug form names it."""
        named = {Component.LOWERING: "Frontends", Component.INPUT: "Frontends", Component.RUNTIME: "Runtime"}
        return named.get(self.component, "Compiler" if self.repository else "Other")

    def __str__(self) -> str:
        return f"{self.component.value}: {self.reason}"


def find_blame(located: Located, prober: Prober, is_minimal: bool) -> Blame:
    """A graph `is_minimal` if the failure needs each of its ops."""
    failing, runner, backend = located.failing, prober.runner, prober.runner.config.target.name
    if failing.parameters:
        return Blame(Component.UNDETERMINED, TOO_LARGE_TO_VARY, None)
    if located.intended_by:
        name = re.sub(r"[^\w=.-].*", "...", located.intended_by)
        return Blame(Component.PRECISION_FLAG, f"it needs `{name}`, whose purpose is to lower precision", None)
    with contextlib.ExitStack() as stack:
        if located.config != runner.config:
            runner = stack.enter_context(Runner(located.config, replace(runner.settings, jobs=1), runner.toolchain))
        run = functools.partial(run_experiments, failing, prober._replace(runner=runner))
        if failing.failure.stage is Stage.COMPILE:
            phase = next((phase for phase in _PHASES if runner.compiler.screen([failing.mlir], phase)), None)
            experiments = run(reaches_backend=phase != "input")
            if phase == "input" and "!torch." not in failing.mlir:
                blame = Blame(Component.MIDDLE_END, "it fails in input conversion, with no torch op")
            else:
                blame = blame_compilation(failing.failure, phase, experiments, backend, is_minimal)
        elif component := _component_of(located):
            skipped = {Variation.NO_IREE, Variation.DRIVER}
            skipped |= set() if component is Component.LOWERING else {Variation.RELOWERED}
            experiments = run(reaches_backend=component is Component.CODEGEN, skipped=skipped)
            blame = _blame_located(component, experiments, backend)
        else:
            has_attention = any("attention" in op for op in failing.outcome.case.ops)
            own_op = "fused attention" if has_attention else "a write to an argument" if failing.call.writes else None
            own_op = "linalg" if is_lowered(failing.mlir) else own_op
            experiments = run(reaches_backend=True)
            blame = blame_execution(failing.failure, experiments, backend, own_op, is_minimal)
    return blame._replace(experiments=experiments)


def _component_of(located: Located) -> Component | None:
    """The component, if the location settles it. A dispatch that gives no result may have hit a bug of the runtime."""
    dispatch, failure = located.dispatch, located.failing.failure
    if located.location.phase is Phase.BEFORE_DISPATCHES:
        return component_of_passes(located.location.passes)
    is_alike = dispatch is not None and fails_like(dispatch.outcome, failure)
    return Component.CODEGEN if is_alike and failure.status is Status.MISMATCH else None


def component_of_passes(passes: Sequence[str]) -> Component | None:
    """The component that owns all of these early passes, if one does. A pass such as `canonicalize` has no owner."""

    def owner(name: str) -> Component | None:
        if name.startswith("torch-iree-"):
            return Component.INPUT
        return Component.LOWERING if "torch" in name else Component.MIDDLE_END if name.startswith("iree-") else None

    owners = {*map(owner, passes)}
    return owners.pop() if len(owners) == 1 else None


def _blame_located(component: Component, experiments: Sequence[Experiment], backend: str) -> Blame:
    """Blames a wrong result that bisection or a failing dispatch has traced to `component`."""
    statuses = statuses_of(experiments)
    if component is Component.CODEGEN:
        reason = "the code for a dispatch does not compute what its IR says"
        if statuses[Variation.BACKEND] == {VariantStatus.PASSES}:
            return Blame(Component.BACKEND, f"{reason} on {backend}, and another backend passes")
        return Blame(component, reason)
    if component is not Component.LOWERING:
        return Blame(component, "a pass of IREE's own turns right IR into wrong IR")
    if VariantStatus.PASSES in statuses[Variation.RELOWERED]:
        return Blame(Component.INPUT, "the pass is torch-mlir's, but the installed torch-mlir gets the module right")
    return Blame(component, "one of its passes turns right IR into wrong IR", TORCH_MLIR)


def blame_compilation(
    failure: Failure, phase: str | None, experiments: Sequence[Experiment], backend: str, is_minimal: bool = True
) -> Blame:
    """`phase` is the first phase of iree-compile that fails.

    A graph that is not minimal may hold a second bug, so a different failure without IREE proves nothing about it.
    """
    statuses = statuses_of(experiments)
    site = failure.signature.place if failure.status is Status.CRASH else failure.failed_pass
    where = f" (in `{site}`)" if site else ""
    if statuses[Variation.FRONTEND] - {VariantStatus.SAME}:
        reason = f"it fails like this only after torch-mlir's backend pipeline{where}"
        return Blame(Component.LOWERING, reason, TORCH_MLIR)
    if phase == "input":
        if any(name in where for name in _IREE_INPUT_PASSES):
            return Blame(Component.INPUT, f"a pass of IREE's own fails while the torch dialect is converted{where}")
        if statuses[Variation.RELOWERED] & _WORKS:
            reason = f"the conversion fails{where}, though the installed torch-mlir can lower the module by itself"
            return Blame(Component.INPUT, reason)
        return Blame(Component.LOWERING, f"it fails before the torch dialect is left{where}", TORCH_MLIR)
    backends = [each for each in experiments if each.variation is Variation.BACKEND]
    compiles = any(each.status in _WORKS or each.is_compiled for each in backends)
    if is_minimal and VariantStatus.OTHER in statuses[Variation.NO_IREE] and not compiles:
        reason = f"IREE fails{where} on torch-mlir's lowering, which is also wrong without IREE"
        return Blame(Component.LOWERING, reason, TORCH_MLIR)
    if phase == "stream":
        return Blame(Component.MIDDLE_END, f"it fails after the input is converted and before code is generated{where}")
    if VariantStatus.SAME in statuses[Variation.BACKEND]:
        return Blame(Component.MIDDLE_END, f"it fails in a late pass that the backends share{where}")
    if phase == "executable-targets" or compiles:
        return Blame(Component.BACKEND, f"it fails while code is generated or linked for {backend}{where}")
    return Blame(Component.UNDETERMINED, f"it fails after code generation, and no other backend compiles it{where}")


def blame_execution(
    failure: Failure, experiments: Sequence[Experiment], backend: str, own_op: str | None, is_minimal: bool = True
) -> Blame:
    """`own_op` names something in the module that IREE implements itself, and that torch-mlir only passes on."""
    assert failure.stage is Stage.EXECUTE
    statuses = statuses_of(experiments)
    alone, others = statuses[Variation.NO_IREE], statuses[Variation.BACKEND]
    if VariantStatus.PASSES in statuses[Variation.FRONTEND]:
        return Blame(Component.LOWERING, "it is wrong only after torch-mlir's backend pipeline", TORCH_MLIR)
    if VariantStatus.SAME in alone and not own_op:
        return Blame(Component.LOWERING, "torch-mlir's lowering fails in the same way without IREE", TORCH_MLIR)
    if VariantStatus.OTHER in alone and not own_op:
        if failure.status is Status.CRASH and is_minimal:
            reason = "torch-mlir's lowering is also wrong without IREE, where it happens not to crash"
            return Blame(Component.LOWERING, reason, TORCH_MLIR)
        return Blame(Component.UNDETERMINED, "torch-mlir's lowering fails without IREE too, but in another way", None)
    # A stray access kills a process only by chance, so for a crash it proves little that another driver passes.
    if VariantStatus.PASSES in statuses[Variation.DRIVER] and failure.status is not Status.CRASH:
        return Blame(Component.RUNTIME, "the same module passes on another driver")
    if VariantStatus.PASSES in others and VariantStatus.SAME not in others:
        return Blame(Component.BACKEND, f"it fails on {backend} and passes on another backend")
    if VariantStatus.PASSES in statuses[Variation.RELOWERED] and VariantStatus.PASSES in alone:
        return Blame(Component.INPUT, "it passes when the installed torch-mlir lowers it for IREE")
    if VariantStatus.SAME in others and (own_op or VariantStatus.PASSES in alone | others):
        where = "without IREE" if VariantStatus.PASSES in alone else "on a third"
        cleared = f"IREE itself implements {own_op}" if own_op else f"torch-mlir's lowering is right {where}"
        return Blame(Component.MIDDLE_END, f"two backends fail alike, and {cleared}")
    if VariantStatus.PASSES in alone:
        reason = "torch-mlir's lowering is right without IREE, but no other backend can run it"
        return Blame(Component.UNDETERMINED, reason)
    if own_op and VariantStatus.PASSES in statuses[Variation.DECOMPOSED]:
        reason = f"it passes when decomposed, and IREE itself implements {own_op}, but no other backend can run it"
        return Blame(Component.UNDETERMINED, reason)
    return Blame(Component.UNDETERMINED, "no experiment shows whether torch-mlir or IREE is wrong", None)


def nearest_passing(experiments: Sequence[Experiment], edits: Sequence[str]) -> str | None:
    """Describes one variant that passes, if possible with the same computation. `edits` are the reducer's variants."""
    working = sorted((each for each in experiments if each.status in _WORKS), key=lambda each: each.variation)
    same = [each.description for each in working if each.variation <= Variation.RELOWERED]
    rest = [each.description for each in working if each.variation in (Variation.DTYPE, Variation.BACKEND)]
    return next(iter([*same, *edits, *rest]), None)
