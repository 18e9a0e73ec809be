"""Keeps one reduced case for each failure that is new, with its repro and its draft."""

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
from conformance.fuzz.forms import SUITE, Form, finding_id, types_of
from conformance.fuzz.recognition import Recognizer
from conformance.iree.commands import Files
from conformance.model.case import Case
from conformance.model.failure import Location
from conformance.model.golden import Golden, Origin, Provenance
from conformance.model.target import Config
from conformance.process.shortages import Shortage
from conformance.reference.goldens import with_versions
from conformance.triage.failing_case import FailingCase
from conformance.triage.reduction import reduce_case
from conformance.triage.repro.folder import write_folder
from conformance.triage.request import CannotTry, NothingToReduce, ReductionRequest

Locate = Callable[[FailingCase], Location]  # it costs several compilations


class Verdict(NamedTuple):
    """On a failure: it is a known one, or else a `finding` stands for it."""

    finding: str = ""
    cause: Cause | None = None  # of a known one


@dataclasses.dataclass
class Memo:
    """What was learnt from earlier failures, which spares a like one the work. It goes from job to job."""

    located: dict[Form, Location] = dataclasses.field(default_factory=dict)
    reduced: dict[Form, Verdict] = dataclasses.field(default_factory=dict)  # where reducing each form led
    led_to: dict[str, Verdict] = dataclasses.field(default_factory=dict)  # for findings, by `Form.finding` before that


class Ruling(NamedTuple):
    verdict: Verdict
    memo: Memo
    warnings: Sequence[str] = ()
    shortage: Shortage | None = None  # that cut the reduction short


class Findings:
    def __init__(self, corpus: Corpus, builtin: KnownFailures, target: str) -> None:
        check_suite(corpus, SUITE)
        self._corpus = corpus
        self._builtin = Recognizer(builtin_corpus(), builtin, target)
        self._own = Recognizer(corpus, KnownFailures(corpus), target)

    def repro_folder(self, finding: str) -> Path:
        return self._corpus.root / "repros" / finding.partition("/")[2]

    def verdict(self, failing: FailingCase, bench: Runner, memo: Memo, locate: Locate) -> Verdict | None:
        """None if the failure has to be reduced. `bench` has its configuration."""
        form = Form.of(failing)
        verdict = self._recognize(form, failing, bench, memo, locate)
        return verdict or memo.reduced.get(form) or memo.led_to.get(form.finding)

    def keep(
        self,
        failing_cases: Sequence[FailingCase],
        origin: str,
        request: ReductionRequest,
        bench: Runner,
        memo: Memo,
        locate: Locate,
    ) -> Ruling:
        """Reduces the first of `failing_cases` that fails again, or else keeps the last as it is.

        Reducing may show that it is not new after all. If that is interrupted, the smallest so far is kept.
        """
        for failing in failing_cases:
            before = Form.of(failing)
            case, golden = _stored(before, failing, origin, request.config)
            try:
                reduction = reduce_case(case, golden, request)
                break
            except (NothingToReduce, CannotTry) as error:
                why = error
        else:
            warnings = [] if self._kept(before) else [f"kept with no repro: {why}"]
            return Ruling(Verdict(self._store(before, case, golden, {})[0]), memo, warnings)
        smallest, warnings = reduction.repro.failing, []
        form = before.reduced_to(Form.of(smallest))
        if (located := reduction.located) and not located.obstacle:
            memo.located[form._replace(share=None)] = located.location
        verdict = None if reduction.interruption else self._recognize(form, smallest, bench, memo, locate)
        if verdict is None:
            case, golden = _stored(form, smallest, origin, request.config)
            named = dataclasses.replace(reduction, case_id=case.id)
            finding, warnings = self._store(form, case, golden, named.files)
            verdict = Verdict(finding)
        memo.reduced[before] = verdict
        if verdict.finding:
            memo.led_to[before.finding] = verdict
        shortage = reduction.interruption if isinstance(reduction.interruption, Shortage) else None
        return Ruling(verdict, memo, warnings, shortage)

    def _store(self, form: Form, case: Case, golden: Golden, repro: Files) -> tuple[str, list[str]]:
        """The finding's id, and warnings. Another job or search may have got there first, and is not overwritten."""
        with locked(self._corpus.root / "repros"):
            if kept := self._kept(form):
                return kept, []
            warnings = write_folder(self.repro_folder(case.id), repro) if repro else []
            write_group(self._corpus, case.id, [(case, golden)])
        return case.id, warnings

    def _recognize(self, form: Form, failing: FailingCase, bench: Runner, memo: Memo, locate: Locate) -> Verdict | None:
        """The fault is located only if a cause needs a pass or a cure."""
        verdict = self._verdict(form, failing, memo.located.get(key := form._replace(share=None)), bench)
        needs = verdict.cause.needs if verdict and verdict.cause else None
        if key in memo.located or not (needs and (needs.guilty_pass or needs.cured_by)):
            return verdict
        memo.located[key] = locate(failing)
        return self._verdict(form, failing, memo.located[key], bench)

    def _verdict(self, form: Form, failing: FailingCase, location: Location | None, bench: Runner) -> Verdict | None:
        evidence, kept = Evidence.of(failing.outcome.result, location, form.ops), self._kept(form)
        known = (
            (self._own.recorded(kept, str(form.signature)) if kept else None)
            or self._builtin.recognize(form, evidence, bench)
            or self._own.recognize(form, evidence, bench)
        )
        return Verdict(cause=known.cause) if known else Verdict(kept) if kept else None

    def _kept(self, form: Form) -> str | None:
        """Release 0.1.0 named a finding after its signature alone."""
        if self._corpus.graph_file(form.finding).exists():
            return form.finding
        earlier = finding_id(form.signature)
        cases = read_group(self._corpus, earlier) if self._corpus.graph_file(earlier).exists() else []
        return earlier if any((tensor_ops(case), types_of(case)) == (form.ops, form.types) for case in cases) else None


def _stored(form: Form, failing: FailingCase, origin: str, config: Config) -> tuple[Case, Golden]:
    provenance = Provenance(Origin.IMPORTED, origin, f"On {config.name}: {failing.failure.signature}")
    return Case(form.finding, failing.mlir), Golden((failing.call,), with_versions(provenance, [failing.call]))
