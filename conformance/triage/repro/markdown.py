"""Quotes text so that Markdown shows it as it is, and writes the page that lists the repros of a whole run."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from conformance.triage.repro.folder import DRAFT

INDEX = "README.md"
HEADING = "# Repros"


class IndexRow(NamedTuple):
    signature: str
    cases: int
    example: str
    folder: str = ""
    title: str = ""
    component: str = ""
    repository: str | None = None
    note: str = ""


def index_page(rows: Sequence[IndexRow]) -> str:
    lines = [HEADING, "", "| cause | cases | example | repro | blame | file at |", "|" + " --- |" * 6]
    for row in rows:
        link = row.folder and f"[{escaped(row.title).replace('[', '(').replace(']', ')')}]({row.folder}/{DRAFT})"
        repro = ": ".join(filter(None, [link, escaped(row.note)]))
        cells = [escaped(row.signature), row.cases, escaped(row.example), repro, row.component, row.repository or ""]
        lines.append(f"| {' | '.join(map(str, cells))} |")
    return "\n".join([*lines, ""])


def escaped(text: str) -> str:
    """One line of Markdown that shows `text` as it is."""
    return re.sub(r"([\\`*<>|&~]|\](?=\()|(?<![A-Za-z0-9])_|_(?![A-Za-z0-9]))", r"\\\1", " ".join(text.split()))


def code(text: str) -> str:
    """Inline code, in which Markdown, HTML and @mentions mean nothing."""
    text = " ".join(text.split())
    ticks = "`" * max([1, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{ticks} {text} {ticks}" if "`" in text else f"`{text}`"


def link(address: str) -> str:
    """Makes a web address a link that shows where it leads. Any other text becomes code."""
    return f"<{address}>" if re.fullmatch(r"https?://[\w.~:/?#%&=+,-]+", address, re.ASCII) else code(address)


def fenced(text: str, language: str = "text") -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}{language}\n{text.rstrip()}\n{fence}"
