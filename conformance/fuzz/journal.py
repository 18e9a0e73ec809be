"""The journal of a search: one line of JSON for each case that it has run. A search resumes from it."""

import contextlib
import math
from collections.abc import Container, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

import msgspec

from conformance.corpus.files import read_bytes, write_atomically
from conformance.model.errors import InputError
from conformance.model.result import Result, Status
from conformance.process.streams import encodable

FORMAT = 1


class Step(NamedTuple):
    mutation: str
    seed: int
    other: str = ""  # the built-in case that is grafted on


class Lineage(NamedTuple):
    """The starting case and the mutations from which a case can be generated again."""

    parent: str
    steps: tuple[Step, ...] = ()

    def __str__(self) -> str:
        names = dict.fromkeys(f"{step.mutation} {step.other}".strip() for step in self.steps)
        return f"{self.parent} with {', '.join(names)}"


class JournalEntry(msgspec.Struct, frozen=True, omit_defaults=True):
    number: int
    seconds: float  # of the whole search so far
    lineage: Lineage
    result: Result
    traits: frozenset[str]  # for a failure, these and the signature describe the isolated part
    codegen_choices: frozenset[str] = msgspec.field(default=frozenset(), name="lowerings")
    finding: str = ""  # the id of the case that stands for the failure, unless it is a known one
    tools: str = ""  # a digest of the compiler, the runtime and the device. Release 0.1.0 did not write it


class _Header(msgspec.Struct):
    format: int


class Journal:
    """Lines are only ever appended. A case that is run again gets another line."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.entries: list[JournalEntry] = []
        if path.exists():
            whole, _, unfinished = read_bytes(path).rpartition(b"\n")
            self.entries = _decode(path, whole)
            if unfinished:  # the search was killed in the middle of a line
                write_atomically(path, whole + b"\n")

    @property
    def lineages(self) -> dict[int, Lineage]:
        return {entry.number: entry.lineage for entry in self.entries}

    def valid_for(self, tools: str | None) -> dict[int, JournalEntry]:
        """The entries whose cases need not be run again with these tools."""
        return {e.number: e for e in self.entries if e.tools == tools and e.result.status is not Status.COMPILED}

    def add(self, entry: JournalEntry) -> None:
        if not self.path.exists():
            write_atomically(self.path, msgspec.json.encode(_Header(FORMAT)) + b"\n")
        with self.path.open("ab") as file:
            file.write(msgspec.json.encode(encodable(entry), order="deterministic") + b"\n")
        self.entries.append(entry)

    def is_reported_elsewhere(self, finding: str) -> bool:
        """Whether another search has reported the finding and this one has not. Storing it is not reporting it."""

        def reports(entries: Iterable[JournalEntry]) -> bool:
            return any(entry.finding == finding and not entry.result.known for entry in entries)

        others = (path for path in self.path.parent.glob("*.jsonl") if path != self.path)
        return not reports(self.entries) and any(reports(_entries_of(path)) for path in others)


def migrate_name(path: Path, parents: Container[str], shard: tuple[int, int]) -> None:
    """Renames to `path` a journal of release 0.1.0 that this search could have written.

    The old name holds a digest of that release and of its corpus, so only the cases show which search it belongs to.
    """
    index, count = shard

    def fits(entries: Sequence[JournalEntry]) -> bool:
        stride = math.gcd(*(entry.number - (index - 1) for entry in entries))
        return stride in (0, count) and all(not e.tools and e.lineage.parent in parents for e in entries)

    if not path.exists():
        others = sorted(path.parent.glob(f"{path.stem.rpartition('-')[0]}-*.jsonl"))
        found = {other: _entries_of(other) for other in others}
        if fitting := [other for other, entries in found.items() if entries and fits(entries)]:
            earlier = max(fitting, key=lambda other: len(found[other]))
            with contextlib.suppress(FileNotFoundError):  # it has no plot, or another search has just taken it
                earlier.rename(path)
                earlier.with_suffix(".svg").rename(path.with_suffix(".svg"))


def _entries_of(path: Path) -> list[JournalEntry]:
    """Reads another search's journal, which may be in use or damaged."""
    try:
        return _decode(path, read_bytes(path).rpartition(b"\n")[0])
    except (InputError, FileNotFoundError):
        return []


def _decode(path: Path, whole: bytes) -> list[JournalEntry]:
    header, _, lines = whole.partition(b"\n")
    try:
        if (format := msgspec.json.decode(header, type=_Header).format) != FORMAT:
            raise InputError(f"{path}: a journal of format {format} needs a later release")
        return msgspec.json.Decoder(JournalEntry).decode_lines(lines)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise InputError(f"{path}: damaged ({error}); delete it to start this seed again") from None
