"""Finds the files and repros that `add` is to read, checks them, and names their cases. It imports no torch."""

import os
import re
import unicodedata
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from conformance.corpus.files import read_text
from conformance.corpus.layout import Corpus
from conformance.corpus.parameters import FORMATS
from conformance.corpus.store import segment_from
from conformance.iree.commands import FLAG_FILE
from conformance.iree.run_inputs import RunInput
from conformance.model.case import Route
from conformance.model.errors import InputError

LARGEST_MLIR = 8 * 2**30
LARGEST_WEIGHTS = 64 * 2**30  # for a .pt2, or for a file of parameters

_SUFFIXES = (".mlir", ".mlirbc", ".pt2", ".txt")
_LARGEST_LOG = 2**30  # bytes of driver lines
_FENCE = re.compile(r"^[ \t]*(```+|~~~+)[ \t]*[\w-]*[ \t]*$", re.MULTILINE)
_COLOUR = re.compile(r"\x1b\[[\d;]*m")
_INVISIBLE = {"Zs": " ", "Zl": " ", "Zp": " ", "Cf": ""}  # by Unicode category: odd spaces, and marks of no width


class ImportRequest(NamedTuple):
    """A .pt2 or a file of MLIR, with what the command line or a repro's flag file says about it."""

    id: str
    path: Path
    inputs: Sequence[RunInput]
    functions: Sequence[str]  # this field and the next two are for MLIR
    section: int | None
    parameters: Sequence[Path]
    more_inputs: Sequence[Sequence[RunInput]]  # this field and the next two are for a .pt2
    route: Route
    trust: bool  # whether code from the archive may run


def find_sources(path: Path, corpus: Corpus) -> dict[Path, str]:
    """Maps each file or repro at `path`, or at any depth below it, to the second part of its id."""
    if not path.is_dir():
        _require_file(path)
        return {path: segment_from(path.stem)}
    if _is_repro(path):
        return {path: segment_from(path.resolve().name)}
    try:
        inside = [*_walk(path, {corpus.graphs.resolve(), corpus.golden.resolve()})]
    except OSError as error:
        raise InputError(f"{error.filename}: {error.strerror}") from None
    if not inside:
        raise InputError(f"{path}: holds no repro, and no file whose name ends in {', '.join(_SUFFIXES)}")
    names = (each.relative_to(path) if each.is_dir() else each.relative_to(path).with_suffix("") for each in inside)
    return {each: segment_from(name.as_posix()) for each, name in zip(inside, names, strict=True)}


def holds_driver_lines(path: Path) -> bool:
    """The suffix is not enough to tell, since issue trackers accept MLIR only as a .txt."""
    if path.suffix.lower() != ".txt" or not path.is_file() or path.stat().st_size > _LARGEST_LOG:
        return False
    _require_file(path)
    return not has_function(read_text(path))


def check_files(module: Path, parameters: Sequence[Path]) -> None:
    for path in (module, *parameters):
        _require_file(path)
        limit = LARGEST_MLIR if path == module and not is_pt2(path) else LARGEST_WEIGHTS
        if (size := path.stat().st_size) > limit:
            raise InputError(f"{path}: has {size / 2**30:,.1f} GiB; the limit is {limit >> 30} GiB")
    if other := next((path for path in parameters if path.suffix.lower() not in FORMATS), None):
        raise InputError(f"{other}: --parameters takes a file whose name ends in {' or '.join(FORMATS)}")


def is_pt2(path: Path) -> bool:
    return path.suffix.lower() == ".pt2"


def has_function(mlir: str) -> bool:
    return "func.func" in mlir or "util.func" in mlir


def as_typed(text: str) -> str:
    """Removes what pasting adds: terminal colours, code fences and invisible characters. Lines keep their numbers."""
    text = _COLOUR.sub("", text)
    text = re.sub(r"[^\0-\x7f]", lambda match: _INVISIBLE.get(unicodedata.category(match[0]), match[0]), text)
    return _FENCE.sub("", text)


def _require_file(path: Path) -> None:
    if not path.is_file():
        raise InputError(f"{path}: " + ("not a regular file" if path.exists() else "no such file"))
    if not os.access(path, os.R_OK):
        raise InputError(f"{path}: no permission to read it")


def _is_repro(folder: Path) -> bool:
    return (folder / FLAG_FILE).exists()


def _walk(folder: Path, left_out: set[Path]) -> Iterator[Path]:
    """Skips hidden files. Each folder that is entered is added to `left_out`, so that a cycle of links ends."""
    left_out.add(folder.resolve())
    for path in sorted(each for each in folder.iterdir() if not each.name.startswith(".")):
        if not path.is_dir():
            if path.suffix.lower() in _SUFFIXES:
                yield path
        elif _is_repro(path):
            yield path
        elif path.resolve() not in left_out:
            yield from _walk(path, left_out)
