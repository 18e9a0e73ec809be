"""Reads and writes the JSON of a run."""

import re
from pathlib import Path

import msgspec

from conformance.corpus.files import paste_hint, read_text, write_atomically
from conformance.model.errors import InputError
from conformance.model.result import SCHEMA, Report
from conformance.process.streams import encodable


class _SchemaVersion(msgspec.Struct):
    schema: int


def write_report(path: Path, report: Report) -> None:
    """Each result is on a line of its own, which suits grep and diff."""
    report = encodable(report)
    head = msgspec.json.format(msgspec.json.encode(msgspec.structs.replace(report, results=())))
    rows = b",\n".join(b"    " + msgspec.json.encode(result) for result in report.results)
    write_atomically(path, head.removesuffix(b"[]\n}") + b"[\n" + rows + b"\n  ]\n}\n")


def read_report(path: Path) -> Report:
    text = read_text(path)
    try:
        if (schema := msgspec.json.decode(text, type=_SchemaVersion).schema) > SCHEMA:
            raise InputError(f"{path}: schema {schema} is newer than this release reads; upgrade iree-conformance")
        return msgspec.json.decode(text, type=Report)
    except msgspec.DecodeError as error:
        byte = re.search(r"\(byte (\d+)\)", str(error))
        cause = paste_hint(text, text.encode().count(b"\n", 0, int(byte[1])) + 1) if byte else ""
        raise InputError(f"{path}: not the results of `run --json`: {error}{cause}") from None
