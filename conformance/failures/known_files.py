"""Reads `runners/known/`: the causes that people write, and in `seen/` the record that `--update-known` writes."""

import contextlib
import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import msgspec

from conformance.corpus.files import read_bytes
from conformance.corpus.layout import Corpus
from conformance.corpus.toml_file import other_files, read_toml, toml_files, wrong_suffix
from conformance.failures import migration
from conformance.failures.causes import Cause
from conformance.failures.record import FORMAT, FailureFile, Record, RecordReader, is_ran_file, record_folder
from conformance.model.errors import InputError

_TABLE = re.compile(rb"^\W*\[\[(cause|failure|ran)\]\]", re.MULTILINE)


class CauseFile(msgspec.Struct, forbid_unknown_fields=True):
    format: int = 1
    cause: tuple[Cause, ...] = ()
    failure: tuple[migration.OldEntry, ...] = ()  # of format 1


class KnownFiles(NamedTuple):
    files: dict[Path, CauseFile]  # one of format 1 has its `failure`, and the causes that those make
    record: Record

    @property
    def causes(self) -> list[Cause]:
        return [cause for file in self.files.values() for cause in file.cause]


def known_folder(corpus: Corpus) -> Path:
    return corpus.runners / "known"


def read_known_files(folder: Path) -> KnownFiles:
    """Files of formats 1 and 2 are read as what their migration would write. It needs no lock."""
    while True:
        before = _state(folder)
        try:
            catalogue = _read(folder, record_folder(folder))
        except (InputError, FileNotFoundError):
            if _state(folder) == before:
                raise
        else:
            if _state(folder) == before:
                return catalogue


def _state(folder: Path) -> object:
    """Differs once an update has replaced the record."""
    with contextlib.suppress(OSError):
        status = record_folder(folder).stat()
        return status.st_ino, status.st_ctime_ns
    return None


def _read(folder: Path, record: Path) -> KnownFiles:
    for path in (*other_files(folder), *other_files(record)):
        if path.suffix.lower() != ".md" and _TABLE.search(read_bytes(path)):
            raise wrong_suffix(path)
    files = {path: read_toml(path, CauseFile, FORMAT) for path in toml_files(folder)}
    entries = [(path, 1, old.stored) for path, file in files.items() for old in file.failure]
    _require_distinct((path, f"'{entry.signature}' already has an entry") for path, _, entry in entries)
    for path in toml_files(record):
        if not is_ran_file(path):
            failures = read_toml(path, FailureFile, FORMAT)
            entries += [(path, failures.format, entry) for entry in failures.failure]
    reader = RecordReader(record)
    for path, format, entry in entries:
        if not entry.status.is_failure:
            raise InputError(f"{path}: '{entry.signature}' has the status {entry.status.value}, which is no failure")
        if format < FORMAT:
            reader.record.add(migration.failures_in(entry, path))
        else:
            reader.add(path, entry)
    for failures_of_case in reader.record.failures.values():  # a migration that was killed leaves some in both places
        failures_of_case[:] = {(each.config, each.entry.signature): each for each in failures_of_case}.values()
    names = {cause.name for file in files.values() for cause in file.cause}
    for path, file in files.items():
        if file.failure and file.cause:
            raise InputError(f"{path}: it has both [[cause]] and [[failure]]; put the causes in a file of their own")
        file.cause = file.cause or migration.causes_in(file.failure, names)
    causes = [(path, cause) for path, file in files.items() for cause in file.cause]
    _require_distinct((path, f"a cause is already called '{cause.name}'") for path, cause in causes)
    _require_distinct(
        (
            path,
            f"unless `cases`, `targets`, `archs`, `presets` or `needs` narrows one, '{signature}' already has a cause",
        )
        for path, cause in causes
        for signature in (() if cause.is_narrowed else set(cause.signatures))
    )
    return KnownFiles(files, reader.record)


def _require_distinct(claims: Iterable[tuple[Path, str]]) -> None:
    homes: dict[str, Path] = {}
    for path, claim in claims:
        if claim in homes:
            raise InputError(f"{path}: {claim} in {homes[claim].name}")
        homes[claim] = path
