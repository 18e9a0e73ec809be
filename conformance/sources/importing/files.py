"""Finds the files and repros that `add` is to read, and names their cases. It imports no torch."""

import os
import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from conformance.corpus.files import read_text
from conformance.corpus.layout import Corpus
from conformance.corpus.store import segment_from
from conformance.iree.commands import FLAG_FILE
from conformance.model.errors import InputError

_SUFFIXES = (".mlir", ".mlirbc", ".pt2", ".txt")
_LARGEST_LOG = 2**30  # bytes of driver lines
_FENCE = re.compile(r"^[ \t]*(```+|~~~+)[ \t]*[\w-]*[ \t]*$", re.MULTILINE)
_COLOUR = re.compile(r"\x1b\[[\d;]*m")
_INVISIBLE = {"Zs": " ", "Zl": " ", "Zp": " ", "Cf": ""}  # by Unicode category: odd spaces, and marks of no width


class InputFile(NamedTuple):
    path: Path  # a file, or the folder of a repro
    name: str  # the second part of the id


def find_sources(path: Path, corpus: Corpus) -> list[InputFile]:
    """A file or a repro stands for itself. Any other folder stands for the files and repros in it, at any depth."""
    if not path.is_dir():
        require_file(path)
        return [InputFile(path, segment_from(path.stem))]
    if _is_repro(path):
        return [InputFile(path, segment_from(path.resolve().name))]
    try:
        inside = [*_walk(path, {corpus.graphs.resolve(), corpus.golden.resolve()})]
    except OSError as error:
        raise InputError(f"{error.filename}: {error.strerror}") from None
    if not inside:
        raise InputError(f"{path}: holds no repro, and no file whose name ends in {', '.join(_SUFFIXES)}")
    names = (each.relative_to(path) if each.is_dir() else each.relative_to(path).with_suffix("") for each in inside)
    return [InputFile(each, segment_from(name.as_posix())) for each, name in zip(inside, names, strict=True)]


def holds_driver_lines(path: Path) -> bool:
    """The suffix is not enough to tell, since issue trackers accept MLIR only as a .txt."""
    if path.suffix.lower() != ".txt" or not path.is_file() or path.stat().st_size > _LARGEST_LOG:
        return False
    require_file(path)
    return not has_function(read_text(path))


def has_function(mlir: str) -> bool:
    return "func.func" in mlir or "util.func" in mlir


def as_typed(text: str) -> str:
    """Removes what pasting adds: terminal colours, code fences and invisible characters. Lines keep their numbers."""
    text = _COLOUR.sub("", text)
    text = re.sub(r"[^\0-\x7f]", lambda match: _INVISIBLE.get(unicodedata.category(match[0]), match[0]), text)
    return _FENCE.sub("", text)


def require_file(path: Path) -> None:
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
