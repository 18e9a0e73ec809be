"""Judges results against the known failures.

A result is compared with the record of its case under the same configuration. If the case never ran there, the record
of the nearest configuration is borrowed. A failure is known if it has the recorded signature, is in the recorded
pipeline, and gets no more elements wrong than the record says.
"""

import contextlib
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, Self

import msgspec
from msgspec.structs import replace

from conformance.corpus.layout import Corpus
from conformance.failures.causes import ANY_CONFIG, Cause, Evidence
from conformance.failures.diagnosis import export_failure
from conformance.failures.known_files import known_folder, read_known_files
from conformance.failures.record import Depth, Extent, KnownFailure, wrong_extents
from conformance.failures.signatures import generalize
from conformance.model.case import Case
from conformance.model.dispatch import PIPELINES, main_paths, main_pipelines
from conformance.model.errors import InputError
from conformance.model.result import HAZARD, IN_BATCH, Change, Result, Stage, Status
from conformance.model.target import (
    DEFAULT_TARGET,
    OPT_LEVEL,
    PORTABLE_LEVEL,
    ConfigKey,
    isa_of,
    level_of,
    overridden,
    value_of,
)
from conformance.targets.configs import by_instruction_set, load_preset

_RIGHT_BY_CHANCE = 0.25  # this share of what an intermittent failure got right may be garbage that happened to fit
_CPU = ConfigKey(target=DEFAULT_TARGET, arch=PORTABLE_LEVEL)
_NO_EVIDENCE = Evidence()
_NUMBERED_ISA = re.compile(r"(gfx|sm_|x86-64-v)([0-9a-f]+)")


class _Baseline(NamedTuple):
    """The part of the record that one result is compared with."""

    config: ConfigKey  # the result's configuration as the record has it, so never with the arch `host`
    failures: list[KnownFailure]  # empty if the case is expected to pass
    borrowed_from: ConfigKey | None = None


class KnownFailures:
    def __init__(self, corpus: Corpus) -> None:
        self.files, self.record = read_known_files(known_folder(corpus))
        self.causes = [cause for file in self.files.values() for cause in file.cause]
        self._corpus = corpus
        self._covering: dict[str, list[Cause]] = {}
        self._nearest: dict[ConfigKey, list[ConfigKey]] = {}

    def judge(self, result: Result, config: ConfigKey, iree: str, compiler: str = "") -> Result:
        """Fills in `known`, `change`, `borrowed_from` and what the cause says.

        `iree` is the compiler's version, and `compiler` is its digest.
        """
        baseline = self._baseline(result.id, config)
        # If this configuration has compiled the case before, a failure to compile departs from its own record.
        has_own = result.stage is Stage.COMPILE and baseline.config in self.record.ran.get(result.id, ())
        if baseline.borrowed_from and not has_own and (baseline.failures or result.status.is_failure):
            result = replace(result, borrowed_from=baseline.borrowed_from.name)
        if not result.status.is_failure:
            if result.not_executed:
                recorded = self.record.unexecuted.get((result.id, baseline.config))
                result = replace(result, known=recorded == generalize(result.not_executed))
            return _judge_success(result, baseline, iree)
        if result.borrowed_from:
            there = "" if baseline.failures else ", where it passes"
            result = _noted(result, f"not recorded for this configuration; compared with {result.borrowed_from}{there}")
        return self._judge_failure(result, baseline, compiler)

    def failures_of(self, case_id: str, config: ConfigKey) -> list[KnownFailure]:
        """The ways in which the case is expected to fail under `config`."""
        return self._baseline(case_id, config).failures

    @property
    def all_failures(self) -> list[KnownFailure]:
        return [*map(self.with_cause, self.record.all_failures)]

    @property
    def worker_corrupting_cases(self) -> frozenset[str]:
        """The ids of the cases that may corrupt their worker even when they pass."""
        executed = (self.with_cause(each) for each in self.record.all_failures if each.stage is Stage.EXECUTE)
        return frozenset(f.case for f in executed if f.status is Status.CRASH or (f.cause and f.cause.intermittent))

    def with_cause(self, failure: KnownFailure) -> KnownFailure:
        cause = self.cause_of(failure.signature, failure.case, failure.config, Evidence(failure.paths))
        return failure._replace(cause=cause)

    def cause_of(
        self, signature: str, case_id: str, config: ConfigKey, evidence: Evidence = _NO_EVIDENCE
    ) -> Cause | None:
        """The narrowest cause of the failure. A tie goes to a cause with confirmed needs, then to one with no needs."""
        return max(
            (c for c in self._possible_causes(signature, evidence) if c.applies_to(case_id, config)),
            key=lambda cause: (cause.narrowings, cause.needs.are_confirmed(evidence), not cause.needs),
            default=None,
        )

    def cause_like(self, signature: str, case_id: str, config: ConfigKey, evidence: Evidence) -> Cause | None:
        """For a reduced failure. A cause whose pass or curing flag is confirmed fits, even if it names other cases."""
        located = Evidence(location=evidence.location)
        causes = self._possible_causes(signature, evidence)
        confirmed = (cause for cause in causes if cause.applies_under(config) and cause.needs.are_confirmed(located))
        return self.cause_of(signature, case_id, config, evidence) or next(confirmed, None)

    def new_export_errors(self, cases: Sequence[Case]) -> list[Case]:
        def is_new(case: Case) -> bool:
            recorded = (failure.signature for failure in self.record.failures.get(case.id, ()))
            return str(export_failure(case).signature) not in recorded

        return [case for case in cases if case.export_error and is_new(case)]

    def is_flaky(self, case_id: str, config: ConfigKey) -> bool:
        return any(failure.is_flaky for failure in self.failures_of(case_id, config))

    def has_executed(self, case_id: str, target: str) -> bool:
        return any(config.target == target for config in self.record.reached(case_id, Stage.EXECUTE))

    def was_recorded_with(self, compiler: str, config: ConfigKey) -> bool:
        """Whether the compiler with this digest made the record of a configuration that compiles as `config` does."""
        config = by_instruction_set(config)
        return any(other.has_code_of(config) and own == compiler for other, own in self.record.compilers.items())

    def _possible_causes(self, signature: str, evidence: Evidence) -> list[Cause]:
        if signature not in self._covering:
            self._covering[signature] = [cause for cause in self.causes if cause.covers(signature)]
        return [cause for cause in self._covering[signature] if not cause.needs.lacking(evidence)]

    def _baseline(self, case_id: str, config: ConfigKey) -> _Baseline:
        """A run that only compiled the case settles that it compiles. The next nearest run says how it executes."""
        config = by_instruction_set(config)
        if config not in self._nearest:
            self._nearest[config] = nearest_first(config, self.record.configs, self._corpus)
        ran, failures = self.record.ran.get(case_id, {}), self.record.failures.get(case_id, [])
        of_export = [self.with_cause(failure) for failure in failures if failure.config == ANY_CONFIG]
        compiles = False
        for other in filter(ran.__contains__, self._nearest[config]):
            there = [self.with_cause(failure) for failure in failures if failure.config == other]
            relevant = [failure for failure in there if failure.stage is Stage.EXECUTE or not compiles]
            if relevant or (ran[other] is Depth.EXECUTED and not there):
                is_own = other == config or (relevant and all(failure.belongs_to(config) for failure in relevant))
                return _Baseline(config, of_export + relevant, None if is_own or of_export else other)
            compiles = True
        return _Baseline(config, of_export)

    def _judge_failure(self, result: Result, baseline: _Baseline, compiler: str) -> Result:
        config, failures, borrowed_from = baseline
        evidence = Evidence.of(result)
        cause = self.cause_of(result.signature or "", result.id, config, evidence)
        if not borrowed_from and compiler and self.record.compilers.get(config) == compiler:
            # The same compiler gave the same dispatches then, so these decide the cause where the record has none.
            failures = [
                f._replace(cause=cause) if f.signature == result.signature and not f.paths else f for f in failures
            ]
        same = [f for f in failures if f.signature == result.signature]
        on_cpu = [] if config.target == DEFAULT_TARGET else self.failures_of(result.id, _CPU)
        on_cpu = [f for f in on_cpu if f.signature == result.signature and not _unmet_need(f, evidence)]
        # The emulator stops at a hazard, but hardware goes on. It may then fail as llvm-cpu does, or as the cause says.
        hazards = [f for f in failures if HAZARD.covers(f.signature)]
        if hazards and not config.emulated and result.stage is Stage.EXECUTE:
            same += on_cpu or [f for f in hazards if cause and f.cause is cause]
        if matching := same or [f for f in failures if f.is_flaky and f.cause is cause and f.stage is result.stage]:
            first = matching[0]
            if first.is_flaky:  # the elements that were wrong under any signature of its cause may be wrong again
                matching = [f for f in (*matching, *failures) if f.cause is first.cause]
            if need := _unmet_need(first, evidence):
                return explained(result, Change.CHANGED, f"recorded as {need}")
            if move := self._change_of_pipeline(first, evidence):
                if not _has_same_elements(result, first):
                    return explained(result, Change.CHANGED, move)
                result = _noted(result, f"{move}, in the very same elements")
            if worse := _newly_wrong(result, config, matching):
                return explained(result, Change.CHANGED, worse, first.cause, first.summary)
            note = None if same else f"listed under '{first.signature}', which has the same cause"
            return explained(result, None, note, first.cause, first.summary)
        if failures:
            where = f" on {result.borrowed_from}" if result.borrowed_from else ""
            return explained(result, Change.CHANGED, f"was '{failures[0].signature}'{where}")
        if on_cpu:
            note = f"shared with {DEFAULT_TARGET}, where it is a known failure"
            return explained(result, Change.NEW, note, on_cpu[0].cause, on_cpu[0].summary)
        return explained(result, Change.NEW)

    def _change_of_pipeline(self, failure: KnownFailure, evidence: Evidence) -> str | None:
        """Describes a failure that has left its recorded pipelines, and may therefore be another bug.

        An upgrade moves many cases to other pipelines. A move is not reported if a CPU and a GPU share the bug, if the
        bug is recorded in the new pipeline too, if its cause says where it is, or if the pipeline may just be renamed.
        """
        before, now = main_pipelines(failure.paths), main_pipelines(evidence.paths)
        if not (before and now and set(before).isdisjoint(now)):
            return None
        if failure.cause and (failure.cause.needs.names_a_dispatch or failure.cause.needs.guilty_pass):
            return None
        if any(path.pipeline not in PIPELINES for path in (*main_paths(failure.paths), *main_paths(evidence.paths))):
            return None
        recorded = map(self.with_cause, self.record.failures[failure.case])
        alike = [f for f in recorded if f.signature == failure.signature and f.cause is failure.cause]
        is_shared = len({f.config.target == DEFAULT_TARGET for f in alike}) > 1
        if is_shared or any(set(now).intersection(main_pipelines(f.paths)) for f in alike):
            return None
        return f"recorded as failing in {', '.join(before)}, and now fails in {', '.join(now)}"


class ExpectedFailures(msgspec.Struct, frozen=True):
    """The known failures of one run's cases under one configuration. The default value expects no failure.

    A run plans its work with them, for example to keep a case out of a batch. They never replace a case's result.
    """

    config: ConfigKey = ANY_CONFIG
    failures: Mapping[str, Sequence[KnownFailure]] = {}  # by case
    compilers: Mapping[ConfigKey, str] = {}

    @classmethod
    def of(cls, known: KnownFailures, config: ConfigKey, cases: Iterable[Case]) -> Self:
        found = {case.id: known.failures_of(case.id, config) for case in cases if not case.export_error}
        return cls(by_instruction_set(config), {id: each for id, each in found.items() if each}, known.record.compilers)

    def rejection(self, case: Case) -> Status | None:
        """The status with which the case is expected to fail to compile."""
        return next((failure.status for failure in self._at(Stage.COMPILE, case)), None)

    def hangs(self, case: Case) -> bool:
        """Whether the compiler is expected to time out. A borrowed timeout does not count: this arch may be quicker."""
        return {f.status for f in self._at(Stage.COMPILE, case) if f.belongs_to(self.config)} == {Status.TIMEOUT}

    def hangs_with(self, compiler: str, case: Case) -> bool:
        """Whether the compiler with this digest timed out on this very case.

        `KnownFailures.was_recorded_with` is not enough for that, since another compiler may have recorded the timeout.
        """
        own = (failure.config for failure in self._at(Stage.COMPILE, case) if failure.belongs_to(self.config))
        return self.hangs(case) and compiler in map(self.compilers.get, own)

    def fails_when_executed(self, case: Case) -> bool:
        return bool(self._at(Stage.EXECUTE, case))

    def is_recorded(self, result: Result) -> bool:
        evidence = Evidence.of(result)
        same = [
            failure
            for failure in self.failures.get(result.id, ())
            if failure.signature == result.signature
            and not _unmet_need(failure, evidence)
            and main_pipelines(failure.paths) in ((), main_pipelines(evidence.paths))
        ]
        return bool(same) and not _newly_wrong(result, self.config, same)

    def _at(self, stage: Stage, case: Case) -> list[KnownFailure]:
        return [failure for failure in self.failures.get(case.id, ()) if failure.stage is stage]


def explained(
    result: Result, change: Change | None, note: str | None = None, cause: Cause | None = None, summary: str = ""
) -> Result:
    """Gives a failure its judgement and what its cause says. With no `change`, the failure is known."""
    reason = (cause and cause.reason) or summary or None
    name, upstream = (cause.name, cause.upstream or None) if cause else (None, None)
    return _noted(result, note, known=change is None, change=change, cause=name, reason=reason, upstream=upstream)


def _noted(result: Result, note: str | None, **fields: object) -> Result:
    return replace(result, notes=(*result.notes, note) if note else result.notes, **fields)


def _judge_success(result: Result, baseline: _Baseline, iree: str) -> Result:
    """A known failure counts as fixed only if nothing else can explain why it did not appear."""
    config, failures, _ = baseline
    if not failures:
        return result
    first = max(failures, key=lambda f: (f.is_flaky, f.was_retried(config, result.status), f.iree == iree))
    if first.is_flaky:
        excuse = "it is intermittent" if first.cause and first.cause.intermittent else "it depends on the host"
    elif first.signature.endswith(IN_BATCH):
        excuse = "it needs other functions in its module"
    elif result.status is Status.COMPILED and first.stage is Stage.EXECUTE:
        excuse = "the case was only compiled"
    elif first.config != ANY_CONFIG and not (first.was_retried(config, result.status) and first.iree == iree):
        excuse = f"it was recorded for {first.config.name} with IREE {first.iree or 'of any version'}"
    else:
        verb = "passes" if result.status is Status.PASS else "compiles"
        return _noted(result, f"{verb}, but is listed under '{first.signature}'", change=Change.FIXED)
    return _noted(result, f"'{first.signature}' did not appear; {excuse}", change=Change.ABSENT)


def _unmet_need(failure: KnownFailure, evidence: Evidence) -> str | None:
    """Says why the cause of the recorded failure can't be the cause of the failure that gave `evidence`."""
    if failure.cause and (need := failure.cause.needs.lacking(evidence)):
        return f"{failure.cause.name}, which needs {need}; it has {'; '.join(map(str, main_paths(evidence.paths)))}"
    return None


def _has_same_elements(result: Result, failure: KnownFailure) -> bool:
    """Two bugs are unlikely to get the same elements wrong, unless those are most of the tensor."""
    parts = result.mismatch.parts if result.mismatch else ()
    is_partial = any(0 < 2 * Extent.of(part).size <= part.size for part in parts)
    return is_partial and failure.wrong == {part.tensor: str(Extent.of(part)) for part in parts}


def _newly_wrong(result: Result, config: ConfigKey, failures: Sequence[KnownFailure]) -> str | None:
    """Describes wrong elements that the record has as right. Where rounding may differ, only gross errors count."""
    recorded = [failure for failure in failures if failure.wrong is not None]
    if not (recorded and result.mismatch):
        return None
    extents = wrong_extents(recorded)
    is_repeatable = all(failure.config == config and not failure.is_flaky for failure in recorded)
    is_exact = is_repeatable and not any(extent.is_rough for extent in extents.values())
    leeway = _RIGHT_BY_CHANCE if any(f.is_flaky and f.cause and f.cause.intermittent for f in recorded) else 0
    for part in result.mismatch.parts:
        new = Extent(part.wrong if is_exact else part.far_off) - extents[part.tensor]
        if new.size > leeway * max(part.size - extents[part.tensor].size, 0):
            start, stop = new.spans[0]
            return f"worse than recorded: {part.tensor} was right in its elements {start}:{stop}"
    return None


def nearest_first(config: ConfigKey, recorded: Iterable[ConfigKey], corpus: Corpus) -> list[ConfigKey]:
    """Sorts the recorded configurations that have the target of `config` by how near they are to `config`."""
    isa, family, number = _isa_of(config)
    flags, level = _flags_of(config, corpus)

    def distance(other: ConfigKey) -> tuple[object, ...]:
        """The difference that matters most comes first."""
        other_isa, other_family, other_number = _isa_of(other)
        other_flags, other_level = _flags_of(other, corpus)
        return (
            other.frontend != config.frontend,
            other_isa != isa,
            other_family != family,
            abs(other_level - level),
            len(other_flags ^ flags),
            other.preset != config.preset,
            other.flags != config.flags,
            abs(other_number - number),
            other.arch != config.arch,
            other.arch != other_isa,  # an arch comes before one of its cards
            other.guard != config.guard,
            other.emulated != config.emulated,
            other,
        )

    return sorted((other for other in recorded if other.target == config.target), key=distance)


def _isa_of(config: ConfigKey) -> tuple[str, tuple[str, int], int]:
    """The instruction set, its family and its number. The count of digits tells CDNA (gfx9xx) from RDNA (gfx1xxx)."""
    isa = level_of(isa_of(config.arch))
    found = _NUMBERED_ISA.fullmatch(isa)
    return (isa, (found[1], len(found[2])), int(found[2], 16)) if found else (isa, ("", 0), 0)


def _flags_of(config: ConfigKey, corpus: Corpus) -> tuple[set[str], int]:
    """The flags of the preset and of the user, and the optimization level that they give. IREE's default is O0."""
    flags = config.flags
    if config.preset:
        with contextlib.suppress(InputError):  # a recorded preset may have been deleted since, or be absent from a pack
            preset = load_preset(config.preset, corpus)
            flags = overridden(preset.flags_for(config.target, config.arch, isa_of(config.arch)), flags)
    return set(flags), {"O1": 1, "O2": 2, "O3": 3}.get(value_of(flags, OPT_LEVEL) or "", 0)
