"""Stores one reduced case for each new failure, with its repro and its issue draft."""

import dataclasses
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from conformance.corpus.files import locked
from conformance.corpus.layout import Corpus, builtin_corpus
from conformance.corpus.selection import read_group
from conformance.corpus.store import check_suite, write_group
from conformance.engine.runner import Runner
from conformance.failures.causes import Cause, Evidence
from conformance.failures.known import KnownFailures
from conformance.failures.signatures import tensor_ops
from conformance.fuzz.recognition import SUITE, Fingerprint, Recognizer, finding_id, types_of
from conformance.iree.commands import Files
from conformance.model.case import Case, Golden, Origin, Provenance
from conformance.model.dispatch import Location
from conformance.model.target import Config
from conformance.process.shortages import Shortage
from conformance.reference.goldens import with_versions
from conformance.triage.failing_case import FailingCase
from conformance.triage.reduction import reduce_case
from conformance.triage.repro.folder import write_folder
from conformance.triage.request import CannotTry, NothingToReduce, ReductionRequest

Locate = Callable[[FailingCase], Location]  # it costs several compilations


class Verdict(NamedTuple):
    """What a failure is: the id of the finding that stands for it or, if that is empty, a known failure."""

    finding: str = ""
    cause: Cause | None = None  # of a known failure, if it has been given one


@dataclasses.dataclass
class Memo:
    """The results of work on earlier failures, so that similar ones are not located or reduced again."""

    located: dict[Fingerprint, Location] = dataclasses.field(default_factory=dict)
    reduced: dict[Fingerprint, Verdict] = dataclasses.field(default_factory=dict)  # by the unreduced fingerprint
    led_to: dict[str, Verdict] = dataclasses.field(default_factory=dict)  # findings only, by the unreduced id


class Triaged(NamedTuple):
    verdict: Verdict
    memo: Memo
    warnings: Sequence[str] = ()
    shortage: Shortage | None = None  # if one cut the reduction short


class Findings:
    def __init__(self, corpus: Corpus, builtin: KnownFailures, target: str) -> None:
        check_suite(corpus, SUITE)
        self._corpus = corpus
        self._builtin = Recognizer(builtin_corpus(), builtin, target)
        self._own = Recognizer(corpus, KnownFailures(corpus), target)

    def repro_folder(self, finding: str) -> Path:
        return self._corpus.root / "repros" / finding.partition("/")[2]

    def verdict(self, failing: FailingCase, runner: Runner, memo: Memo, locate: Locate) -> Verdict | None:
        """Returns None if the failure must be reduced first. `runner` has the failure's configuration."""
        fingerprint = Fingerprint.of(failing)
        verdict = self._recognize(fingerprint, failing, runner, memo, locate)
        return verdict or memo.reduced.get(fingerprint) or memo.led_to.get(fingerprint.finding)

    def keep(
        self,
        failing_cases: Sequence[FailingCase],
        origin: str,
        request: ReductionRequest,
        runner: Runner,
        memo: Memo,
        locate: Locate,
    ) -> Triaged:
        """Reduces the first of `failing_cases` that fails again. If none does, the last is stored unreduced.

        Reducing may show that the failure is known after all. An interrupted reduction stores its smallest case.
        """
        for failing in failing_cases:
            before = Fingerprint.of(failing)
            case, golden = _stored(before, failing, origin, request.config)
            try:
                reduction = reduce_case(case, golden, request)
                break
            except (NothingToReduce, CannotTry) as error:
                why = error
        else:
            warnings = [] if self._kept(before) else [f"kept with no repro: {why}"]
            return Triaged(Verdict(self._store(before, case, golden, {})[0]), memo, warnings)
        smallest, warnings = reduction.repro.failing, []
        fingerprint = before.reduced_to(Fingerprint.of(smallest))
        if (located := reduction.located) and not located.obstacle:
            memo.located[fingerprint._replace(share=None)] = located.location
        verdict = None if reduction.interruption else self._recognize(fingerprint, smallest, runner, memo, locate)
        if verdict is None:
            case, golden = _stored(fingerprint, smallest, origin, request.config)
            named = dataclasses.replace(reduction, case_id=case.id)
            finding, warnings = self._store(fingerprint, case, golden, named.files)
            verdict = Verdict(finding)
        memo.reduced[before] = verdict
        if verdict.finding:
            memo.led_to[before.finding] = verdict
        shortage = reduction.interruption if isinstance(reduction.interruption, Shortage) else None
        return Triaged(verdict, memo, warnings, shortage)

    def _store(self, fingerprint: Fingerprint, case: Case, golden: Golden, repro: Files) -> tuple[str, list[str]]:
        """Returns the finding's id and any warnings. A finding that another job has stored is not overwritten."""
        with locked(self._corpus.root / "repros"):
            if kept := self._kept(fingerprint):
                return kept, []
            warnings = write_folder(self.repro_folder(case.id), repro) if repro else []
            write_group(self._corpus, case.id, [(case, golden)])
        return case.id, warnings

    def _recognize(
        self, fingerprint: Fingerprint, failing: FailingCase, runner: Runner, memo: Memo, locate: Locate
    ) -> Verdict | None:
        """Locating is slow, so it is done only if the matching cause names a pass or a flag that cures it."""
        verdict = self._verdict(fingerprint, failing, memo.located.get(key := fingerprint._replace(share=None)), runner)
        needs = verdict.cause.needs if verdict and verdict.cause else None
        if key in memo.located or not (needs and (needs.guilty_pass or needs.cured_by)):
            return verdict
        memo.located[key] = locate(failing)
        return self._verdict(fingerprint, failing, memo.located[key], runner)

    def _verdict(
        self, fingerprint: Fingerprint, failing: FailingCase, location: Location | None, runner: Runner
    ) -> Verdict | None:
        evidence, kept = Evidence.of(failing.outcome.result, location, fingerprint.ops), self._kept(fingerprint)
        known = (
            (self._own.recorded(kept, str(fingerprint.signature)) if kept else None)
            or self._builtin.recognize(fingerprint, evidence, runner)
            or self._own.recognize(fingerprint, evidence, runner)
        )
        return Verdict(cause=known.cause) if known else Verdict(kept) if kept else None

    def _kept(self, fingerprint: Fingerprint) -> str | None:
        """The id of the stored finding, if there is one. Release 0.1.0 made such ids from the signature alone."""
        if self._corpus.graph_file(fingerprint.finding).exists():
            return fingerprint.finding
        earlier = finding_id(fingerprint.signature)
        cases = read_group(self._corpus, earlier) if self._corpus.graph_file(earlier).exists() else []
        return (
            earlier
            if any((tensor_ops(case), types_of(case)) == (fingerprint.ops, fingerprint.types) for case in cases)
            else None
        )


def _stored(fingerprint: Fingerprint, failing: FailingCase, origin: str, config: Config) -> tuple[Case, Golden]:
    provenance = Provenance(Origin.IMPORTED, origin, f"On {config.name}: {failing.failure.signature}")
    return Case(fingerprint.finding, failing.mlir), Golden((failing.call,), with_versions(provenance, [failing.call]))
