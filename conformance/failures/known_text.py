"""Writes `runners/known/`: the record, and the causes of a file of format 1, with every comment that it had."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import msgspec

from conformance.corpus.files import read_text, write_atomically
from conformance.failures.known_files import FORMAT, RECORD, Cause, CauseFile, Entry, toml_files
from conformance.process.os_text import legible

_RECORD_HEADER = "# `run --update-known` writes this file. Reasons and links go in the causes, one folder up."
_OLD_HEADER = "# `run --update-known` rewrites the `seen` tables, and keeps everything else."
# Strings are matched only so that a # in one is passed over.
_TOKEN = re.compile(
    r"(?P<entry>^[ \t]*\[\[[ \t]*failure[ \t]*\]\])|(?P<above>(?:^[ \t]*#.*\n)+(?=[ \t]*\[\[[ \t]*failure[ \t]*\]\]))"
    r"|(?P<comment>#.*)"
    r'|"""(?:\\[\s\S]|[^\\])*?"{3,5}' + r"|'''[\s\S]*?'{3,5}" + r"""|"(?:\\.|[^"\\])*"|'[^']*'""",
    re.M,
)
_CASE_BEFORE = re.compile(r"""["']([^"'\s:]+/[^"'\s]+)["'][,\]\s]*$""")


def write_record(folder: Path, entries: Iterable[Entry]) -> None:
    """A file for each status."""
    blocks: dict[Path, list[str]] = defaultdict(list)
    for entry in sorted(entries, key=lambda entry: entry.signature):
        blocks[folder / RECORD / f"{entry.status.value}.toml"].append("\n".join(_entry_lines(legible(entry))))
    for path, texts in blocks.items():
        text = _joined([f"{_RECORD_HEADER}\nformat = {FORMAT}", *texts])
        if not path.exists() or read_text(path) != text:
            write_atomically(path, text.encode())
    for path in set(toml_files(folder / RECORD)) - blocks.keys():
        path.unlink()


def migrate(path: Path, file: CauseFile) -> None:
    """Leaves only the causes in it, so its entries must be in the record by now."""
    top, *comments = _comments(read_text(path))
    by_signature = dict(zip((old.signature for old in file.failure), comments, strict=False))
    blocks = []
    for cause in file.cause:
        above = [line for signature in cause.signatures for line in by_signature.pop(signature, [])]
        blocks.append("\n".join([*above, *_cause_lines(cause)]))
    blocks += ["\n".join([f"# On {_value(name)}:", *lines]) for name, lines in by_signature.items() if lines]
    if top or blocks:
        write_atomically(path, _joined(["\n".join([*top, f"format = {FORMAT}"]), *blocks]).encode())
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
        yield f"{key} = {_list(value) if isinstance(value, tuple) else _value(value)}"


def _entry_lines(entry: Entry) -> Iterator[str]:
    yield from ["[[failure]]", f"signature = {_value(entry.signature)}"]
    yield from [f'status = "{entry.status.value}"', f'stage = "{entry.stage.value}"']
    if entry.summary:
        yield f"summary = {_value(entry.summary)}"
    for seen in entry.seen:
        yield from ["[[failure.seen]]", f"configs = {_value(list(seen.configs))}"]
        if seen.iree:
            yield f"iree = {_value(seen.iree)}"
        yield f"cases = {_list(seen.cases)}"
        for case_id, parts in seen.wrong.items():
            pairs = ", ".join(f"{_value(tensor)} = {_value(extent)}" for tensor, extent in parts.items())
            yield f"wrong.{_value(case_id)} = {{ {pairs} }}"


def _list(items: Sequence[str]) -> str:
    return _value(list(items)) if len(items) < 2 else "".join(["[\n", *(f"    {_value(x)},\n" for x in items), "]"])


def _value(value: str | bool | list[str]) -> str:
    """JSON's spelling is TOML's too, but for the delete character."""
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")


def _joined(blocks: Iterable[str]) -> str:
    return "\n\n".join(blocks) + "\n"
