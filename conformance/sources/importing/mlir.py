"""Brings functions of someone's module into the form in which cases are stored.

Nothing that they reach is changed, but for large weights: an attribute or a call may be what the bug needs.
"""

import importlib
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from conformance.ir.canonical import stored_text
from conformance.ir.module import Module, line_of
from conformance.ir.program import ProgramError
from conformance.model.case import ENTRY_POINT
from conformance.model.errors import suggestion
from conformance.sources.importing.text import ELIDED, TORCH_ONLY

_FROM_ONNX = (
    "is an ONNX op, which eager PyTorch can't evaluate. To get torch ops: iree-opt FILE "
    "--pass-pipeline='builtin.module(func.func(convert-torch-onnx-to-torch))' -o torch.mlir"
)
_ALLOWED = """func.func func.call func.return util.global util.global.load util.global.store arith.constant arith.addi
    arith.subi arith.muli tensor.cast tensor.dim flow.tensor.reshape flow.tensor.slice flow.tensor.update""".split()


class Extract(NamedTuple):
    mlir: str
    functions: tuple[str, ...]  # to be called in this order
    lines: dict[int, int]  # for a line of `mlir`, the line of the file that it came from


def entry_points(module: Module, wanted: Sequence[str]) -> list[str]:
    """Those that are `wanted`, or else all."""
    functions: dict[str, Any] = {}
    for op in _walk(module.parsed.operation):
        if op.name == "func.func" and len(op.regions[0].blocks) and functions.setdefault(_name(op), op) is not op:
            raise _refusal(op, f"a second function is named @{_name(op)}; if it is in a section, use --section")
    if not functions:
        raise ProgramError("holds no func.func with a body")
    names = [name.removeprefix("@") for name in wanted]
    if missing := next((name for name in names if name not in functions), None):
        hint = suggestion(missing, functions) or f"; it has {', '.join(functions)}"
        raise ProgramError(f"has no function @{missing}{hint}")
    mods = {name for op in _walk(module.parsed.operation) if op.name.startswith("torch.") for name in _mentions(op)}
    return names or [name for name, op in functions.items() if not _is_private(op) and name not in mods] or [*functions]


def has_state(module: Module) -> bool:
    return any(op.name == "util.global.store" for op in _walk(module.parsed.operation))


def extract(module: Module, functions: Sequence[str]) -> Extract:
    """Changes `module`. A single function is named main."""
    top = module.parsed
    home = next(op for op in _walk(top.operation) if op.name == "func.func" and _name(op) == functions[0]).parent
    members = [view.operation for view in home.regions[0].blocks[0]]
    reached = _reached({_name(op): op for op in members if "sym_name" in op.attributes}, functions)
    for op in (
        inner for member in members if member in reached or "initializer" in member.name for inner in _walk(member)
    ):
        _check(op)
    outermost = [view.operation for view in top.body]
    for op in reached if home != top.operation else ():
        op.move_before(outermost[0])
    for op in outermost:
        if op not in reached:
            op.erase()
    if "sym_name" in top.operation.attributes:
        del top.operation.attributes["sym_name"]
    for op in reached:
        if _name(op) in functions and _is_private(op):
            del op.attributes["sym_visibility"]
    if set(functions) == {functions[0]} and functions[0] != ENTRY_POINT:
        _rename(top, ENTRY_POINT, f"{ENTRY_POINT}_called_by_{functions[0]}")
        _rename(top, functions[0], ENTRY_POINT)
        functions = [ENTRY_POINT] * len(functions)
    mlir, locations = stored_text(top, module.weights or ())
    return Extract(mlir, tuple(functions), {line: line_of(location) for line, location in locations.items()})


def _reached(symbols: dict[str, Any], roots: Sequence[str]) -> list[Any]:
    found, waiting = set(), [*roots]
    while waiting:
        if (name := waiting.pop()) in symbols and name not in found:
            found.add(name)
            waiting += [mentioned for op in _walk(symbols[name]) for mentioned in _mentions(op)]
    return [op for name, op in symbols.items() if name in found]


def _mentions(op: Any) -> Iterator[str]:
    for key in ("callee", "global", "score_mod_fn", "mask_mod_fn"):
        if key in op.attributes:
            yield op.attributes[key].value


def _check(op: Any) -> None:
    if op.name == "torch.operator" and (name := op.attributes["name"].value).startswith("onnx."):
        raise _refusal(op, f"{name} {_FROM_ONNX}")
    if op.name not in _ALLOWED and not op.name.startswith(("torch.", "torch_c.")):
        raise _refusal(op, f"{op.name}: {TORCH_ONLY}")
    if len(op.regions) and (op.name != "func.func" or len(op.regions[0].blocks) > 1):
        raise _refusal(op, f"{op.name}: control flow and other regions can't be evaluated")
    for key in ("value", "initial_value") if op.name.endswith(("literal", "global")) else ():
        if key in op.attributes and "<__elided__>" in str(op.attributes[key])[:40]:
            raise _refusal(op, ELIDED)


def _rename(module: Any, old: str, new: str) -> None:
    symbols = importlib.import_module(type(module).__module__).SymbolTable  # IREE's, or torch-mlir's
    for op in (view.operation for view in module.body if _name(view.operation) == old):
        for member in module.body:
            symbols.replace_all_symbol_uses(old, new, member.operation)
        symbols.set_symbol_name(op, new)


def _name(op: Any) -> str:
    return str(op.attributes["sym_name"].value)


def _is_private(function: Any) -> bool:
    return "sym_visibility" in function.attributes and function.attributes["sym_visibility"].value != "public"


def _refusal(op: Any, cause: str) -> ProgramError:
    return ProgramError(f"line {line_of(op.location)}: {cause}")


def _walk(op: Any) -> Iterator[Any]:
    yield op
    for region in op.regions:
        for block in region.blocks:
            for inner in block:
                yield from _walk(inner.operation)
