"""Brings one function of someone's module into the form in which cases are stored."""

import contextlib
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from torch_mlir import ir

from conformance.corpus.files import read_bytes, read_text
from conformance.ir.canonical import canonical_text
from conformance.ir.program import new_context
from conformance.model.case import ENTRY_POINT
from conformance.model.errors import InputError, suggestion

MOST_OPS = 100_000
_DEEPEST = 100
_BYTECODE = b"ML\xefR"
_FENCE = re.compile(r"^[ \t]*(```+|~~~+)[ \t]*[\w-]*[ \t]*$", re.MULTILINE)
_LOCATION = re.compile(r'(?<!=) loc\((#\w+|unknown|"[^"\n]*"(:\d+:\d+)?)\)')
_STRUCTURE = ("builtin.module", "func.func", "func.call", "func.return")
_TORCH_ONLY = "only the torch dialect can be evaluated, so add the IR as it was before lowering"
_ELIDED = "the weights are elided; print the IR again without --mlir-elide-elementsattrs-if-larger"


class Imported(NamedTuple):
    mlir: str
    lines: tuple[int, ...] = ()  # for each line of `mlir`, the line of the file that it came from

    def locate(self, path: Path, message: str) -> str:
        """Makes a message about a line of `mlir` one about the file."""
        match = re.match(r"line (\d+): (.*)", message, re.DOTALL)
        if match is None:
            return f"{path}: {message}"
        line = dict(enumerate(self.lines, 1)).get(int(match[1]), 0)
        return f"{_place(path, line)}: {match[2]}"


def import_mlir(path: Path, function: str | None) -> Imported:
    module = _parse(path)
    functions: dict[str, Any] = {}
    for op in _walk(module.operation):
        if op.name not in _STRUCTURE and not op.name.startswith("torch."):
            raise InputError(f"{_place(path, _line(op.location))}: {op.name}: {_TORCH_ONLY}")
        if op.name == "func.func" and len(op.regions[0].blocks):
            name = op.attributes["sym_name"].value
            if functions.setdefault(name, op) is not op:
                raise InputError(f"{_place(path, _line(op.location))}: a second function is named @{name}")
    chosen = _choose(path, functions, function)

    with module.context, chosen.location:
        alone = ir.Module.create()
        attributes = {name: chosen.attributes[name] for name in chosen.attributes if name.startswith("torch.")}
        attributes |= {"sym_name": ir.StringAttr.get(ENTRY_POINT), "function_type": chosen.attributes["function_type"]}
        main = ir.Operation.create("func.func", attributes=attributes, regions=1, ip=ir.InsertionPoint(alone.body))
        block = main.regions[0].blocks.append(*(argument.type for argument in chosen.regions[0].blocks[0].arguments))
        with ir.InsertionPoint(block):
            results = _Inliner(path, functions).inline(chosen, list(block.arguments), depth=0)
            ir.Operation.create("func.return", operands=results)
    text = canonical_text(alone)
    return Imported(text, (_line(chosen.location), *(_line(op.location) for op in block)))


def _parse(path: Path) -> Any:
    if (data := read_bytes(path)).startswith(_BYTECODE):
        return _parse_bytecode(path, data)
    # Fences become empty lines and locations go, so that messages can name the lines of this very file.
    text = _LOCATION.sub("", _FENCE.sub("", read_text(path))).replace("\xa0", " ")
    try:
        return ir.Module.parse(text, new_context())
    except ir.MLIRError as error:
        line, cause = _diagnose(error, text)
        raise InputError(f"{_place(path, line)}: {cause}") from None


def _parse_bytecode(path: Path, data: bytes) -> Any:
    """IREE and torch-mlir bundle different releases of MLIR, and the older can't read the newer's bytecode."""
    with contextlib.suppress(ir.MLIRError):
        return ir.Module.parse(data, new_context())
    from iree.compiler import ir as iree_ir

    try:
        text = iree_ir.Module.parse(data, iree_ir.Context()).operation.get_asm(enable_debug_info=True)
        return ir.Module.parse(text, new_context())
    except iree_ir.MLIRError as error:
        raise InputError(f"{path}: the bytecode can't be read: {_diagnose(error, '')[1]}") from None
    except ir.MLIRError as error:
        raise InputError(f"{path}: {_diagnose(error, text)[1]}") from None


def _diagnose(error: Any, source: str) -> tuple[int, str]:
    if not error.error_diagnostics:
        return 0, "not valid MLIR"
    message, line = error.error_diagnostics[0].message, _line(error.error_diagnostics[0].location)
    text = "".join(source.split("\n")[line - 1 : line]).strip()
    if foreign := re.search(r"custom op '(?!torch\.|func\.)(\w+\.[\w.]*\w)'|unregistered dialect", message):
        return line, f"{foreign[1] or 'another dialect'}: {_TORCH_ONLY}"
    if re.search(r"dense(_resource)?<[^>]*(\.\.\.|elided)", text):
        return line, _ELIDED
    if re.search(r"custom op '[^.']*\.?' is unknown|expected operation name", message):
        return line, f"text that is not MLIR ({message.partition(' (tried')[0]}): {text[:60]}"
    return line, message


def _choose(path: Path, functions: dict[str, Any], wanted: str | None) -> Any:
    if not functions:
        raise InputError(f"{path}: holds no func.func with a body")
    if wanted is not None:
        if (name := wanted.removeprefix("@")) not in functions:
            hint = suggestion(name, functions) or f"; it has {', '.join(functions)}"
            raise InputError(f"{path}: has no function @{name}{hint}")
        return functions[name]
    public = [name for name, op in functions.items() if not _is_private(op)] or list(functions)
    if len(public) > 1:
        raise InputError(f"{path}: has several functions; choose one with --function: {', '.join(public)}")
    return functions[public[0]]


def _is_private(function: Any) -> bool:
    return "sym_visibility" in function.attributes and function.attributes["sym_visibility"].value != "public"


class _Inliner:
    """MLIR's inliner would also fold and erase ops, and with them perhaps the bug."""

    def __init__(self, path: Path, functions: dict[str, Any]) -> None:
        self._path, self._functions, self._count = path, functions, 0

    def inline(self, function: Any, arguments: Sequence[Any], depth: int) -> list[Any]:
        """Copies the body to the insertion point, and gives what it returns."""
        blocks = function.regions[0].blocks
        values = dict(zip(blocks[0].arguments, arguments, strict=True))
        *body, end = (view.operation for view in blocks[0])
        for op in body:
            self._count += 1
            operands = [values[operand] for operand in op.operands]
            if self._count > MOST_OPS:
                raise self._refusal(op, f"the limit is {MOST_OPS:,} ops")
            if len(op.regions):
                raise self._refusal(op, f"{op.name}: control flow and other regions can't be evaluated")
            if op.name == "func.call":
                callee = op.attributes["callee"].value
                if callee not in self._functions or depth > _DEEPEST:
                    raise self._refusal(op, f"@{callee} has no body, or calls itself")
                results = self.inline(self._functions[callee], operands, depth + 1)
            else:
                if op.name.endswith("tensor.literal") and "<__elided__>" in str(op.attributes["value"])[:40]:
                    raise self._refusal(op, _ELIDED)
                copy = op.clone()
                for position, operand in enumerate(operands):
                    copy.operands[position] = operand
                results = copy.results
            values.update(zip(op.results, results, strict=True))
        if end.name != "func.return":
            raise self._refusal(end, f"{end.name}: control flow can't be evaluated")
        return [values[operand] for operand in end.operands]

    def _refusal(self, op: Any, cause: str) -> InputError:
        return InputError(f"{_place(self._path, _line(op.location))}: {cause}")


def _walk(op: Any) -> Iterator[Any]:
    yield op
    for region in op.regions:
        for block in region.blocks:
            for inner in block:
                yield from _walk(inner.operation)


def _line(location: Any) -> int:
    """0 if the IR brought a location of its own, which is about some other file."""
    match = re.fullmatch(r'loc\("-":(\d+):\d+\)', str(location))
    return int(match[1]) if match else 0


def _place(path: Path, line: int) -> str:
    return f"{path}:{line}" if line else str(path)
