"""From the findings of the experiments to where the fault lies. A rule fires only on evidence that decides."""

import enum
import re
from collections.abc import Sequence
from typing import NamedTuple

from conformance.model.failure import Failure
from conformance.model.result import Stage, Status
from conformance.triage.blame.experiments import Finding, Variation, Verdict

IREE, TORCH_MLIR = "iree-org/iree", "llvm/torch-mlir"

# The passes of IREE's input conversion that are its own. The others are torch-mlir's.
_IREE_INPUT_PASSES = ("BindSymbolicShapes", "BitCast", "LinalgExt", "FuncConversion", "SetStrictSymbolicShapes", "IREE")
_WORKS = (Verdict.PASSES, Verdict.COMPILES)


class Place(enum.Enum):
    EXPORT = "the export"
    LOWERING = "torch-mlir's lowering"
    INPUT = "IREE's conversion of the torch dialect"
    MIDDLE_END = "IREE's middle end"
    BACKEND = "one backend's code generation"
    CODEGEN = "IREE's code generation"
    RUNTIME = "IREE's runtime"
    PRECISION_FLAG = "not a bug"
    UNDETERMINED = "undetermined"


class Blame(NamedTuple):
    place: Place
    reason: str
    repository: str | None = None  # may be known when the place is not
    findings: tuple[Finding, ...] = ()

    @property
    def component(self) -> str:
        """As IREE's bug form has them."""
        named = {Place.LOWERING: "Frontends", Place.INPUT: "Frontends", Place.RUNTIME: "Runtime"}
        return named.get(self.place, "Compiler" if self.repository else "Other")

    def __str__(self) -> str:
        return f"{self.place.value}: {self.reason}"


def intended(flag_or_pass: str) -> Blame:
    name = re.sub(r"[^\w=.-].*", "...", flag_or_pass)
    return Blame(Place.PRECISION_FLAG, f"it needs `{name}`, whose purpose is to lower precision")


def place_of_passes(passes: Sequence[str]) -> Place | None:
    """For passes that run before dispatches are formed. None if one is as general as `canonicalize`."""

    def place(name: str) -> Place | None:
        if name.startswith("torch-iree-"):
            return Place.INPUT
        return Place.LOWERING if "torch" in name else Place.MIDDLE_END if name.startswith("iree-") else None

    places = {*map(place, passes)}
    return places.pop() if len(places) == 1 else None


def blame_located(place: Place, findings: Sequence[Finding], backend: str) -> Blame:
    """For a wrong result that was traced to `place`: by bisection, or for `CODEGEN` by a dispatch that fails alone."""
    verdicts = _verdicts(findings)

    def found(place: Place, reason: str, repository: str = IREE) -> Blame:
        return Blame(place, reason, repository, tuple(findings))

    if place is Place.CODEGEN:
        reason = "the code for a dispatch does not compute what its IR says"
        if verdicts[Variation.BACKEND] == {Verdict.PASSES}:
            return found(Place.BACKEND, f"{reason} on {backend}, and another backend passes")
        return found(place, reason)
    if place is not Place.LOWERING:
        return found(place, "a pass of IREE's own turns IR that is right into IR that is wrong")
    if Verdict.PASSES in verdicts[Variation.RELOWERED]:
        return found(Place.INPUT, "the pass is torch-mlir's, but the installed torch-mlir lowers the module correctly")
    return found(place, "one of its passes turns IR that is right into IR that is wrong", TORCH_MLIR)


def blame_compilation(
    failure: Failure, phase: str | None, findings: Sequence[Finding], backend: str, is_minimal: bool = True
) -> Blame:
    """`phase` is the first one that iree-compile does not get through by itself.

    A graph that is not minimal may hold a second bug, so it proves nothing that its lowering is wrong in another way.
    """
    verdicts = _verdicts(findings)
    site = failure.signature.place if failure.status is Status.CRASH else failure.failed_pass
    where = f" (in `{site}`)" if site else ""

    def found(place: Place, reason: str, repository: str | None = IREE) -> Blame:
        return Blame(place, reason, repository, tuple(findings))

    if verdicts[Variation.FRONTEND] - {Verdict.SAME}:
        return found(Place.LOWERING, f"it fails like this only after torch-mlir's backend pipeline{where}", TORCH_MLIR)
    if phase == "input":
        if any(name in where for name in _IREE_INPUT_PASSES):
            return found(Place.INPUT, f"a pass of IREE's own fails while the torch dialect is converted{where}")
        if verdicts[Variation.RELOWERED] & {*_WORKS}:
            reason = f"the conversion fails{where}, though the installed torch-mlir can lower the module by itself"
            return found(Place.INPUT, reason)
        return found(Place.LOWERING, f"it fails before the torch dialect is left{where}", TORCH_MLIR)
    compiles = any(f.verdict in _WORKS or f.is_compiled for f in findings if f.change is Variation.BACKEND)
    if is_minimal and Verdict.OTHER in verdicts[Variation.NO_IREE] and not compiles:
        reason = f"IREE fails{where} on what torch-mlir lowers it to, which is wrong without IREE too"
        return found(Place.LOWERING, reason, TORCH_MLIR)
    if phase == "stream":
        return found(Place.MIDDLE_END, f"it fails after the input is converted and before code is generated{where}")
    if Verdict.SAME in verdicts[Variation.BACKEND]:
        return found(Place.MIDDLE_END, f"it fails in a late pass that the backends share{where}")
    if phase == "executable-targets" or compiles:
        return found(Place.BACKEND, f"it fails while code is generated or linked for {backend}{where}")
    return found(Place.UNDETERMINED, f"it fails after code is generated, and no other backend takes the module{where}")


def blame_execution(
    failure: Failure, findings: Sequence[Finding], backend: str, own_op: str | None, is_minimal: bool = True
) -> Blame:
    """`own_op` names something in the module that IREE implements itself, where torch-mlir only passes it on."""
    assert failure.stage is Stage.EXECUTE
    verdicts = _verdicts(findings)
    alone, others = verdicts[Variation.NO_IREE], verdicts[Variation.BACKEND]

    def found(place: Place, reason: str, repository: str | None = IREE) -> Blame:
        return Blame(place, reason, repository, tuple(findings))

    if Verdict.PASSES in verdicts[Variation.FRONTEND]:
        return found(Place.LOWERING, "it is wrong only after torch-mlir's backend pipeline", TORCH_MLIR)
    if Verdict.SAME in alone and not own_op:
        return found(Place.LOWERING, "what torch-mlir lowers it to fails in the same way without IREE", TORCH_MLIR)
    if Verdict.OTHER in alone and not own_op:
        if failure.status is Status.CRASH and is_minimal:
            reason = "what torch-mlir lowers it to is wrong without IREE too, where it happens not to crash"
            return found(Place.LOWERING, reason, TORCH_MLIR)
        return found(Place.UNDETERMINED, "torch-mlir's lowering fails without IREE too, but in another way", None)
    # Whether a stray access kills the process is chance, so passing proves little there.
    if Verdict.PASSES in verdicts[Variation.DRIVER] and failure.status is not Status.CRASH:
        return found(Place.RUNTIME, "the same module passes on another driver")
    if Verdict.PASSES in others and Verdict.SAME not in others:
        return found(Place.BACKEND, f"it fails on {backend} and passes on another backend")
    if Verdict.PASSES in verdicts[Variation.RELOWERED] and Verdict.PASSES in alone:
        return found(Place.INPUT, "it passes when the installed torch-mlir lowers it for IREE")
    if Verdict.SAME in others and (own_op or Verdict.PASSES in alone | others):
        if own_op:
            cleared = f"{own_op} is IREE's to implement"
        else:
            cleared = "torch-mlir's lowering is right " + ("without IREE" if Verdict.PASSES in alone else "on a third")
        return found(Place.MIDDLE_END, f"two backends fail alike, and {cleared}")
    if Verdict.PASSES in alone:
        return found(Place.UNDETERMINED, "torch-mlir's lowering is right without IREE, but no other backend can run it")
    if own_op and Verdict.PASSES in verdicts[Variation.DECOMPOSED]:
        reason = f"it passes decomposed, and {own_op} is IREE's to implement, but no other backend can run it"
        return found(Place.UNDETERMINED, reason)
    return found(Place.UNDETERMINED, "no experiment tells torch-mlir's lowering from IREE", None)


def nearest_passing(findings: Sequence[Finding], edits: Sequence[str]) -> str | None:
    """Best of all is a change that leaves the computation as it is. `edits` are the reducer's that passed."""
    working = sorted((f for f in findings if f.verdict in _WORKS), key=lambda finding: finding.change.value)
    same = [finding.description for finding in working if finding.change.value <= Variation.RELOWERED.value]
    rest = [finding.description for finding in working if finding.change in (Variation.DTYPE, Variation.BACKEND)]
    return next(iter([*same, *edits, *rest]), None)


def _verdicts(findings: Sequence[Finding]) -> dict[Variation, set[Verdict]]:
    return {change: {finding.verdict for finding in findings if finding.change is change} for change in Variation}
