"""Reads `runners/known/`: the causes that people write, and in `seen/` the record that `--update-known` writes."""

import contextlib
import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import msgspec

from conformance.corpus.files import other_files, read_bytes, read_toml, toml_files, wrong_suffix
from conformance.corpus.layout import Corpus
from conformance.failures import migration
from conformance.failures.causes import Cause
from conformance.failures.record import FORMAT, RAN, FailureFile, FailureTable, Record, read_record, record_folder
from conformance.model.errors import InputError

_OUR_TABLE = re.compile(rb"^\W*\[\[(cause|failure|ran)\]\]", re.MULTILINE)


class CauseFile(msgspec.Struct, forbid_unknown_fields=True):
    format: int = 1
    cause: tuple[Cause, ...] = ()
    failure: tuple[migration.Format1Table, ...] = ()  # only in format 1, where `cause` is made from these


class KnownFiles(NamedTuple):
    files: dict[Path, CauseFile]
    record: Record


def known_folder(corpus: Corpus) -> Path:
    return corpus.runners / "known"


def read_known_files(folder: Path) -> KnownFiles:
    """Needs no lock: if an update replaces the record meanwhile, the files are read again."""
    while True:
        before = _record_version(folder)
        try:
            files = _read(folder, record_folder(folder))
        except (InputError, FileNotFoundError):
            if _record_version(folder) == before:
                raise
        else:
            if _record_version(folder) == before:
                return files


def _record_version(folder: Path) -> object:
    with contextlib.suppress(OSError):
        status = record_folder(folder).stat()
        return status.st_ino, status.st_ctime_ns
    return None


def _read(folder: Path, seen: Path) -> KnownFiles:
    for path in (*other_files(folder), *other_files(seen)):
        if path.suffix.lower() != ".md" and _OUR_TABLE.search(read_bytes(path)):
            raise wrong_suffix(path)
    files = {path: read_toml(path, CauseFile, FORMAT) for path in toml_files(folder)}
    old = [(path, table.migrated) for path, file in files.items() for table in file.failure]
    _require_distinct((path, f"'{table.signature}' already has an entry") for path, table in old)
    new: list[tuple[Path, FailureTable]] = []
    for path in toml_files(seen):
        if path.name.lower() != RAN:
            stored = read_toml(path, FailureFile, FORMAT)
            (old if stored.format < FORMAT else new).extend((path, table) for table in stored.failure)
    for path, table in (*old, *new):
        if not table.status.is_failure:
            raise InputError(f"{path}: '{table.signature}' has the status {table.status.value}, which is no failure")
    record = read_record(seen, new, migration.failures_in(old))
    names = {cause.name for file in files.values() for cause in file.cause}
    for path, file in files.items():
        if file.failure and file.cause:
            raise InputError(f"{path}: it has both [[cause]] and [[failure]]; put the causes in a file of their own")
        file.cause = file.cause or migration.causes_in(file.failure, names)
    causes = [(path, cause) for path, file in files.items() for cause in file.cause]
    _require_distinct((path, f"a cause is already called '{cause.name}'") for path, cause in causes)
    clash = "unless `cases`, `targets`, `archs`, `presets` or `needs` narrows one, '{}' already has a cause"
    broad = [(path, cause) for path, cause in causes if not (cause.narrowings or cause.needs)]
    _require_distinct((path, clash.format(signature)) for path, cause in broad for signature in set(cause.signatures))
    return KnownFiles(files, record)


def _require_distinct(messages: Iterable[tuple[Path, str]]) -> None:
    """Raises the first message that occurs twice, and names both of its files."""
    first: dict[str, Path] = {}
    for path, message in messages:
        if message in first:
            raise InputError(f"{path}: {message} in {first[message].name}")
        first[message] = path
