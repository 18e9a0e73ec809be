"""The `.mlir` file of a group: its cases, separated so that `--split-input-file` reads it."""

import re
from collections.abc import Iterable
from pathlib import Path

from conformance.corpus.files import read_text
from conformance.model.case import Case, group_of
from conformance.model.declaration import SEGMENT
from conformance.model.errors import InputError, NewerFormatError

FORMAT = 1

_HEADER = re.compile(r"\s*// iree-conformance graphs, format (\d+)[ \t]*\n")
_SEPARATOR = re.compile(r"\n// -----[ \t]*\n")
_LABEL = re.compile(r"\s*// case: (\S+)[ \t]*\n(?:// export-error: (.*))?")
_ID = re.compile(rf"{SEGMENT.pattern}(/{SEGMENT.pattern}){{1,2}}")


def encode_graphs(cases: Iterable[Case]) -> str:
    chunks = [
        f"// case: {case.id}\n"
        + (case.mlir if case.export_error is None else f"// export-error: {' '.join(case.export_error.split())}\n")
        for case in cases
    ]
    return f"// iree-conformance graphs, format {FORMAT}\n" + "\n// -----\n".join(chunks)


def read_graphs(path: Path, group: str) -> list[Case]:
    text = read_text(path)
    header = _HEADER.match(text)
    if header is None:
        raise InputError(f"{path}: not written by regen; to make a case of your own MLIR, use the add command")
    if int(header[1]) > FORMAT:
        raise NewerFormatError.of(path, header[1])
    cases: dict[str, Case] = {}
    for number, chunk in enumerate(_SEPARATOR.split(text[header.end() :]), 1):
        label = _LABEL.match(chunk)
        if label is None or not _ID.fullmatch(label[1]) or group_of(label[1]) != group:
            raise InputError(f"{path}: section {number} does not start with '// case: {group}...'")
        if label[1] in cases:
            raise InputError(f"{path}: {label[1]} is there twice")
        if label[2] is None:
            cases[label[1]] = Case(label[1], chunk[label.end() :].strip() + "\n")
        else:
            cases[label[1]] = Case(label[1], "", label[2].strip())
    return list(cases.values())
