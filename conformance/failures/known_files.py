"""Reads `runners/known/`: the causes that people write, and in `seen/` the record that `--update-known` writes.

A file of format 1 holds both, with one entry for each signature. It is read as what its migration would write.
"""

import itertools
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Annotated, NamedTuple

import msgspec

from conformance.corpus.layout import Corpus
from conformance.corpus.selection import matches
from conformance.corpus.toml_file import read_toml
from conformance.failures.extent import PATTERN
from conformance.model.errors import InputError
from conformance.model.result import Stage, Status
from conformance.model.target import target_of

FORMAT = 2
ANY_CONFIG = "any"  # export happens before there is a target
RECORD = "seen"

_GENERATED = re.compile(r"First seen on \S+: .*|No lowering for \S+( \(from \S+\))?\.")
_WORDS_IN_A_NAME = 6

Wrong = dict[str, Annotated[str, msgspec.Meta(pattern=PATTERN)]]  # from a tensor to its extent


class Cause(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    """One bug. `cases` and `targets` tell it from another that has the same signature."""

    name: Annotated[str, msgspec.Meta(pattern=r"\S")]
    reason: str = ""
    upstream: str = ""
    notes: str = ""
    host_dependent: bool = False
    intermittent: bool = False
    signatures: tuple[str, ...] = ()
    cases: tuple[str, ...] = ()  # selectors
    targets: tuple[str, ...] = ()

    @property
    def is_narrowed(self) -> bool:
        return bool(self.cases or self.targets)

    def covers(self, signature: str) -> bool:
        return any(signature.startswith(own[:-1]) if own.endswith("*") else signature == own for own in self.signatures)

    def applies_to(self, case_id: str, config: str) -> bool:
        on_target = not self.targets or config == ANY_CONFIG or target_of(config) in self.targets
        return on_target and (not self.cases or any(matches(selector, case_id) for selector in self.cases))


class Seen(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Every one of `cases` was seen to fail under every one of `configs`."""

    configs: tuple[str, ...]
    cases: tuple[str, ...]
    iree: str = ""
    wrong: dict[str, Wrong] = {}  # by case


class Entry(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """The record of one signature."""

    signature: str
    status: Status
    stage: Stage
    summary: str = ""  # stands for a reason while no cause covers it
    seen: tuple[Seen, ...] = ()


class OldEntry(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """Of format 1."""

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
    def entry(self) -> Entry:
        summary = self.reason if _GENERATED.fullmatch(self.reason) else ""
        return Entry(signature=self.signature, status=self.status, stage=self.stage, summary=summary, seen=self.seen)


class CauseFile(msgspec.Struct, forbid_unknown_fields=True):
    format: int = 1
    cause: tuple[Cause, ...] = ()
    failure: tuple[OldEntry, ...] = ()


class _RecordFile(msgspec.Struct, forbid_unknown_fields=True):
    format: int = FORMAT
    failure: tuple[Entry, ...] = ()


class Catalogue(NamedTuple):
    files: dict[Path, CauseFile]  # one of format 1 has its `failure`, and the causes that those make
    entries: list[Entry]  # a migration that was cut short leaves a signature twice

    @property
    def causes(self) -> list[Cause]:
        return [cause for file in self.files.values() for cause in file.cause]


def known_folder(corpus: Corpus) -> Path:
    return corpus.runners / "known"


def toml_files(folder: Path) -> list[Path]:
    return sorted(folder.glob("[!.]*.toml"))


def read_catalogue(folder: Path) -> Catalogue:
    files = {path: read_toml(path, CauseFile, FORMAT) for path in toml_files(folder)}
    entries = [(path, old.entry) for path, file in files.items() for old in file.failure]
    _require_distinct((path, f"'{entry.signature}' already has an entry") for path, entry in entries)
    for path in toml_files(folder / RECORD):
        entries += [(path, entry) for entry in read_toml(path, _RecordFile, FORMAT).failure]
    for path, entry in entries:
        if not entry.status.is_failure:
            raise InputError(f"{path}: '{entry.signature}' has the status {entry.status.value}, which is no failure")
    names = {cause.name for file in files.values() for cause in file.cause}
    for path, file in files.items():
        if file.failure and file.cause:
            raise InputError(f"{path}: it has both [[cause]] and [[failure]]; put the causes in a file of their own")
        file.cause = file.cause or _causes_in(file.failure, names)
    causes = [(path, cause) for path, file in files.items() for cause in file.cause]
    _require_distinct((path, f"a cause is already called '{cause.name}'") for path, cause in causes)
    _require_distinct(
        (path, f"unless `cases` or `targets` narrows one of them, '{signature}' already has a cause")
        for path, cause in causes
        for signature in (() if cause.is_narrowed else set(cause.signatures))
    )
    return Catalogue(files, [entry for _, entry in entries])


def _require_distinct(claims: Iterable[tuple[Path, str]]) -> None:
    homes: dict[str, Path] = {}
    for path, claim in claims:
        if claim in homes:
            raise InputError(f"{path}: {claim} in {homes[claim].name}")
        homes[claim] = path


def _causes_in(entries: Sequence[OldEntry], names: set[str]) -> tuple[Cause, ...]:
    """Entries with one written reason, and alike in all else, make one cause. Adds to `names`."""
    signatures: dict[tuple[Cause, str], list[str]] = {}
    for old in entries:
        written = Cause(
            name="",
            reason=old.reason,
            upstream=old.upstream,
            notes=old.notes,
            host_dependent=old.host_dependent,
            intermittent=old.intermittent,
        )
        if written != Cause(name="", reason=old.entry.summary):
            title = old.reason if old.reason != old.entry.summary else old.signature
            signatures.setdefault((written, title), []).append(old.signature)
    causes = []
    for (written, title), covered in signatures.items():
        stem = "-".join(re.findall(r"\w+", title.lower())[:_WORDS_IN_A_NAME]) or "cause"
        numbered = itertools.chain([stem], (f"{stem}-{n}" for n in itertools.count(2)))
        names.add(name := next(name for name in numbered if name not in names))
        causes.append(msgspec.structs.replace(written, name=name, signatures=tuple(covered)))
    return tuple(causes)
