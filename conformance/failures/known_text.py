"""Edits a known-failures file as text, so that everything but an entry's `seen` tables stays as people left it.

tomlkit alone would not do: it files a comment above an entry under the entry before, and loses it with that one.
"""

import re
import tomllib
from collections.abc import Sequence
from pathlib import Path

import tomlkit

from conformance.corpus.files import read_text, write_atomically
from conformance.corpus.toml_file import FORMAT
from conformance.failures.known import Entry, Seen
from conformance.model.errors import InputError

_HEADER = f"# `run --update-known` rewrites the `seen` tables, and keeps everything else.\nformat = {FORMAT}\n\n"
_ENTRY = re.compile(r"^(?:[ \t]*#.*\n)*[ \t]*\[\[[ \t]*failure[ \t]*\]\]", re.M)
_SEEN = re.compile(r"^[ \t]*\[\[[ \t]*failure\.seen[ \t]*\]\]", re.M)
_COMMENTED = re.compile(r"""^((?:[^#"'\n]|"[^"\n]*"|'[^'\n]*')*)(#.*)""", re.M)


def rewrite(path: Path, changes: Sequence[tuple[Entry, list[Seen]]]) -> None:
    """An entry that is seen nowhere goes, and a new one goes where its signature sorts."""
    text = read_text(path) if path.exists() else _HEADER
    starts = [found.start() for found in _ENTRY.finditer(text)]
    header, *blocks = (text[start:end] for start, end in zip([0, *starts], [*starts, len(text)], strict=True))
    signatures = [entry["signature"] for entry in tomllib.loads(text).get("failure", [])]
    if len(signatures) != len(blocks):
        raise InputError(f"{path}: can't be updated unless [[failure]] starts each entry, and no other line")
    for entry, seen in changes:
        if entry.signature not in signatures:
            place = next((n for n, other in enumerate(signatures) if other > entry.signature), len(signatures))
            signatures.insert(place, entry.signature)
            blocks.insert(place, _head(entry))
        place = signatures.index(entry.signature)
        blocks[place] = _with_seen(blocks[place], seen) if seen else ""
    if header == _HEADER and not any(blocks):
        path.unlink(missing_ok=True)
    else:
        write_atomically(path, "\n".join(f"{part.strip()}\n" for part in [header, *blocks] if part.strip()).encode())


def _head(entry: Entry) -> str:
    fields = {"signature": entry.signature, "status": entry.status.value, "stage": entry.stage.value}
    return "[[failure]]\n" + tomlkit.dumps({**fields, "reason": entry.reason})


def _with_seen(block: str, seen: list[Seen]) -> str:
    head, *old = _SEEN.split(block)
    if not old and "seen" in tomllib.loads(head)["failure"][0]:  # written inline
        document = tomlkit.parse(head)
        del document["failure"][0]["seen"]
        head = document.as_string()
    beside: dict[str, str] = {}
    loose = []
    for code, comment in _COMMENTED.findall("".join(old)):
        if case_id := re.search(r"""["']([^"']+/[^"']+)["'][,\]\s]*$""", code):
            beside[case_id[1]] = f"  {comment}"
        else:
            loose.append(comment)
    lines = [head.rstrip(), *loose]
    for table in seen:
        lines += ["[[failure.seen]]", f"configs = {tomlkit.item(list(table.configs)).as_string()}"]
        if table.iree:
            lines.append(f"iree = {_quote(table.iree)}")
        if len(table.cases) == 1:
            lines.append(f"cases = [{_quote(table.cases[0])}]{beside.get(table.cases[0], '')}")
        else:
            lines += ["cases = [", *(f"    {_quote(case)},{beside.get(case, '')}" for case in table.cases), "]"]
    return "\n".join(lines)


def _quote(text: str) -> str:
    return tomlkit.string(text).as_string()
