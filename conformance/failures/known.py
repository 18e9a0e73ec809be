"""Holds results against the known failures."""

import contextlib
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, Self

import msgspec

from conformance.corpus.layout import Corpus
from conformance.failures.causes import Cause, Evidence
from conformance.failures.diagnosis import export_failure
from conformance.failures.known_files import known_folder, read_known_files
from conformance.failures.record import ANY_CONFIG, Depth, Entry, Extent, Recorded, Wrong
from conformance.failures.signatures import generalize
from conformance.model.case import Case
from conformance.model.dispatch import PIPELINES, CodePath, main_paths, main_pipelines
from conformance.model.errors import InputError
from conformance.model.failure import HAZARD, IN_BATCH
from conformance.model.flags import OPT_LEVEL, overridden, value_of
from conformance.model.result import Change, Result, Stage, Status
from conformance.model.target import DEFAULT_TARGET, PORTABLE_LEVEL, ConfigKey, isa_of, level_of
from conformance.targets.archs import by_instruction_set
from conformance.targets.configs import load_preset

_CHANCE = 0.25  # of what an intermittent failure got right, this much may have been garbage that happened to fit
_CPU = ConfigKey(target=DEFAULT_TARGET, arch=PORTABLE_LEVEL)
_NO_EVIDENCE = Evidence()


class KnownFailure(NamedTuple):
    """A recorded failure, with its cause."""

    case: str
    config: ConfigKey
    entry: Entry
    iree: str = ""
    wrong: Wrong | None = None
    paths: tuple[CodePath, ...] = ()
    cause: Cause | None = None

    @property
    def is_flaky(self) -> bool:
        """It may pass, or have another signature of its cause. The emulator executes alike everywhere, every time."""
        if self.cause is None or (self.entry.stage is Stage.EXECUTE and self.config.emulated):
            return False
        return self.cause.host_dependent or self.cause.intermittent

    def belongs_to(self, config: ConfigKey) -> bool:
        """Whether `config` takes the same steps, up to the one that failed."""
        if self.entry.stage is Stage.EXECUTE:
            return self.config == config
        return self.config == ANY_CONFIG or self.config.has_code_of(config)

    def is_tried_by(self, result: Result, config: ConfigKey) -> bool:
        """Whether that result comes of the same steps, up to the one that failed."""
        return self.belongs_to(config) and not (self.entry.stage is Stage.EXECUTE and result.status is Status.COMPILED)


class Expectation(NamedTuple):
    """What the record leads one to expect of a case under a configuration."""

    config: ConfigKey  # as the record has it, so never with the arch `host`
    sightings: list[KnownFailure]  # none if the case is expected to pass
    lender: ConfigKey | None = None  # the configuration that stands in, if the case has no result under its own


class KnownFailures:
    def __init__(self, corpus: Corpus) -> None:
        self.catalogue = read_known_files(known_folder(corpus))
        self._corpus, self._record = corpus, self.catalogue.record
        self._covering: dict[str, list[Cause]] = {}
        self._nearest: dict[ConfigKey, list[ConfigKey]] = {}

    @property
    def all_failures(self) -> list[KnownFailure]:
        return [*map(self.sighting, self._record.all_failures)]

    @property
    def vandals(self) -> frozenset[str]:
        """The cases that may damage their worker even when they pass."""
        executed = (self.sighting(f) for f in self._record.all_failures if f.entry.stage is Stage.EXECUTE)
        return frozenset(
            sighting.case
            for sighting in executed
            if sighting.entry.status is Status.CRASH or (sighting.cause and sighting.cause.intermittent)
        )

    def cause_of(
        self, signature: str, case_id: str, config: ConfigKey, evidence: Evidence = _NO_EVIDENCE
    ) -> Cause | None:
        """The narrowest that covers the failure. Of equals, one whose needs are seen to be met, then one with none."""
        return max(
            (c for c in self._possible_causes(signature, evidence) if c.applies_to(case_id, config)),
            key=lambda cause: (cause.narrowings, cause.needs.are_confirmed(evidence), not cause.needs),
            default=None,
        )

    def cause_like(self, signature: str, case_id: str, config: ConfigKey, evidence: Evidence) -> Cause | None:
        """For a reduced failure, which may be of any case. The pass or a cure then stands in for a cause's `cases`."""
        located = Evidence(location=evidence.location)
        confirmed = (
            cause
            for cause in self._possible_causes(signature, evidence)
            if cause.applies_under(config) and cause.needs.are_confirmed(located)
        )
        return self.cause_of(signature, case_id, config, evidence) or next(confirmed, None)

    def _possible_causes(self, signature: str, evidence: Evidence) -> list[Cause]:
        if signature not in self._covering:
            self._covering[signature] = [cause for cause in self.catalogue.causes if cause.covers(signature)]
        return [cause for cause in self._covering[signature] if not cause.needs.lacking(evidence)]

    def sighting(self, failure: Recorded) -> KnownFailure:
        cause = self.cause_of(failure.entry.signature, failure.case, failure.config, Evidence(failure.paths))
        return KnownFailure(*failure, cause)

    def failures_of(self, case_id: str, config: ConfigKey) -> list[KnownFailure]:
        return self.expectation(case_id, config).sightings

    def new_export_errors(self, cases: Sequence[Case]) -> list[Case]:
        def is_new(case: Case) -> bool:
            recorded = (failure.entry.signature for failure in self._record.failures.get(case.id, ()))
            return str(export_failure(case).signature) not in recorded

        return [case for case in cases if case.export_error and is_new(case)]

    def is_flaky(self, case_id: str, config: ConfigKey) -> bool:
        """Whether the case is known to have another verdict now and then."""
        return any(sighting.is_flaky for sighting in self.failures_of(case_id, config))

    def has_executed(self, case_id: str, target: str) -> bool:
        ran = self._record.ran.get(case_id, {})
        return any(config.target == target and depth is Depth.EXECUTED for config, depth in ran.items())

    def was_recorded_with(self, compiler: str, config: ConfigKey) -> bool:
        """`compiler` is a digest."""
        config = by_instruction_set(config)
        return any(other.has_code_of(config) and own == compiler for other, own in self._record.compilers.items())

    def expectation(self, case_id: str, config: ConfigKey) -> Expectation:
        """The result of the case under `config` or, if it has none, under the nearest configuration that has one.

        A run that only compiled the case settles that the case compiles, and leaves its execution to the next nearest.
        """
        config = by_instruction_set(config)
        if config not in self._nearest:
            self._nearest[config] = nearest_first(config, self._record.configs, self._corpus)
        ran, failures = self._record.ran.get(case_id, {}), self._record.failures.get(case_id, [])
        of_export = [self.sighting(failure) for failure in failures if failure.config == ANY_CONFIG]
        compiles = False
        for other in filter(ran.__contains__, self._nearest[config]):
            there = [self.sighting(failure) for failure in failures if failure.config == other]
            relevant = [s for s in there if s.entry.stage is Stage.EXECUTE or not compiles]
            if relevant or (ran[other] is Depth.EXECUTED and not there):
                is_own = other == config or (relevant and all(s.belongs_to(config) for s in relevant))
                return Expectation(config, of_export + relevant, None if is_own or of_export else other)
            compiles = True
        return Expectation(config, of_export)

    def judge(self, result: Result, config: ConfigKey, iree: str, compiler: str = "") -> Result:
        """Fills in `known`, `change`, `borrowed_from` and what the cause says.

        `iree` is the compiler's version, and `compiler` its digest.
        """
        expected = self.expectation(result.id, config)
        # If this configuration has compiled the case before, a failure to compile departs from its own record.
        has_own = result.stage is Stage.COMPILE and expected.config in self._record.ran.get(result.id, ())
        if expected.lender and not has_own and (expected.sightings or result.status.is_failure):
            result = msgspec.structs.replace(result, borrowed_from=expected.lender.name)
        if result.not_executed and not result.status.is_failure:
            recorded = self._record.unexecuted.get((result.id, expected.config))
            result = msgspec.structs.replace(result, known=recorded == generalize(result.not_executed))
        if not result.status.is_failure:
            return _judge_success(result, expected, iree)
        if result.borrowed_from:
            there = "" if expected.sightings else ", where it passes"
            result = _noted(result, f"not recorded for this configuration; compared with {result.borrowed_from}{there}")
        return self._judge_failure(result, expected, compiler)

    def _judge_failure(self, result: Result, expected: Expectation, compiler: str) -> Result:
        config, sightings, lender = expected
        evidence = Evidence.of(result)
        cause = self.cause_of(result.signature or "", result.id, config, evidence)
        if not lender and compiler and self._record.compilers.get(config) == compiler:
            # The compiler that made the record gave the case these very dispatches, so they say what the cause is.
            undescribed = [s for s in sightings if s.entry.signature == result.signature and not s.paths]
            sightings = [s._replace(cause=cause) if s in undescribed else s for s in sightings]
        same = [s for s in sightings if s.entry.signature == result.signature]
        on_cpu = [] if config.target == DEFAULT_TARGET else self.failures_of(result.id, _CPU)
        on_cpu = [s for s in on_cpu if s.entry.signature == result.signature and not lacking(s, evidence)]
        # Hardware does not stop at a hazard, and shows what comes of it: what llvm-cpu shows, or its cause lists.
        hazards = [s for s in sightings if HAZARD.covers(s.entry.signature)]
        if hazards and not config.emulated and result.stage is Stage.EXECUTE:
            same += on_cpu or [s for s in hazards if cause and s.cause is cause]
        akin = [s for s in sightings if s.is_flaky and s.cause is cause and s.entry.stage is result.stage]
        if matching := same or akin:
            first = matching[0]
            if first.is_flaky:  # what it got wrong under any signature of its cause, it may get wrong again
                matching = [s for s in (*matching, *sightings) if s.cause is first.cause]
            if need := lacking(first, evidence):
                return explained(result, f"recorded as {need}", None, None, Change.CHANGED)
            if move := self._move(first, evidence):
                if not _has_same_elements(result, first):
                    return explained(result, move, None, None, Change.CHANGED)
                result = _noted(result, f"{move}, in the very same elements")
            if worse := newly_wrong(result, config, matching):
                return explained(result, worse, first.cause, first.entry, Change.CHANGED)
            note = None if same else f"listed under '{first.entry.signature}', which has the same cause"
            return explained(result, note, first.cause, first.entry, None)
        if sightings:
            where = f" on {result.borrowed_from}" if result.borrowed_from else ""
            return explained(result, f"was '{sightings[0].entry.signature}'{where}", None, None, Change.CHANGED)
        if on_cpu:
            note = f"shared with {DEFAULT_TARGET}, where it is a known failure"
            return explained(result, note, on_cpu[0].cause, on_cpu[0].entry, Change.NEW)
        return explained(result, None, None, None, Change.NEW)

    def _move(self, sighting: KnownFailure, evidence: Evidence) -> str | None:
        """In words, if the failure has left the pipelines of its record, and may therefore be another bug.

        An upgrade moves many cases. That is no news for a bug which a CPU and a GPU share, which is recorded in the
        new pipeline too, or whose cause says where it is. Nor is a pipeline that may just have a new name.
        """
        before, now = main_pipelines(sighting.paths), main_pipelines(evidence.paths)
        if not (before and now and set(before).isdisjoint(now)):
            return None
        if sighting.cause and (sighting.cause.needs.names_a_dispatch or sighting.cause.needs.guilty_pass):
            return None
        if any(path.pipeline not in PIPELINES for path in (*main_paths(sighting.paths), *main_paths(evidence.paths))):
            return None
        recorded = map(self.sighting, self._record.failures[sighting.case])
        alike = [s for s in recorded if s.entry.signature == sighting.entry.signature and s.cause is sighting.cause]
        is_shared = len({s.config.target == DEFAULT_TARGET for s in alike}) > 1
        if is_shared or any(set(now).intersection(main_pipelines(s.paths)) for s in alike):
            return None
        return f"recorded as failing in {', '.join(before)}, and now fails in {', '.join(now)}"


def lacking(sighting: KnownFailure, evidence: Evidence) -> str | None:
    """In words, why the cause of a recorded failure can't be that of this one."""
    if sighting.cause and (need := sighting.cause.needs.lacking(evidence)):
        return f"{sighting.cause.name}, which needs {need}; it has {'; '.join(map(str, main_paths(evidence.paths)))}"
    return None


def _has_same_elements(result: Result, sighting: KnownFailure) -> bool:
    """Two bugs hardly spoil the same part of a tensor, unless that is most of it."""
    parts = result.mismatch.parts if result.mismatch else ()
    is_partial = any(0 < 2 * Extent.of(part).size <= part.size for part in parts)
    return is_partial and sighting.wrong == {part.tensor: str(Extent.of(part)) for part in parts}


def _judge_success(result: Result, expected: Expectation, iree: str) -> Result:
    if not expected.sightings:
        return result
    first = max(expected.sightings, key=lambda s: (s.is_flaky, s.is_tried_by(result, expected.config), s.iree == iree))
    if first.is_flaky:
        excuse = "it is intermittent" if first.cause and first.cause.intermittent else "it depends on the host"
    elif first.entry.signature.endswith(IN_BATCH):
        excuse = "it needs other functions in its module"
    elif result.status is Status.COMPILED and first.entry.stage is Stage.EXECUTE:
        excuse = "the case was only compiled"
    elif first.config != ANY_CONFIG and not (first.is_tried_by(result, expected.config) and first.iree == iree):
        excuse = f"it was recorded for {first.config.name} with IREE {first.iree or 'of any version'}"
    else:
        verb = "passes" if result.status is Status.PASS else "compiles"
        return _noted(result, f"{verb}, but is listed under '{first.entry.signature}'", change=Change.FIXED)
    return _noted(result, f"'{first.entry.signature}' did not appear; {excuse}", change=Change.ABSENT)


def newly_wrong(result: Result, config: ConfigKey, sightings: Sequence[KnownFailure]) -> str | None:
    """Where rounding may differ from the record's, an element that is only imprecise is no news."""
    recorded = [sighting for sighting in sightings if sighting.wrong is not None]
    if not (recorded and result.mismatch):
        return None
    extents: dict[str, Extent] = {}
    for sighting in recorded:
        for tensor, text in (sighting.wrong or {}).items():
            extents[tensor] = extents.get(tensor, Extent()) | Extent.parse(text)
    is_alike = all(sighting.config == config and not sighting.is_flaky for sighting in recorded)
    is_exact = is_alike and not any(extent.is_rough for extent in extents.values())
    leeway = _CHANCE if any(s.is_flaky and s.cause and s.cause.intermittent for s in recorded) else 0
    for part in result.mismatch.parts:
        extent = extents.get(part.tensor, Extent())
        news = Extent(part.wrong if is_exact else part.far_off) - extent
        if news.size > leeway * max(part.size - extent.size, 0):
            start, stop = news.spans[0]
            return f"worse than recorded: {part.tensor} was right in its elements {start}:{stop}"
    return None


def explained(
    result: Result, note: str | None, cause: Cause | None, entry: Entry | None, change: Change | None
) -> Result:
    reason = (cause and cause.reason) or (entry and entry.summary) or None
    name, upstream = (cause.name, cause.upstream or None) if cause else (None, None)
    return _noted(result, note, known=change is None, change=change, cause=name, reason=reason, upstream=upstream)


def _noted(result: Result, note: str | None, **fields: object) -> Result:
    return msgspec.structs.replace(result, notes=(*result.notes, note) if note else result.notes, **fields)


# JOINED expected_failures.py
# What the known failures lead one to expect of a run. It is used to plan the work, and never in place of it.


class ExpectedFailures:
    """For one configuration. Without arguments it expects nothing."""

    def __init__(
        self,
        config: ConfigKey = ANY_CONFIG,
        sightings: Mapping[str, Sequence[KnownFailure]] | None = None,
        compilers: Mapping[ConfigKey, str] | None = None,
    ) -> None:
        self._config, self._sightings, self._compilers = config, sightings or {}, compilers or {}

    @classmethod
    def of(cls, known: KnownFailures, config: ConfigKey, cases: Iterable[Case]) -> Self:
        found = {case.id: known.failures_of(case.id, config) for case in cases if not case.export_error}
        failing = {id: sightings for id, sightings in found.items() if sightings}
        return cls(by_instruction_set(config), failing, known.catalogue.record.compilers)

    def hangs_with(self, compiler: str, case: Case) -> bool:
        """Whether the compiler of that digest is the very one that was seen to hang."""
        own = [s.config for s in self._at(Stage.COMPILE, case) if s.belongs_to(self._config)]
        return self.hangs(case) and any(self._compilers.get(config) == compiler for config in own)

    def rejection(self, case: Case) -> Status | None:
        """How it is expected not to compile."""
        return next((s.entry.status for s in self._at(Stage.COMPILE, case)), None)

    def hangs(self, case: Case) -> bool:
        """Only this configuration's own record counts: for another arch the compiler may just be slow."""
        own = [s for s in self._at(Stage.COMPILE, case) if s.belongs_to(self._config)]
        return bool(own) and all(s.entry.status is Status.TIMEOUT for s in own)

    def fails_when_executed(self, case: Case) -> bool:
        return bool(self._at(Stage.EXECUTE, case))

    def is_recorded(self, result: Result) -> bool:
        evidence = Evidence.of(result)
        same = [
            s
            for s in self._sightings.get(result.id, ())
            if s.entry.signature == result.signature
            and not lacking(s, evidence)
            and main_pipelines(s.paths) in ((), main_pipelines(evidence.paths))
        ]
        return bool(same) and not newly_wrong(result, self._config, same)

    def _at(self, stage: Stage, case: Case) -> list[KnownFailure]:
        return [sighting for sighting in self._sightings.get(case.id, ()) if sighting.entry.stage is stage]


# JOINED nearest.py
# Orders the recorded configurations of a target by how near they are to a given one.

_NUMBERED = re.compile(r"(gfx|sm_|x86-64-v)([0-9a-f]+)")


def nearest_first(config: ConfigKey, recorded: Iterable[ConfigKey], corpus: Corpus) -> list[ConfigKey]:
    """`config` itself comes first, if it is among them."""
    isa, flags = _isa(config), _added_flags(config, corpus)
    family, number = _place(isa)

    def distance(other: ConfigKey) -> tuple[object, ...]:
        """From the difference that matters most to the one that matters least."""
        other_flags = _added_flags(other, corpus)
        other_family, other_number = _place(_isa(other))
        return (
            other.frontend != config.frontend,
            _isa(other) != isa,
            other_family != family,
            abs(_level(other_flags) - _level(flags)),
            len(set(other_flags) ^ set(flags)),
            other.preset != config.preset,
            other.flags != config.flags,
            abs(other_number - number),
            other.arch != config.arch,
            other.arch != _isa(other),  # an arch before one of its cards
            other.guard != config.guard,
            other.emulated != config.emulated,
            other,
        )

    return sorted((other for other in recorded if other.target == config.target), key=distance)


def _isa(config: ConfigKey) -> str:
    return level_of(isa_of(config.arch))


def _place(isa: str) -> tuple[tuple[str, int], int]:
    """A family and a number within it. The count of digits tells CDNA (gfx9xx) from RDNA (gfx1xxx)."""
    found = _NUMBERED.fullmatch(isa)
    return ((found[1], len(found[2])), int(found[2], 16)) if found else (("", 0), 0)


def _added_flags(config: ConfigKey, corpus: Corpus) -> tuple[str, ...]:
    """The preset's flags and the user's. A recorded preset may have been deleted since, or be absent from a pack."""
    if config.preset:
        with contextlib.suppress(InputError):
            preset = load_preset(config.preset, corpus)
            return overridden(preset.flags_for(config.target, config.arch, isa_of(config.arch)), config.flags)
    return config.flags


def _level(flags: tuple[str, ...]) -> int:
    """IREE's default is O0."""
    return {"O1": 1, "O2": 2, "O3": 3}.get(value_of(flags, OPT_LEVEL) or "", 0)
