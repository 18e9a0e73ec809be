"""Holds results against the known failures."""

from collections.abc import Sequence
from typing import NamedTuple

import msgspec

from conformance.corpus.layout import Corpus
from conformance.failures.extent import Extent
from conformance.failures.known_files import ANY_CONFIG, Cause, Entry, Wrong, known_folder, read_catalogue
from conformance.model.failure import HAZARD
from conformance.model.result import Change, Result, Stage, Status
from conformance.model.target import DEFAULT_TARGET, emulated_twin, is_emulated, target_of

_CHANCE = 0.25  # of what an intermittent failure got right, this much may have been garbage that happened to fit


class Sighting(NamedTuple):
    """That a case failed under a configuration."""

    case: str
    config: str
    entry: Entry
    iree: str = ""
    wrong: Wrong | None = None  # None unless it is a mismatch, and was recorded with its extent
    cause: Cause | None = None

    @property
    def is_erratic(self) -> bool:
        """It may pass, or have another signature of its cause. The emulator executes alike everywhere, every time."""
        if self.cause is None or (self.entry.stage is Stage.EXECUTE and is_emulated(self.config)):
            return False
        return self.cause.host_dependent or self.cause.intermittent

    def is_tried_by(self, result: Result) -> bool:
        """Whether that result comes of the same steps, up to the one that failed."""
        if self.entry.stage is Stage.EXECUTE:
            return self.config == result.config and result.status is not Status.COMPILED
        return self.config == ANY_CONFIG or emulated_twin(self.config) == emulated_twin(result.config)


class KnownFailures:
    def __init__(self, corpus: Corpus) -> None:
        self.catalogue = read_catalogue(known_folder(corpus))
        self._causes = sorted(self.catalogue.causes, key=lambda cause: not cause.is_narrowed)
        self._covering: dict[str, list[Cause]] = {}
        self._by_case: dict[str, list[Sighting]] = {}
        self._configs: set[str] = set()
        for entry in self.catalogue.entries:
            for seen in entry.seen:
                self._configs.update(seen.configs)
                for id in seen.cases:
                    self._by_case.setdefault(id, []).extend(
                        Sighting(id, on, entry, seen.iree, seen.wrong.get(id), self.cause_of(entry.signature, id, on))
                        for on in seen.configs
                    )

    @property
    def all_sightings(self) -> list[Sighting]:
        return [sighting for sightings in self._by_case.values() for sighting in sightings]

    @property
    def vandals(self) -> frozenset[str]:
        """The cases that may damage their worker even when they pass."""
        return frozenset(
            sighting.case
            for sighting in self.all_sightings
            if sighting.entry.stage is Stage.EXECUTE
            and (sighting.entry.status is Status.CRASH or (sighting.cause and sighting.cause.intermittent))
        )

    def cause_of(self, signature: str, case_id: str, config: str) -> Cause | None:
        if signature not in self._covering:
            self._covering[signature] = [cause for cause in self._causes if cause.covers(signature)]
        return next((cause for cause in self._covering[signature] if cause.applies_to(case_id, config)), None)

    def sightings(self, case_id: str, config: str) -> list[Sighting]:
        """Those under this very configuration or, failing that, on the emulator, or under others of its target."""
        everywhere = self._by_case.get(case_id, [])
        exact = [sighting for sighting in everywhere if sighting.config in (config, ANY_CONFIG)]
        twin, others = emulated_twin(config), self._on_target(case_id, target_of(config))
        if twin in self._configs:  # it has a record of its own, which the emulator's other ones must not blur
            others = [s for s in others if s.config == twin] or [s for s in others if not is_emulated(s.config)]
        return exact or others

    def judge(self, result: Result, iree: str) -> Result:
        """Fills in `known`, `change` and what the cause says. `iree` is the version of the compiler in use."""
        sightings = self.sightings(result.id, result.config)
        if result.status.is_failure:
            return self._judge_failure(result, sightings)
        if not sightings:
            return result
        first = max(sightings, key=lambda s: (s.is_erratic, s.is_tried_by(result), s.iree == iree))
        if first.is_erratic:
            excuse = "it is intermittent" if first.cause and first.cause.intermittent else "it depends on the host"
        elif result.status is Status.COMPILED and first.entry.stage is Stage.EXECUTE:
            excuse = "the case was only compiled"
        elif first.config != ANY_CONFIG and not (first.is_tried_by(result) and first.iree == iree):
            excuse = f"it was recorded for {first.config} with IREE {first.iree or 'of any version'}"
        else:
            verb = "passes" if result.status is Status.PASS else "compiles"
            return _noted(result, f"{verb}, but is listed under '{first.entry.signature}'", change=Change.FIXED)
        return _noted(result, f"'{first.entry.signature}' did not appear; {excuse}", change=Change.ABSENT)

    def _on_target(self, case_id: str, target: str) -> list[Sighting]:
        return [sighting for sighting in self._by_case.get(case_id, []) if target_of(sighting.config) == target]

    def _judge_failure(self, result: Result, sightings: list[Sighting]) -> Result:
        same = [s for s in sightings if s.entry.signature == result.signature]
        on_cpu = [s for s in self._on_target(result.id, DEFAULT_TARGET) if s.entry.signature == result.signature]
        cause = self.cause_of(result.signature or "", result.id, result.config)
        # Hardware does not stop at a hazard, and shows what comes of it: what llvm-cpu shows, or its cause lists.
        hazards = [s for s in sightings if HAZARD.covers(s.entry.signature)]
        if hazards and not is_emulated(result.config) and result.stage is Stage.EXECUTE:
            same += on_cpu or [s for s in hazards if cause and s.cause is cause]
        akin = [s for s in sightings if s.is_erratic and s.cause is cause and s.entry.stage is result.stage]
        if matching := same or akin:
            first = matching[0]
            if first.is_erratic:  # whatever it did on any such host, it may do here
                matching = [s for s in self._on_target(result.id, target_of(first.config)) if s.cause is first.cause]
            if worse := newly_wrong(result, matching):
                return explained(result, worse, first.cause, first.entry, Change.CHANGED)
            note = None if same else f"listed under '{first.entry.signature}', which has the same cause"
            return explained(result, note, first.cause, first.entry, None)
        if sightings:
            _, config, entry, *_ = sightings[0]
            where = f" on {config}" if is_emulated(config) and config != result.config else ""
            return explained(result, f"was '{entry.signature}'{where}", None, None, Change.CHANGED)
        if on_cpu:
            note = f"shared with {DEFAULT_TARGET}, where it is a known failure"
            return explained(result, note, on_cpu[0].cause, on_cpu[0].entry, Change.NEW)
        return explained(result, None, None, None, Change.NEW)


def newly_wrong(result: Result, sightings: Sequence[Sighting]) -> str | None:
    """Where rounding may differ from the record's, an element that is only imprecise is no news."""
    recorded = [sighting for sighting in sightings if sighting.wrong is not None]
    if not (recorded and result.mismatch):
        return None
    extents: dict[str, Extent] = {}
    for sighting in recorded:
        for tensor, text in (sighting.wrong or {}).items():
            extents[tensor] = extents.get(tensor, Extent()) | Extent.parse(text)
    is_alike = all(sighting.config == result.config and not sighting.is_erratic for sighting in recorded)
    is_exact = is_alike and not any(extent.is_rough for extent in extents.values())
    leeway = _CHANCE if any(s.is_erratic and s.cause and s.cause.intermittent for s in recorded) else 0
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
