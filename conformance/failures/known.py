"""Known failures: reads `runners/known/*.toml`, and holds results against them."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import msgspec

from conformance.corpus.layout import Corpus
from conformance.corpus.toml_file import read_toml
from conformance.model.errors import InputError
from conformance.model.failure import HAZARD
from conformance.model.result import Change, Result, Stage, Status
from conformance.model.target import DEFAULT_TARGET, emulated_twin, is_emulated, target_of

ANY_CONFIG = "any"  # export happens before there is a target


class Seen(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Every one of `cases` was seen to fail under every one of `configs`."""

    configs: tuple[str, ...]
    cases: tuple[str, ...]
    iree: str = ""


class Entry(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """One cause."""

    signature: str
    status: Status
    stage: Stage
    reason: str = ""
    upstream: str = ""
    notes: str = ""
    host_dependent: bool = False
    intermittent: bool = False
    seen: tuple[Seen, ...] = ()

    @property
    def is_erratic(self) -> bool:
        """Its cases may pass, or fail in another way."""
        return self.host_dependent or self.intermittent

    def is_erratic_under(self, config: str) -> bool:
        """The emulator executes alike on every host, and every time."""
        return self.is_erratic and not (self.stage is Stage.EXECUTE and is_emulated(config))


class _File(msgspec.Struct, forbid_unknown_fields=True):
    format: int = 1
    failure: tuple[Entry, ...] = ()


class Sighting(NamedTuple):
    entry: Entry
    config: str
    iree: str

    @property
    def is_erratic(self) -> bool:
        return self.entry.is_erratic_under(self.config)


def known_folder(corpus: Corpus) -> Path:
    return corpus.runners / "known"


def read_entries(folder: Path) -> Iterator[tuple[Path, Entry]]:
    homes: dict[str, Path] = {}
    for path in sorted(folder.glob("[!.]*.toml")):
        for entry in read_toml(path, _File).failure:
            if not entry.status.is_failure:
                raise InputError(
                    f"{path}: '{entry.signature}' has the status {entry.status.value}, which is no failure"
                )
            if entry.signature in homes:
                raise InputError(f"{path}: '{entry.signature}' already has an entry in {homes[entry.signature].name}")
            homes[entry.signature] = path
            yield path, entry


class KnownFailures:
    def __init__(self, corpus: Corpus) -> None:
        self._by_case: dict[str, list[Sighting]] = {}
        self._configs: set[str] = set()
        for _, entry in read_entries(known_folder(corpus)):
            for seen in entry.seen:
                self._configs.update(seen.configs)
                sightings = [Sighting(entry, config, seen.iree) for config in seen.configs]
                for case_id in seen.cases:
                    self._by_case.setdefault(case_id, []).extend(sightings)

    def sightings(self, case_id: str, config: str) -> list[Sighting]:
        """Those under this very configuration or, failing that, on the emulator, or under others of its target."""
        everywhere = self._by_case.get(case_id, [])
        exact = [sighting for sighting in everywhere if sighting.config in (config, ANY_CONFIG)]
        twin, others = emulated_twin(config), [s for s in everywhere if target_of(s.config) == target_of(config)]
        if twin in self._configs:  # it has a record of its own, which the emulator's other ones must not blur
            others = [s for s in others if s.config == twin] or [s for s in others if not is_emulated(s.config)]
        return exact or others

    def judge(self, result: Result, iree: str) -> Result:
        """Fills in `known`, `change` and what the entry says. `iree` is the version of the compiler in use."""
        sightings = self.sightings(result.id, result.config)
        if result.status.is_failure:
            return self._judge_failure(result, sightings)
        if not sightings:
            return result
        entry, config, version = sightings[0]
        if sightings[0].is_erratic:
            excuse = "it is intermittent" if entry.intermittent else "it depends on the host"
        elif result.status is Status.COMPILED:
            excuse = "the case was only compiled"
        elif config != ANY_CONFIG and (config, version) != (result.config, iree):
            excuse = f"it was recorded for {config} with IREE {version or 'of any version'}"
        else:
            return _noted(result, f"passes, but is listed under '{entry.signature}'", change=Change.FIXED)
        return _noted(result, f"'{entry.signature}' did not appear; {excuse}", change=Change.ABSENT)

    def _judge_failure(self, result: Result, sightings: list[Sighting]) -> Result:
        entries = [sighting.entry for sighting in sightings]
        same = [entry for entry in entries if entry.signature == result.signature]
        on_cpu = [
            entry
            for entry, config, _ in self._by_case.get(result.id, [])
            if entry.signature == result.signature and target_of(config) == DEFAULT_TARGET
        ]
        # Hardware does not stop at a hazard, and shows what comes of it. That is not new if llvm-cpu shows the same.
        if not is_emulated(result.config) and any(HAZARD.covers(entry.signature) for entry in entries):
            same += on_cpu
        if matching := same or [sighting.entry for sighting in sightings if sighting.is_erratic]:
            entry = matching[0]
            note = None if same else f"listed under '{entry.signature}', which does not always fail in the same way"
            reason, upstream = entry.reason or None, entry.upstream or None
            return _noted(result, note, known=True, change=None, reason=reason, upstream=upstream)
        if entries:
            where = f" on {config}" if is_emulated(config := sightings[0].config) and config != result.config else ""
            return _noted(result, f"was '{entries[0].signature}'{where}", known=False, change=Change.CHANGED)
        if on_cpu:
            entry, note = on_cpu[0], f"shared with {DEFAULT_TARGET}, where it is a known failure"
            return _noted(result, note, change=Change.NEW, reason=entry.reason, upstream=entry.upstream or None)
        return _noted(result, None, known=False, change=Change.NEW)


def _noted(result: Result, note: str | None, **fields: object) -> Result:
    return msgspec.structs.replace(result, notes=(*result.notes, note) if note else result.notes, **fields)
