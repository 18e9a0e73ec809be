"""Tells whether a failure is new, and keeps one reduced case for each that is, with its repro and its draft."""

import dataclasses
import hashlib
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from conformance.corpus.additions import check_suite
from conformance.corpus.layout import Corpus, builtin_corpus
from conformance.corpus.selection import select
from conformance.corpus.store import write_group
from conformance.failures.causes import Cause
from conformance.failures.known import KnownFailures, Sighting
from conformance.failures.main_ops import without_overload
from conformance.model.case import Case
from conformance.model.dtype import DType
from conformance.model.failure import Failure
from conformance.model.golden import Golden, Origin, Provenance
from conformance.model.mismatch import Kind
from conformance.model.target import DEFAULT_TARGET, Config
from conformance.reference.answers import stamped
from conformance.triage.attempt import Attempt
from conformance.triage.reduction import reduce_case
from conformance.triage.repro.folder import write_folder
from conformance.triage.request import CannotTry, NothingToReduce, ReductionRequest

SUITE = "fuzz"

_NARROW = (DType.F16, DType.BF16)
_NAME_LENGTH = 48


class Standing(NamedTuple):
    """A failure that is not `known` has a `finding`."""

    known: bool = False
    cause: Cause | None = None
    finding: str = ""


class Findings:
    def __init__(self, corpus: Corpus, builtin: KnownFailures, target: str) -> None:
        check_suite(corpus, SUITE)
        self.warnings: list[str] = []
        self._corpus = corpus
        self._cases = {case.id: case for case in select(builtin_corpus())}
        self._sightings: dict[str, list[Sighting]] = {}
        self._causes: list[Cause] = []
        for known in builtin, KnownFailures(corpus):
            self._causes += known.catalogue.causes
            for sighting in known.all_sightings:
                if sighting.config.target in (target, DEFAULT_TARGET):
                    self._sightings.setdefault(sighting.entry.signature, []).append(sighting)

    def repro_folder(self, finding: str) -> Path:
        return self._corpus.root / "repros" / finding.partition("/")[2]

    def cause_named(self, name: str | None) -> Cause | None:
        return next((cause for cause in self._causes if cause.name == name), None)

    def standing(self, attempt: Attempt) -> Standing | None:
        """None if it is new."""
        standings = (self._standing(signature, attempt) for signature in _spellings(attempt.failure))
        return next(filter(None, standings), None)

    def _standing(self, signature: str, attempt: Attempt) -> Standing | None:
        sightings = self._sightings.get(signature, [])
        alike = [s for s in sightings if s.case not in self._cases or _is_alike(attempt, self._cases[s.case], s.cause)]
        cause = next((cause for cause in self._causes if cause.covers(signature) and not cause.is_narrowed), None)
        if alike:
            return Standing(True, next((s.cause for s in alike if s.cause and not s.cause.cases), None))
        if cause and not sightings:
            return Standing(True, cause)
        return Standing(finding=_id(signature)) if self._corpus.graph_file(_id(signature)).exists() else None

    def keep(
        self, attempts: Sequence[Attempt], origin: str, request: ReductionRequest, on_kept: Callable[[Standing], None]
    ) -> None:
        """Reduces the first of `attempts` that fails again, or else keeps the last as it is.

        Reducing may show that it is not new after all. If that is interrupted, the smallest so far is kept.
        """
        for attempt in attempts:
            case, golden = _stored(attempt, origin, request.config)
            try:
                reduction = reduce_case(case, golden, request)
                break
            except (NothingToReduce, CannotTry) as error:
                why = error
        else:
            self.warnings.append(f"kept with no repro: {why}")
            write_group(self._corpus, case.id, [(case, golden)])
            on_kept(Standing(finding=case.id))
            return
        if (standing := self.standing(reduction.repro.attempt)) is None:
            case, golden = _stored(reduction.repro.attempt, origin, request.config)
            named = dataclasses.replace(reduction, context=reduction.context._replace(case_id=case.id))
            self.warnings += write_folder(self.repro_folder(case.id), named.files)
            write_group(self._corpus, case.id, [(case, golden)])
        on_kept(standing or Standing(finding=case.id))
        if reduction.interruption:
            raise reduction.interruption


def _dtype(failure: Failure) -> DType | None:
    return failure.mismatch.type.dtype if failure.mismatch and failure.mismatch.type else None


def _spellings(failure: Failure) -> list[str]:
    """An op that is imprecise in 16 bits is far off at another size, or when another op is fused with it."""
    signature, kinds = failure.signature, (Kind.VALUE, Kind.PRECISION)
    if failure.kind not in kinds or _dtype(failure) not in _NARROW:
        return [str(signature)]
    parts = [signature.ops, *((op,) for op in signature.ops or ())]
    others = (replace(signature, symptom=kind.value, ops=ops) for ops in parts for kind in kinds)
    return [*dict.fromkeys(map(str, [signature, *others]))]


def _is_alike(attempt: Attempt, case: Case, cause: Cause | None) -> bool:
    """A wrong result that is known only in 16 bits is new in 32, and the other way round.

    So is one that lacks an op of a case which its cause names: the sum of a `fill` excuses no other sum.
    """
    if not (dtype := _dtype(attempt.failure)):
        return True
    if dtype.is_float and (dtype in _NARROW) != any(each in _NARROW for each in case.dtypes):
        return False
    ours = {without_overload(op.name) for op in attempt.candidate.program.ops}
    return not (cause and cause.cases) or ours.issuperset(map(without_overload, case.ops))


def _id(signature: str) -> str:
    """One signature has one name, so that searches which share a corpus keep it once."""
    words = "-".join(re.findall(r"[a-z0-9]+", signature.lower().replace("aten.", "")))[:_NAME_LENGTH].rstrip("-")
    return f"{SUITE}/{words}-{hashlib.sha256(signature.encode()).hexdigest()[:6]}"


def _stored(attempt: Attempt, origin: str, config: Config) -> tuple[Case, Golden]:
    case = Case(_id(str(attempt.failure.signature)), attempt.mlir)
    provenance = Provenance(Origin.IMPORTED, origin, f"On {config.name}: {attempt.failure.signature}")
    return case, Golden((attempt.call,), stamped(provenance, [attempt.call]))
