"""Reads known failures in the formats of earlier releases.

A file of format 1 holds causes and record together, with one table for each signature. Format 2 keeps them apart.
Neither format says which cases passed. Both give a configuration by its name alone, so only this module parses a name.
"""

import itertools
import re
import shlex
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

import msgspec

from conformance.corpus.files import read_text, write_atomically
from conformance.failures.causes import Cause
from conformance.failures.record import FORMAT, FailureTable, KnownFailure, Seen, to_toml
from conformance.model.errors import InputError
from conformance.model.result import Stage, Status
from conformance.model.target import ConfigKey, normalized
from conformance.targets.configs import by_instruction_set

_GENERATED_REASON = re.compile(r"First seen on \S+: .*|No lowering for \S+( \(from \S+\))?\.")
_WORDS_IN_A_NAME = 6
_FORMAT_1_HEADER = "# `run --update-known` rewrites the `seen` tables, and keeps everything else."
_TABLE_START = "[[failure]]"  # `_comments_in` yields this where such a table starts


class Format1Table(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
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
    def migrated(self) -> FailureTable:
        summary = self.reason if _GENERATED_REASON.fullmatch(self.reason) else ""
        return FailureTable(self.signature, self.status, self.stage, summary, self.seen)


def failures_in(tables: Iterable[tuple[Path, FailureTable]]) -> Iterator[KnownFailure]:
    """Reads tables of formats 1 and 2. The arch `host` means this machine, as it did in those releases."""
    for path, table in tables:
        for seen in table.seen:
            if seen.targets or seen.unless:
                raise InputError(f"{path}: before format {FORMAT}, a `seen` table has no `targets` and no `except`")
            configs = [by_instruction_set(parse_name(name)) for name in seen.configs]
            for case_id in seen.cases:
                yield from table.failures(seen, case_id, configs)


def parse_name(name: str) -> ConfigKey:
    """A name was `target [arch] [preset] [--frontend=F] [flags] [--guard] [emulated]`, quoted as for a shell."""
    try:
        target, *words = shlex.split(name)
    except ValueError:  # the name is empty or has an open quote, so no run wrote it and no run will match it
        return ConfigKey(target=name)

    def take_last(word: str) -> bool:
        return words[-1:] == [word] and bool(words.pop())

    def take_name() -> str:
        return words.pop(0) if words and not words[0].startswith(("-", "@")) else ""

    emulated, guard, arch, preset = take_last("emulated"), take_last("--guard"), take_name(), take_name()
    frontend = words.pop(0).partition("=")[2] if words and words[0].startswith("--frontend=") else ""
    flags = normalized(words)
    return ConfigKey(
        target=target, arch=arch, preset=preset, frontend=frontend, flags=flags, guard=guard, emulated=emulated
    )


def causes_in(tables: Sequence[Format1Table], taken: set[str]) -> tuple[Cause, ...]:
    """Makes one cause of the tables in which people wrote the same. Each new cause's name is added to `taken`."""
    signatures: dict[tuple[Cause, str], list[str]] = {}
    for table in tables:
        fields = ("reason", "upstream", "notes", "host_dependent", "intermittent")
        written, generated = Cause(name="", **{key: getattr(table, key) for key in fields}), table.migrated.summary
        if written != Cause(name="", reason=generated):
            title = table.reason if table.reason != generated else table.signature
            signatures.setdefault((written, title), []).append(table.signature)
    causes = []
    for (written, title), covered in signatures.items():
        stem = "-".join(re.findall(r"\w+", title.lower())[:_WORDS_IN_A_NAME]) or "cause"
        numbered = itertools.chain([stem], (f"{stem}-{n}" for n in itertools.count(2)))
        taken.add(name := next(name for name in numbered if name not in taken))
        causes.append(msgspec.structs.replace(written, name=name, signatures=tuple(covered)))
    return tuple(causes)


def rewrite_as_causes(path: Path, tables: Sequence[Format1Table], causes: Sequence[Cause]) -> None:
    """Reduces a file of format 1 to its causes and all of its comments. Its failures must be in the record by now."""
    import tomlkit  # only --update-known needs it

    found: list[list[str]] = [[]]  # the comments at the top of the file, and then those of each table
    for line in _comments_in(tomlkit.parse(read_text(path).removeprefix(_FORMAT_1_HEADER))):
        if line == _TABLE_START:  # the comments directly above a table are about that table
            above = [*itertools.takewhile(bool, reversed(found[-1]))][::-1]
            del found[-1][len(found[-1]) - len(above) :]
            found.append(above)
        else:
            found[-1].append(line)
    top, *of_tables = ("".join(f"{line}\n" for line in lines if line) for lines in found)
    comments = dict(zip((table.signature for table in tables), of_tables, strict=False))
    blocks = [
        "".join(comments.pop(signature, "") for signature in cause.signatures) + to_toml({"cause": [cause]})
        for cause in causes
    ]
    blocks += [f"# On {tomlkit.string(name).as_string()}:\n{lines}" for name, lines in comments.items() if lines]
    if top or blocks:
        write_atomically(path, "\n".join([f"{top}format = {FORMAT}\n", *blocks]).encode())
    else:
        path.unlink()


def _comments_in(item: Any, key: str = "") -> Iterator[str]:
    """Yields the comments of a tomlkit item in the order of the text, and "" wherever something else comes between."""
    from tomlkit import TOMLDocument, items

    beside = ""  # the list of cases goes away, so a comment beside a case gets the case's id
    if isinstance(item, items.Table):
        comment = "" if item.is_super_table() else item.trivia.comment  # tomlkit repeats it on each part of `[a.b]`
        yield from (_TABLE_START if item.name == "failure" else "", comment, "")
    if isinstance(item, items.Array):
        for child in item._iter_items():  # tomlkit has no public way to the comments inside an array
            if isinstance(child, items.String) and key == "cases":
                beside = f" ({child})"
            elif isinstance(child, items.Whitespace) and "\n" in child.s:
                beside = ""
            yield from (line + beside for line in _comments_in(child) if line)
    elif isinstance(item, items.AoT):
        for table in item.body:
            yield from _comments_in(table)
    elif isinstance(item, TOMLDocument | items.AbstractTable):
        for name, child in (item if isinstance(item, TOMLDocument) else item.value).body:
            yield from _comments_in(child, name.key if name else "")
    if not isinstance(item, TOMLDocument | items.Table | items.Whitespace) and item.trivia.comment:
        yield item.trivia.comment + beside
    if not isinstance(item, items.Comment | items.Table | items.AoT):
        yield ""
