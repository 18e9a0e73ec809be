"""A specimen of the reducer's, run as a case."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from conformance.engine.outcome import Outcome
from conformance.engine.runner import Runner
from conformance.model.case import Case
from conformance.model.failure import Failure
from conformance.model.golden import Call, Golden, Origin, Provenance
from conformance.model.mismatch import Role
from conformance.triage.reduce.candidate import Candidate
from conformance.triage.reduce.problem import Clue, Specimen


class FailingCase(NamedTuple):
    """A specimen that failed."""

    specimen: Specimen
    outcome: Outcome
    failure: Failure
    # It is the stored case, which fails only as it is written: its candidate just says what it computes.
    as_given: bool = False
    parameters: Path | None = None  # of such a case

    @property
    def candidate(self) -> Candidate:
        return self.specimen.candidate

    @property
    def is_program(self) -> bool:
        """Whether its candidate's ATen ops are what was compiled. Otherwise they only say what it computes."""
        return not self.as_given and self.candidate.text is None

    @property
    def mlir(self) -> str:
        return self.specimen.fitted.mlir

    @property
    def call(self) -> Call:
        return self.specimen.call

    @property
    def clue(self) -> Clue:
        mismatch = self.failure.mismatch
        if not (mismatch and mismatch.tensor_ref and mismatch.tensor_ref.role is Role.OUTPUT):
            return Clue()
        if mismatch.tensor_ref.position >= len(self.call.outputs):
            return Clue()
        return Clue(mismatch.tensor_ref.position, mismatch.elements[0].index if mismatch.elements else None)


def as_pair(mlir: str, call: Call) -> tuple[Case, Golden]:
    return Case("repro", mlir), Golden((call,), Provenance(Origin.IMPORTED, "reduce"))


def run_specimens(runner: Runner, specimens: Sequence[Specimen]) -> list[Outcome]:
    return runner.check_all([as_pair(specimen.fitted.mlir, specimen.call) for specimen in specimens])


def if_alike(specimen: Specimen, outcome: Outcome, failure: Failure) -> FailingCase | None:
    """None unless it failed in that way."""
    return (
        FailingCase(specimen, outcome, outcome.failure)
        if outcome.failure and outcome.failure.mode == failure.mode
        else None
    )
