"""What a search has tried, one line of JSON for each case. A search goes on from it."""

from pathlib import Path
from typing import NamedTuple

import msgspec

from conformance.corpus.files import read_bytes, write_atomically
from conformance.model.errors import InputError
from conformance.model.result import Result
from conformance.process.os_text import legible

FORMAT = 1


class Step(NamedTuple):
    mutation: str
    seed: int
    other: str = ""  # the built-in case that is grafted on


class Lineage(NamedTuple):
    """Enough to make a case again."""

    parent: str
    steps: tuple[Step, ...] = ()

    def __str__(self) -> str:
        names = dict.fromkeys(f"{step.mutation} {step.other}".strip() for step in self.steps)
        return f"{self.parent} with {', '.join(names)}"


class Entry(msgspec.Struct, frozen=True, omit_defaults=True):
    number: int
    seconds: float  # of the whole search so far
    lineage: Lineage
    result: Result
    traits: frozenset[str]  # of a failure, those of the part that fails, whose signature the result has
    lowerings: frozenset[str] = frozenset()
    finding: str = ""  # the id of the case that stands for the failure, unless it is a known one


class _Header(msgspec.Struct):
    format: int


class Journal:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.entries: dict[int, Entry] = {}
        if not path.exists():
            return
        *lines, unfinished = read_bytes(path).split(b"\n")
        try:
            if (format := msgspec.json.decode(b"".join(lines[:1]), type=_Header).format) != FORMAT:
                raise InputError(f"{path}: a journal of format {format} needs a later release")
            self.entries = {e.number: e for e in msgspec.json.Decoder(Entry).decode_lines(b"\n".join(lines[1:]))}
        except (msgspec.DecodeError, UnicodeDecodeError) as error:
            raise InputError(f"{path}: damaged ({error}); delete it to start this seed again") from None
        if unfinished:  # its writer was killed
            write_atomically(path, b"\n".join([*lines, b""]))

    @property
    def seconds(self) -> float:
        return max((entry.seconds for entry in self.entries.values()), default=0.0)

    def add(self, entry: Entry) -> None:
        if not self.path.exists():
            write_atomically(self.path, msgspec.json.encode(_Header(FORMAT)) + b"\n")
        with self.path.open("ab") as file:
            file.write(msgspec.json.encode(legible(entry), order="deterministic") + b"\n")
        self.entries[entry.number] = entry
