"""The page that lists the repros of a whole run."""

import itertools
from collections.abc import Collection, Sequence
from typing import NamedTuple

from conformance.triage.repro.markdown import escaped

INDEX = "README.md"
HEADING = "# Repros"


class Row(NamedTuple):
    signature: str
    cases: int
    example: str
    folder: str = ""
    title: str = ""
    place: str = ""
    repository: str | None = None
    note: str = ""


def folder_name(case_id: str, taken: Collection[str]) -> str:
    """One case may stand for two causes, on two targets."""
    stem = case_id.replace("/", "-")[:200]
    return next(name for n in itertools.count(1) if (name := stem if n == 1 else f"{stem}-{n}") not in taken)


def index(rows: Sequence[Row]) -> str:
    lines = [HEADING, "", "| cause | cases | example | repro | fault | file at |", "|" + " --- |" * 6]
    for row in rows:
        link = row.folder and f"[{escaped(row.title).replace('[', '(').replace(']', ')')}]({row.folder}/ISSUE.md)"
        repro = ": ".join(filter(None, [link, escaped(row.note)]))
        cells = [escaped(row.signature), row.cases, escaped(row.example), repro, row.place, row.repository or ""]
        lines.append(f"| {' | '.join(map(str, cells))} |")
    return "\n".join([*lines, ""])
