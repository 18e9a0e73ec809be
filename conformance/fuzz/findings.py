"""Keeps one reduced case for each failure that is new, with its repro and its draft."""

import dataclasses
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from conformance.corpus.additions import check_suite
from conformance.corpus.layout import Corpus, builtin_corpus
from conformance.corpus.selection import read_group
from conformance.corpus.store import write_group
from conformance.engine.runner import Runner
from conformance.failures.causes import Cause
from conformance.failures.known import KnownFailures
from conformance.failures.main_ops import tensor_ops
from conformance.failures.needs import Evidence
from conformance.fuzz.forms import SUITE, Form, finding_id, types_of
from conformance.fuzz.recognition import Recognizer
from conformance.model.case import Case
from conformance.model.golden import Golden, Origin, Provenance
from conformance.model.location import Location
from conformance.model.target import Config
from conformance.reference.answers import stamped
from conformance.triage.attempt import Attempt
from conformance.triage.reduction import reduce_case
from conformance.triage.repro.folder import write_folder
from conformance.triage.request import CannotTry, NothingToReduce, ReductionRequest


class Verdict(NamedTuple):
    """On a failure: it is a known one, or else a `finding` stands for it."""

    finding: str = ""
    cause: Cause | None = None  # of a known one


class Findings:
    def __init__(self, corpus: Corpus, builtin: KnownFailures, target: str) -> None:
        check_suite(corpus, SUITE)
        self.warnings: list[str] = []
        self._corpus = corpus
        self._builtin = Recognizer(builtin_corpus(), builtin, target)
        self._own = Recognizer(corpus, KnownFailures(corpus), target)
        self._located: dict[Form, Location] = {}
        self._reduced: dict[Form, Verdict] = {}  # where reducing each form led
        self._led_to: dict[str, Verdict] = {}  # the same for findings, by the name of the form before it was reduced

    def repro_folder(self, finding: str) -> Path:
        return self._corpus.root / "repros" / finding.partition("/")[2]

    def verdict(self, attempt: Attempt, bench: Runner, locate: Callable[[], Location] = Location) -> Verdict | None:
        """None if the failure has to be reduced. `bench` has its configuration.

        `locate` costs several compilations, and is called only if a cause needs a pass or a cure.
        """
        form = Form.of(attempt)
        verdict = self._verdict(form, attempt, None, bench)
        if verdict and verdict.cause and (verdict.cause.needs.guilty_pass or verdict.cause.needs.cured_by):
            if (key := form._replace(share=None)) not in self._located:
                self._located[key] = locate()
            verdict = self._verdict(form, attempt, self._located[key], bench)
        return verdict or self._reduced.get(form) or self._led_to.get(form.finding)

    def keep(
        self,
        attempts: Sequence[Attempt],
        origin: str,
        request: ReductionRequest,
        bench: Runner,
        on_verdict: Callable[[Verdict], None],
    ) -> None:
        """Reduces the first of `attempts` that fails again, or else keeps the last as it is.

        Reducing may show that it is not new after all. If that is interrupted, the smallest so far is kept.
        """
        for attempt in attempts:
            before = Form.of(attempt)
            case, golden = _stored(before, attempt, origin, request.config)
            try:
                reduction = reduce_case(case, golden, request)
                break
            except (NothingToReduce, CannotTry) as error:
                why = error
        else:
            if not (kept := self._kept(before)):
                self.warnings.append(f"kept with no repro: {why}")
                write_group(self._corpus, case.id, [(case, golden)])
            on_verdict(Verdict(kept or case.id))
            return
        smallest = reduction.repro.attempt
        form = before.reduced_to(Form.of(smallest))
        if (verdict := self._verdict(form, smallest, reduction.location, bench)) is None:
            case, golden = _stored(form, smallest, origin, request.config)
            named = dataclasses.replace(reduction, context=reduction.context._replace(case_id=case.id))
            self.warnings += write_folder(self.repro_folder(case.id), named.files)
            write_group(self._corpus, case.id, [(case, golden)])
            verdict = Verdict(case.id)
        self._reduced[before] = verdict
        if verdict.finding:
            self._led_to[before.finding] = verdict
        on_verdict(verdict)
        if reduction.interruption:
            raise reduction.interruption

    def _verdict(self, form: Form, attempt: Attempt, location: Location | None, bench: Runner) -> Verdict | None:
        evidence, kept = Evidence.of(attempt.outcome.result, location, form.ops), self._kept(form)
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


def _stored(form: Form, attempt: Attempt, origin: str, config: Config) -> tuple[Case, Golden]:
    provenance = Provenance(Origin.IMPORTED, origin, f"On {config.name}: {attempt.failure.signature}")
    return Case(form.finding, attempt.mlir), Golden((attempt.call,), stamped(provenance, [attempt.call]))
