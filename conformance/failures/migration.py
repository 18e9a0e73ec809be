"""Known failures in the formats of earlier releases.

A file of format 1 holds causes and record together, with one entry for each signature. Formats 1 and 2 give a
configuration by its name alone, so this is the only place that parses one. Neither format says which cases passed.
"""

import itertools
import re
import shlex
from collections.abc import Iterator, Sequence
from pathlib import Path

import msgspec

from conformance.corpus.files import read_text, write_atomically
from conformance.failures.causes import Cause
from conformance.failures.record import FORMAT, Recorded, Seen, StoredEntry, toml_list, toml_value
from conformance.model.errors import InputError
from conformance.model.flags import normalized
from conformance.model.result import Stage, Status
from conformance.model.target import ConfigKey
from conformance.targets.archs import by_instruction_set

_GENERATED = re.compile(r"First seen on \S+: .*|No lowering for \S+( \(from \S+\))?\.")
_WORDS_IN_A_NAME = 6
_OLD_HEADER = "# `run --update-known` rewrites the `seen` tables, and keeps everything else."
# Strings are matched only so that a # in one is passed over.
_TOKEN = re.compile(
    r"(?P<entry>^[ \t]*\[\[[ \t]*failure[ \t]*\]\])|(?P<above>(?:^[ \t]*#.*\n)+(?=[ \t]*\[\[[ \t]*failure[ \t]*\]\]))"
    r"|(?P<comment>#.*)"
    r'|"""(?:\\[\s\S]|[^\\])*?"{3,5}' + r"|'''[\s\S]*?'{3,5}" + r"""|"(?:\\.|[^"\\])*"|'[^']*'""",
    re.M,
)
_CASE_BEFORE = re.compile(r"""["']([^"'\s:]+/[^"'\s]+)["'][,\]\s]*$""")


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
    def stored(self) -> StoredEntry:
        summary = self.reason if _GENERATED.fullmatch(self.reason) else ""
        return StoredEntry(
            signature=self.signature, status=self.status, stage=self.stage, summary=summary, seen=self.seen
        )


def failures_in(stored: StoredEntry, path: Path) -> Iterator[Recorded]:
    """The arch `host` is taken to be this machine, as earlier releases took it."""
    entry = stored.entry
    for seen in stored.seen:
        if seen.targets or seen.unless:
            raise InputError(f"{path}: before format {FORMAT}, a `seen` table has no `targets` and no `except`")
        for config in (by_instruction_set(parse_name(name)) for name in seen.configs):
            yield from (Recorded(case_id, config, entry, seen.iree, seen.wrong.get(case_id)) for case_id in seen.cases)


def parse_name(name: str) -> ConfigKey:
    """A name was `target [arch] [preset] [--frontend=F] [flags] [--guard] [emulated]`, in the quoting of a shell."""
    try:
        target, *words = shlex.split(name)
    except ValueError:  # it is empty or has an open quote, so no run wrote it and no run will match it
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


def causes_in(entries: Sequence[OldEntry], names: set[str]) -> tuple[Cause, ...]:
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
        if written != Cause(name="", reason=old.stored.summary):
            title = old.reason if old.reason != old.stored.summary else old.signature
            signatures.setdefault((written, title), []).append(old.signature)
    causes = []
    for (written, title), covered in signatures.items():
        stem = "-".join(re.findall(r"\w+", title.lower())[:_WORDS_IN_A_NAME]) or "cause"
        numbered = itertools.chain([stem], (f"{stem}-{n}" for n in itertools.count(2)))
        names.add(name := next(name for name in numbered if name not in names))
        causes.append(msgspec.structs.replace(written, name=name, signatures=tuple(covered)))
    return tuple(causes)


def rewrite_as_causes(path: Path, entries: Sequence[OldEntry], causes: Sequence[Cause]) -> None:
    """Leaves the causes and every comment in a file of format 1. Its entries must be in the record by now."""
    top, *comments = _comments(read_text(path))
    by_signature = dict(zip((old.signature for old in entries), comments, strict=False))
    blocks = []
    for cause in causes:
        above = [line for signature in cause.signatures for line in by_signature.pop(signature, [])]
        blocks.append("\n".join([*above, *_cause_lines(cause)]))
    blocks += ["\n".join([f"# On {toml_value(name)}:", *lines]) for name, lines in by_signature.items() if lines]
    if top or blocks:
        head = "\n".join([*top, f"format = {FORMAT}"])
        write_atomically(path, ("\n\n".join([head, *blocks]) + "\n").encode())
    else:
        path.unlink()


def _comments(text: str) -> list[list[str]]:
    """Those at the top, and then those of each entry."""
    found: list[list[str]] = [[]]
    above: list[str] = []
    for token in _TOKEN.finditer(text.replace(_OLD_HEADER, "", text.startswith(_OLD_HEADER))):
        if token["above"]:
            above = [line.strip() for line in token["above"].strip().split("\n")]
        elif token["entry"]:
            found.append(above)
            above = []
        elif token["comment"]:
            beside = _CASE_BEFORE.search(token.string[: token.start()].rpartition("\n")[2])
            found[-1].append(token["comment"] + (f" ({beside[1]})" if beside else ""))
    return found


def _cause_lines(cause: Cause) -> Iterator[str]:
    yield "[[cause]]"
    for key, value in msgspec.to_builtins(cause).items():
        yield f"{key} = {toml_list(value) if isinstance(value, tuple) else toml_value(value)}"
