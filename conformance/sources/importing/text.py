"""From a file as people save or paste it to a parsed module. Every line keeps its number, for messages to name."""

import contextlib
import re
import unicodedata
from pathlib import Path

from torch_mlir import ir

from conformance.corpus.files import read_bytes, read_text
from conformance.ir.module import Module, parse_with_iree
from conformance.ir.parsing import new_context, parse_as_written
from conformance.ir.program import ProgramError
from conformance.ir.weights import take_out
from conformance.model.errors import InputError
from conformance.sources.importing.finding import has_function

TOO_LATE = "only IR on tensors can be evaluated, so add it as --compile-to=flow or an earlier phase prints it"
ELIDED = "the weights are elided; print the IR again without --mlir-elide-elementsattrs-if-larger"

_BYTECODE = b"ML\xefR"
_FENCE = re.compile(r"^[ \t]*(```+|~~~+)[ \t]*[\w-]*[ \t]*$", re.MULTILINE)
_COLOUR = re.compile(r"\x1b\[[\d;]*m")  # as copied from a terminal
_LOCATION = re.compile(r'(?<!=) loc\((#\w+|unknown|"[^"\n]*"(:\d+:\d+)?)\)')
_SEPARATOR = re.compile(r"^[ \t]*// -----.*$", re.MULTILINE)


def read_module(path: Path, section: int | None) -> Module:
    """Its `weights` are those that were too large to leave in the text. Raises `ProgramError`."""
    with path.open("rb") as file:
        is_bytecode = file.read(len(_BYTECODE)) == _BYTECODE
    text, weights = take_out(_from_bytecode(read_bytes(path)) if is_bytecode else read_text(path))
    text = _LOCATION.sub("", as_typed(text))
    sections = [part for part in _sections(text) if has_function(text[part])]
    if section is not None:
        if section > len(sections):
            raise InputError(f"{path}: has no section {section}, but {len(sections)} with a function")
        text = "\n" * text.count("\n", 0, sections[section - 1].start) + text[sections[section - 1]]
    try:
        return parse_as_written(text, weights)
    except ProgramError as error:
        if section is None and sections[1:] and "redefinition" in str(error):
            choice = f"choose one with --section, from 1 to {len(sections)}"
            raise ProgramError(f"its `// -----` sections use one name twice; {choice}") from None
        raise _explained(str(error), text) from None


def as_typed(text: str) -> str:
    """Without what pasting adds: colours, code fences and invisible characters."""
    return _FENCE.sub("", re.sub(r"[^\0-\x7f]", _visible, _COLOUR.sub("", text)))


def _sections(text: str) -> list[slice]:
    cuts = [0, *(match.start() for match in _SEPARATOR.finditer(text)), len(text)]
    return [*map(slice, cuts, cuts[1:])]


def _visible(match: re.Match[str]) -> str:
    """Web pages bring spaces of other widths, and marks of no width."""
    return {"Zs": " ", "Zl": " ", "Zp": " ", "Cf": ""}.get(unicodedata.category(match[0]), match[0])


def _from_bytecode(data: bytes) -> str:
    """IREE and torch-mlir bundle different releases of MLIR, and the older can't read the newer's bytecode."""
    with contextlib.suppress(ir.MLIRError):
        return str(ir.Module.parse(data, new_context()))
    try:
        return str(parse_with_iree(data))
    except ProgramError as error:
        raise ProgramError(f"the bytecode can't be read: {str(error).removeprefix('line 0: ')}") from None


def _explained(error: str, source: str) -> ProgramError:
    if (match := re.fullmatch(r"line (\d+): (.*)", error, re.DOTALL)) is None:
        return ProgramError(error)
    line, message = int(match[1]), match[2]
    text = "".join(source.split("\n")[line - 1 : line]).strip()
    if foreign := re.search(r"custom op '(?!torch\.|func\.)(\w+\.[\w.]*\w)'|unregistered dialect", message):
        message = f"{foreign[1] or 'another dialect'}: only torch, ONNX and linalg ops can be evaluated"
    elif re.search(r"dense(_resource)?<[^>]*(\.\.\.|elided)", text):
        message = ELIDED
    elif re.search(r"custom op '[^.']*\.?' is unknown|expected operation name", message):
        message = f"text that is not MLIR ({message.partition(' (tried')[0]}): {text[:60]}"
    elif strange := re.search(r"[^\0-\x7f]", text):
        message += f" (the line has {strange[0]!r}, {unicodedata.name(strange[0], 'which is not ASCII').lower()})"
    return ProgramError(f"line {line}: {message}")
