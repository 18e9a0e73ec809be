"""Reads a user's MLIR, as it was saved or pasted, and extracts functions in the form in which cases are stored.

Any attribute or call may be what a bug needs, so only large weights and the choice of a device are changed. Every line
keeps its number, so that messages can name it.
"""

import contextlib
import importlib
import json
import math
import re
import unicodedata
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import safetensors
from torch_mlir import ir

from conformance.corpus.files import read_bytes, read_text
from conformance.corpus.graph_format import native_code_in
from conformance.corpus.parameters import SUFFIX, read_index, read_parameters
from conformance.ir import syntax
from conformance.ir.constants import extract_weights
from conformance.ir.module import Module, parse_with_iree
from conformance.ir.parsing import new_context, parse_as_written, parse_module
from conformance.ir.printer import stored_text
from conformance.ir.program import ProgramError, Value
from conformance.ir.syntax import line_of, symbol_name, top_level_ops, walk
from conformance.model.case import ENTRY_POINT, PARAMETER, Case
from conformance.model.errors import InputError, first_line, suggestion
from conformance.model.tensor import Array
from conformance.reference.limits import check_declared
from conformance.sources.importing.files import as_typed, has_function

_TOO_LATE = "only IR on tensors can be evaluated, so add the IR of --compile-to=flow or an earlier phase"
_ELIDED = "the weights are elided; print the IR again without --mlir-elide-elementsattrs-if-larger"

_BYTECODE = b"ML\xefR"
_LOCATION = re.compile(r'(?<!=) loc\((#\w+|unknown|"[^"\n]*"(:\d+:\d+)?)\)')
_SEPARATOR = re.compile(r"^[ \t]*// -----.*$", re.MULTILINE)
_OWN_DEVICE = "#hal.device.promise<@__device_0>"  # IREE gives this name to the one device of a target
_AFFINITY = re.compile(r"#hal\.device\.(?:affinity|promise)<@([\w$.-]+)[^<>]*>")
_TARGET = re.compile(r"#hal\.(?:device\.(?!promise)\w+|executable\.target)")
_TARGET_ATTRIBUTES = ("hal.device.targets", "hal.executable.target", "stream.affinity.default", "stream.topology")
_WEIGHT_ATTRIBUTES = ("value", "initial_value", "torch.onnx.value")
_NON_TENSOR_TYPES = ("!hal.buffer_view", "i1", "i32", "i64", "index", "f32", "f64")
_BUFFER_OPS = ("stream.", "memref.", "vm.", "hal.executable", "hal.interface.", "hal.command_buffer.")
_TURBINE = b"PYTORCH:"  # what iree-turbine puts before the JSON that describes a tensor
_KINDS = {"F": "float", "BF": "bfloat", "I": "int", "U": "uint", "C": "complex"}


def read_module(path: Path, section: int | None) -> Module:
    """Weights that are too large to leave in the text go to `Module.weights`. Raises `ProgramError`."""
    with path.open("rb") as file:
        is_bytecode = file.read(len(_BYTECODE)) == _BYTECODE
    text, weights = extract_weights(_from_bytecode(read_bytes(path)) if is_bytecode else read_text(path))
    text = _LOCATION.sub("", as_typed(text))
    cuts = [0, *(match.start() for match in _SEPARATOR.finditer(text)), len(text)]
    sections = [part for part in map(slice, cuts, cuts[1:]) if has_function(text[part])]
    if section is not None:
        if section > len(sections):
            raise InputError(
                f"{path}: has no section {section}; the number of sections with a function is {len(sections)}"
            )
        text = "\n" * text.count("\n", 0, sections[section - 1].start) + text[sections[section - 1]]
    try:
        return parse_as_written(text, weights)
    except ProgramError as error:
        if section is None and sections[1:] and "redefinition" in str(error):
            choice = f"choose one with --section, from 1 to {len(sections)}"
            raise ProgramError(f"its `// -----` sections use one name twice; {choice}") from None
        raise _explained(str(error), text) from None


def _from_bytecode(data: bytes) -> str:
    """IREE and torch-mlir bundle different releases of MLIR, and the older release can't read the newer's bytecode."""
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
        message = _ELIDED
    elif re.search(r"custom op '[^.']*\.?' is unknown|expected operation name", message):
        message = f"text that is not MLIR ({message.partition(' (tried')[0]}): {text[:60]}"
    elif strange := re.search(r"[^\0-\x7f]", text):
        message += f" (the line has {strange[0]!r}, {unicodedata.name(strange[0], 'which is not ASCII').lower()})"
    return ProgramError(f"line {line}: {message}")


class Extracted(NamedTuple):
    mlir: str
    functions: tuple[str, ...]  # to be called in this order
    lines: dict[int, int]  # for a line of `mlir`, the line of the file that it came from


def entry_points(module: Module, wanted: Sequence[str]) -> list[str]:
    """Returns the `wanted` functions or, if none is named, the public ones that the host can call and wait for."""
    top, functions = module.parsed.operation, dict[str, Any]()
    for op in _functions(top):
        if functions.setdefault(name := str(symbol_name(op)), op) is not op:
            raise _refusal(op, f"a second function is named @{name}; if it is in a section, use --section")
    if not functions:
        _check_phase(top)
        raise ProgramError("holds no func.func or util.func with a body")
    names = [name.removeprefix("@") for name in wanted]
    if missing := next((name for name in names if name not in functions), None):
        hint = suggestion(missing, functions) or f"; it has {', '.join(functions)}"
        raise ProgramError(f"has no function @{missing}{hint}")
    score_mods = {name for op in walk(top) if op.name.startswith("torch.") for name in syntax.referenced_symbols(op)}
    synchronous = [name for name, op in functions.items() if not _takes_fences(op)]
    public = [name for name in synchronous if not _is_private(functions[name]) and name not in score_mods]
    chosen = names or public or synchronous or [*functions]
    if fenced := next((name for name in chosen if name not in synchronous), None):
        advice = "add the whole module, and choose the function that calls this one and waits for it"
        raise _refusal(functions[fenced], f"@{fenced} takes fences; {advice}")
    for name in chosen:
        _check_signature(functions[name])
    return chosen


def has_state(module: Module) -> bool:
    return any(op.name == "util.global.store" for each in _functions(module.parsed.operation) for op in walk(each))


def extract(module: Module, functions: Sequence[str]) -> Extracted:
    """Erases from `module` what `functions` do not reach. If there is a single function, it is renamed to main."""
    top = module.parsed
    home = next(op for op in _functions(top.operation) if symbol_name(op) == functions[0]).parent
    reached = syntax.reachable_ops(home, functions)
    for member in reached:
        _check_phase(member)
        _check_weights(member)
    outermost = top_level_ops(top.operation)
    for op in reached if home != top.operation else ():
        op.move_before(outermost[0])
    for op in outermost:
        if op not in reached:
            op.erase()
    _delete(top.operation, "sym_name", *_TARGET_ATTRIBUTES)
    for op in reached:
        _delete(op, *_TARGET_ATTRIBUTES, *["sym_visibility"] * (symbol_name(op) in functions and _is_private(op)))
    if set(functions) == {functions[0]} and functions[0] != ENTRY_POINT:
        _rename(top, ENTRY_POINT, f"{ENTRY_POINT}_called_by_{functions[0]}")
        _rename(top, functions[0], ENTRY_POINT)
        functions = [ENTRY_POINT] * len(functions)
    mlir, locations = stored_text(top, module.weights or ())
    lines = {line: line_of(location) for line, location in locations.items()}
    if found := native_code_in(mlir := _on_any_device(mlir, lines)):
        line = lines.get(mlir.partition(found)[0].count("\n") + 1, 0)
        raise ProgramError(f"line {line}: {found[:60]} can bring native code, which is not allowed in a case")
    return Extracted(mlir, tuple(functions), lines)


def _functions(module: Any) -> Iterator[Any]:
    """Yields the functions that have a body, except those inside an executable, which the host can't call."""
    for op in top_level_ops(module):
        if op.name == "builtin.module":
            yield from _functions(op)
        elif op.name in syntax.FUNCTIONS and len(op.regions[0].blocks):
            yield op


def _takes_fences(function: Any) -> bool:
    return any(str(type) == "!hal.fence" for type in function.attributes["function_type"].value.inputs)


def _check_signature(function: Any) -> None:
    signature = function.attributes["function_type"].value
    for type in map(str, (*signature.inputs, *signature.results)):
        if type not in _NON_TENSOR_TYPES and not type.startswith(("tensor<", "!torch.")):
            raise _refusal(function, f"a {type} can't be passed to a function or from it; use a tensor")


def _check_phase(outer: Any) -> None:
    for op in walk(outer):
        if op.name.startswith(_BUFFER_OPS):
            raise _refusal(op, f"{op.name}: {_TOO_LATE}")


def _check_weights(outer: Any) -> None:
    for op in walk(outer):
        for key in _WEIGHT_ATTRIBUTES if op.name.endswith(("literal", "global", "constant", "operator")) else ():
            if "<__elided__>" in syntax.attribute_text(op, key)[:40]:
                raise _refusal(op, _ELIDED)


def _on_any_device(mlir: str, lines: dict[int, int]) -> str:
    """Moves whatever the module places on its one device to the device of the target."""
    function, marker, resources = mlir.partition("\n{-#")

    def refusal(match: re.Match[str], cause: str) -> ProgramError:
        line = function.count("\n", 0, match.start()) + 1
        return ProgramError(f"line {lines.get(line, 0)}: {cause}")

    placed = [*_AFFINITY.finditer(function)]
    if other := next((match for match in placed if match[1] != placed[0][1]), None):
        raise refusal(other, f"it uses two devices, @{placed[0][1]} and @{other[1]}, and a target has one")
    if target := _TARGET.search(function):
        raise refusal(target, f"{target[0]} names a device, but --target chooses the device; delete this attribute")
    return _AFFINITY.sub(_OWN_DEVICE, function) + marker + resources


def _delete(op: Any, *attributes: str) -> None:
    for name in attributes:
        if name in op.attributes:
            del op.attributes[name]


def _rename(module: Any, old: str, new: str) -> None:
    symbols = importlib.import_module(type(module).__module__).SymbolTable  # IREE's, or torch-mlir's
    for op in (member for member in top_level_ops(module.operation) if symbol_name(member) == old):
        for member in top_level_ops(module.operation):
            symbols.replace_all_symbol_uses(old, new, member)
        symbols.set_symbol_name(op, new)


def _is_private(function: Any) -> bool:
    return str(syntax.attribute_value(function, "sym_visibility", "public")) != "public"


def _refusal(op: Any, cause: str) -> ProgramError:
    return ProgramError(cause).at(line_of(op.location))


class _StoredWeight(NamedTuple):
    """What a file of parameters says about one weight. An .irpa may give only its length."""

    path: Path
    length: int
    shape: tuple[int, ...] | None = None
    dtype: str | None = None  # as PyTorch names it


def external_weights(case: Case, functions: Sequence[str], files: Sequence[Path]) -> dict[str, Array]:
    """Reads the case's weights from the files of `--parameters`, and checks their types. The last file wins."""
    check_declared(program := parse_module(case.mlir).program(*functions))
    keys = {match["key"] for match in PARAMETER.finditer(case.function)}
    stored = {key: each for path in files for key, each in _weights_in(path).items()}
    for op in program.ops:
        if (match := PARAMETER.match(f"#flow.parameter.named<{op.parameter}")) and (key := match["key"]) in stored:
            _require_fit(key, stored[key], op.results[0])
    return {key: data for path in files for key, data in read_parameters(path, keys).items()}


def _weights_in(path: Path) -> dict[str, _StoredWeight]:
    entries = dict(read_index(path).items())
    try:
        if path.suffix.lower() == SUFFIX:
            types = {key: _turbine_type(entry.metadata) for key, entry in entries.items()}
        else:
            with safetensors.safe_open(path, "numpy") as file:
                slices = {key: file.get_slice(key) for key in entries}
                types = {key: (tuple(each.get_shape()), _torch_name(each.get_dtype())) for key, each in slices.items()}
        return {key: _StoredWeight(path, entry.length, *types[key]) for key, entry in entries.items()}
    except (safetensors.SafetensorError, ValueError, KeyError, TypeError) as error:
        raise InputError(f"{path}: the types of its weights can't be read: {first_line(error)}") from None


def _turbine_type(metadata: bytes) -> tuple[tuple[int, ...] | None, str | None]:
    if not metadata.startswith(_TURBINE):
        return None, None
    described = json.loads(metadata.removeprefix(_TURBINE))
    return tuple(described["shape"]), None if described["dtype"] == "unknown" else described["dtype"]


def _torch_name(dtype: str) -> str:
    name = re.sub(r"^(BF|[FIUC])(?=\d)", lambda kind: _KINDS[kind[0]], dtype).lower()
    return f"{name}fn" if name == "float8_e4m3" else name


def _require_fit(key: str, stored: _StoredWeight, wanted: Value) -> None:
    if wanted.dtype is None or wanted.shape is None or None in wanted.shape:
        return
    shape, dtype = tuple(size or 0 for size in wanted.shape), wanted.dtype.long_name
    length = math.prod(shape) * wanted.dtype.itemsize
    if stored.length != length or stored.shape not in (None, shape) or stored.dtype not in (None, dtype):
        found = f"{stored.length:,} bytes" if stored.shape is None else f"{[*stored.shape]} {stored.dtype}"
        raise InputError(f"{stored.path}: '{key}' is {found}, but the module takes {[*shape]} {dtype}")
