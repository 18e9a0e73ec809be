"""Brings functions of someone's module into the form in which cases are stored.

Nothing that they reach is changed, but for large weights and the choice of a device: an attribute or a call may be what
the bug needs.
"""

import contextlib
import importlib
import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from conformance.corpus.native_code import native_code_in
from conformance.ir.canonical import stored_text
from conformance.ir.linalg.syntax import walk
from conformance.ir.module import FUNCTIONS, Module, line_of
from conformance.ir.program import ProgramError
from conformance.ir.symbols import members, mentions, name_of, needed
from conformance.model.case import ENTRY_POINT
from conformance.model.errors import suggestion
from conformance.sources.importing.text import ELIDED, TOO_LATE

_OWN_DEVICE = "#hal.device.promise<@__device_0>"  # the one device of a target has this name, so a promise of it holds
_AFFINITY = re.compile(r"#hal\.device\.(?:affinity|promise)<@([\w$.-]+)[^<>]*>")
_TARGET = re.compile(r"#hal\.(?:device\.(?!promise)\w+|executable\.target)")
_TARGET_ATTRIBUTES = ("hal.device.targets", "hal.executable.target", "stream.affinity.default", "stream.topology")
_WEIGHTS = ("value", "initial_value", "torch.onnx.value")
_PASSABLE = ("!hal.buffer_view", "i1", "i32", "i64", "index", "f32", "f64")
_BUFFER_OPS = ("stream.", "memref.", "vm.", "hal.executable", "hal.interface.", "hal.command_buffer.")


class Extract(NamedTuple):
    mlir: str
    functions: tuple[str, ...]  # to be called in this order
    lines: dict[int, int]  # for a line of `mlir`, the line of the file that it came from


def entry_points(module: Module, wanted: Sequence[str]) -> list[str]:
    """Those that are `wanted`, or else all."""
    top, functions = module.parsed.operation, dict[str, Any]()
    for op in _functions(top):
        if functions.setdefault(name := str(name_of(op)), op) is not op:
            raise _refusal(op, f"a second function is named @{name}; if it is in a section, use --section")
    if not functions:
        _check_phase(top)
        raise ProgramError("holds no func.func or util.func with a body")
    names = [name.removeprefix("@") for name in wanted]
    if missing := next((name for name in names if name not in functions), None):
        hint = suggestion(missing, functions) or f"; it has {', '.join(functions)}"
        raise ProgramError(f"has no function @{missing}{hint}")
    mods = {name for op in walk(top) if op.name.startswith("torch.") for name in mentions(op)}
    waiting = [name for name, op in functions.items() if not _takes_fences(op)]
    public = [name for name in waiting if not _is_private(functions[name]) and name not in mods]
    chosen = names or public or waiting or [*functions]
    if fenced := next((name for name in chosen if name not in waiting), None):
        advice = "add the whole module, and choose the function that calls this one and waits for it"
        raise _refusal(functions[fenced], f"@{fenced} takes fences; {advice}")
    for name in chosen:
        _check_signature(functions[name])
    return chosen


def has_state(module: Module) -> bool:
    return any(op.name == "util.global.store" for each in _functions(module.parsed.operation) for op in walk(each))


def extract(module: Module, functions: Sequence[str]) -> Extract:
    """Changes `module`. A single function is named main."""
    top = module.parsed
    home = next(op for op in _functions(top.operation) if name_of(op) == functions[0]).parent
    reached = needed(home, functions)
    for member in reached:
        _check_phase(member)
        _check_weights(member)
    outermost = members(top.operation)
    for op in reached if home != top.operation else ():
        op.move_before(outermost[0])
    for op in outermost:
        if op not in reached:
            op.erase()
    _delete(top.operation, "sym_name", *_TARGET_ATTRIBUTES)
    for op in reached:
        _delete(op, *_TARGET_ATTRIBUTES, *["sym_visibility"] * (name_of(op) in functions and _is_private(op)))
    if set(functions) == {functions[0]} and functions[0] != ENTRY_POINT:
        _rename(top, ENTRY_POINT, f"{ENTRY_POINT}_called_by_{functions[0]}")
        _rename(top, functions[0], ENTRY_POINT)
        functions = [ENTRY_POINT] * len(functions)
    mlir, locations = stored_text(top, module.weights or ())
    lines = {line: line_of(location) for line, location in locations.items()}
    if found := native_code_in(mlir := _on_any_device(mlir, lines)):
        line = lines.get(mlir.partition(found)[0].count("\n") + 1, 0)
        raise ProgramError(f"line {line}: {found[:60]} can bring native code, which a case may not")
    return Extract(mlir, tuple(functions), lines)


def _functions(module: Any) -> Iterator[Any]:
    """Those with a body that the host can call, so none of an executable."""
    for op in members(module):
        if op.name == "builtin.module":
            yield from _functions(op)
        elif op.name in FUNCTIONS and len(op.regions[0].blocks):
            yield op


def _takes_fences(function: Any) -> bool:
    return any(str(type) == "!hal.fence" for type in function.attributes["function_type"].value.inputs)


def _check_signature(function: Any) -> None:
    signature = function.attributes["function_type"].value
    for type in map(str, (*signature.inputs, *signature.results)):
        if type not in _PASSABLE and not type.startswith(("tensor<", "!torch.")):
            raise _refusal(function, f"a {type} can't be passed to a function or from it; use a tensor")


def _check_phase(outer: Any) -> None:
    for op in walk(outer):
        if op.name.startswith(_BUFFER_OPS):
            raise _refusal(op, f"{op.name}: {TOO_LATE}")


def _check_weights(outer: Any) -> None:
    for op in walk(outer):
        for key in _WEIGHTS if op.name.endswith(("literal", "global", "constant", "operator")) else ():
            with contextlib.suppress(TypeError):  # the bindings have no class for dense complex numbers
                if key in op.attributes and "<__elided__>" in str(op.attributes[key])[:40]:
                    raise _refusal(op, ELIDED)


def _on_any_device(mlir: str, lines: dict[int, int]) -> str:
    """What is placed on the module's one device is placed on the target's."""
    function, marker, resources = mlir.partition("\n{-#")

    def refusal(match: re.Match[str], cause: str) -> ProgramError:
        return ProgramError(f"line {lines.get(function.count(chr(10), 0, match.start()) + 1, 0)}: {cause}")

    placed = [*_AFFINITY.finditer(function)]
    if other := next((match for match in placed if match[1] != placed[0][1]), None):
        raise refusal(other, f"it uses two devices, @{placed[0][1]} and @{other[1]}, and a target has one")
    if target := _TARGET.search(function):
        raise refusal(target, f"{target[0]} names a device, which --target is to choose; delete what holds it")
    return _AFFINITY.sub(_OWN_DEVICE, function) + marker + resources


def _delete(op: Any, *attributes: str) -> None:
    for name in attributes:
        if name in op.attributes:
            del op.attributes[name]


def _rename(module: Any, old: str, new: str) -> None:
    symbols = importlib.import_module(type(module).__module__).SymbolTable  # IREE's, or torch-mlir's
    for op in (member for member in members(module.operation) if name_of(member) == old):
        for member in members(module.operation):
            symbols.replace_all_symbol_uses(old, new, member)
        symbols.set_symbol_name(op, new)


def _is_private(function: Any) -> bool:
    return "sym_visibility" in function.attributes and function.attributes["sym_visibility"].value != "public"


def _refusal(op: Any, cause: str) -> ProgramError:
    return ProgramError(f"line {line_of(op.location)}: {cause}")
