"""A torch-dialect function as plain records, read by MLIR's own parser."""

import functools
import re
from typing import Any, NamedTuple

import numpy as np
from torch_mlir import ir
from torch_mlir.dialects import torch as torch_dialect

from conformance.model.arrays import Array, from_bytes, numpy_dtype
from conformance.model.case import ENTRY_POINT
from conformance.model.dtype import DType, TensorType

BLOB = re.compile(r'^(\s*)"?([^\s":]+)"?: "0x([0-9A-Fa-f]*)"', re.MULTILINE)
_ALIGNMENT_BYTES = 4  # a blob starts with its alignment
_TENSOR = re.compile(r"!torch\.v?tensor<(?:\[([^\]]*)\]|\*),(complex<\w+>|\w+)>")
_LITERAL = re.compile(
    r"literal\(dense(?P<resource>_resource)?<(?P<text>[^>]*)> : tensor<(?P<sizes>(\d+x)*)(?P<element>complex<\w+>|\w+)>"
)
_ELEMENTS = {dtype.mlir: dtype for dtype in DType}


class ProgramError(Exception):
    """The module can't be read, or is not valid PyTorch."""


class Value(NamedTuple):
    id: int
    type: str

    @property
    def dtype(self) -> DType | None:
        """None unless this is a tensor of a stated type."""
        return _parse_type(self.type)[1]

    @property
    def shape(self) -> tuple[int | None, ...] | None:
        """A dynamic size is None."""
        return _parse_type(self.type)[0]

    @property
    def is_mutable(self) -> bool:
        return self.type.startswith("!torch.tensor")


class Op(NamedTuple):
    """`name` lacks the `torch.` prefix, as in `aten.add.Tensor`. A `torch.operator` goes by the op that it names."""

    name: str
    operands: tuple[Value, ...]
    results: tuple[Value, ...]
    constant: Any = None  # the value of a constant, or the array of a literal
    line: int = 0

    @property
    def stem(self) -> str:
        """`add`, for `aten.add.Tensor`."""
        return _stem(self.name)

    @property
    def is_aten(self) -> bool:
        return self.name.startswith(("aten.", "prims."))


class Program(NamedTuple):
    arguments: tuple[Value, ...]
    ops: tuple[Op, ...]
    results: tuple[Value, ...]


def new_context() -> Any:
    context = ir.Context(load_on_create_dialects=["func"])  # loading them all takes ten times as long
    context.enable_multithreading(False)
    torch_dialect.register_dialect(context)
    return context


def parse(mlir: str, function: str = ENTRY_POINT) -> Program:
    try:
        # A context never frees a resource, so the shared one gets none.
        module = ir.Module.parse(mlir, new_context() if "dense_resource" in mlir else _parsing_context())
    except ir.MLIRError as error:
        first = error.error_diagnostics[0]
        raise ProgramError(f"line {_line(first.location)}: {first.message}") from None
    found = [op for op in module.body if op.operation.name == "func.func" and op.sym_name.value == function]
    if not found or len(found[0].regions[0].blocks) != 1:
        raise ProgramError(f"there is no function @{function} with a body of one block")
    # The bindings can't read a resource, but they print it in one fixed form.
    printed = str(module) if "dense_resource" in mlir else ""
    blobs = {name: bytes.fromhex(data)[_ALIGNMENT_BYTES:] for _, name, data in BLOB.findall(printed)}
    values: dict[Any, Value] = {}

    def define(results: Any) -> tuple[Value, ...]:
        return tuple(values.setdefault(result, Value(len(values), str(result.type))) for result in results)

    block = found[0].regions[0].blocks[0]
    arguments = define(block.arguments)
    ops = []
    for view in block:
        op, line = view.operation, _line(view.location)
        name = op.attributes["name"].value if op.name == "torch.operator" else op.name
        if op.name != "func.return" and (not name.startswith("torch.") or len(op.regions)):
            raise ProgramError(f"line {line}: {name} is not a plain op of the torch dialect")
        operands, results = tuple(values[operand] for operand in op.operands), define(op.results)
        constant = None
        if name in ("torch.vtensor.literal", "torch.tensor.literal"):
            constant = _literal(op.get_asm(use_local_scope=True), blobs, line)
        elif name.startswith("torch.constant.") and "value" in op.attributes:
            constant = op.attributes["value"].value
        ops.append(Op(name.removeprefix("torch."), operands, results, constant, line))
    return Program(arguments, tuple(ops[:-1]), ops[-1].operands)


_parsing_context = functools.cache(new_context)


def _line(location: Any) -> int:
    match = re.search(r":(\d+):\d+", str(location))
    return int(match[1]) if match else 0


@functools.cache
def _stem(name: str) -> str:
    return name.split(".")[1] if "." in name else name


@functools.cache
def _parse_type(type: str) -> tuple[tuple[int | None, ...] | None, DType | None]:
    match = _TENSOR.fullmatch(type)
    if match is None:
        return None, None
    sizes, element = match.groups()
    shape = None if sizes is None else tuple(None if size == "?" else int(size) for size in sizes.split(",") if size)
    return shape, _ELEMENTS.get(element)


def _literal(printed: str, blobs: dict[str, bytes], line: int) -> Array:
    """The printed form is the one view that the bindings give of every element type."""
    match = _LITERAL.search(printed)
    element = match and _ELEMENTS.get(match["element"])
    if match is None or element is None:
        raise ProgramError(f"line {line}: only dense literals of PyTorch's element types can be read")
    type, text = TensorType(tuple(map(int, match["sizes"].split("x")[:-1])), element), match["text"]
    if type.size == 0:
        return from_bytes(b"", type)
    if match["resource"]:
        name = text.strip('"')
        if len(blobs.get(name, b"")) != type.size * type.dtype.itemsize:
            raise ProgramError(f"line {line}: the weights '{name}' are elided or are not a {type}")
        return from_bytes(blobs[name], type)
    dtype = numpy_dtype(type.dtype)
    if text.startswith('"0x'):
        flat = np.frombuffer(bytes.fromhex(text[3:-1]), dtype)
    else:
        part = np.empty(0, dtype).real.dtype if type.dtype.is_complex else dtype
        flat = np.array([_number(word, part) for word in re.findall(r"[\w.+-]+", text)], part).view(dtype)
    if flat.size not in (1, type.size):
        raise ProgramError(f"line {line}: can't read this {type} literal")
    return np.resize(flat, type.shape)


def _number(word: str, dtype: np.dtype[Any]) -> Any:
    if dtype.kind == "b":
        return word == "true"
    if dtype.kind in "iu":
        return int(word)
    return np.array(int(word, 16), f"u{dtype.itemsize}").view(dtype) if word.startswith("0x") else float(word)
