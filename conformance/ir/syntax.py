"""The types, attributes and operand lists of ops on builtin tensors."""

import functools
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple, TypeVar

from conformance.ir.program import ELEMENTS, ProgramError
from conformance.model.dtype import DType

SIGNED = {DType.U8: DType.I8, DType.U16: DType.I16, DType.U32: DType.I32, DType.U64: DType.I64}
INTEGERS = {1: DType.BOOL, 8: DType.I8, 16: DType.I16, 32: DType.I32, 64: DType.I64}

_DYNAMIC = -(2**63)
_TENSOR = re.compile(r"tensor<((?:(?:\d+|\?)x)*)(complex<\w+>|\w+)[,>]")
_INTEGER = re.compile(r"([su]?)i(\d+)")

Item = TypeVar("Item")


class Type(NamedTuple):
    shape: tuple[int | None, ...]
    dtype: DType  # for an integer of an odd width, the next wider one
    bits: int

    @property
    def held(self) -> DType:
        return SIGNED.get(self.dtype, self.dtype)

    @property
    def is_odd(self) -> bool:
        """Such as i4, which is held with its sign extended."""
        return self.dtype.is_integer and self.bits not in INTEGERS


def type_of(value: Any) -> Type:
    """Of an MLIR value."""
    return parse_type(str(value.type))


@functools.cache
def parse_type(text: str) -> Type:
    """A scalar, a tensor or a dispatch's binding. An encoding changes the layout in memory alone, so it is dropped."""
    tensor = _TENSOR.search(text)
    sizes, element = (tensor[1].split("x")[:-1], tensor[2]) if tensor else ([], text)
    shape = tuple(None if size == "?" else int(size) for size in sizes)
    if (integer := _INTEGER.fullmatch("i64" if element == "index" else element)) and 0 < int(integer[2]) <= 64:
        dtype = ELEMENTS.get(element) or next(each for bits, each in INTEGERS.items() if bits >= int(integer[2]))
        return Type(shape, dtype, int(integer[2]))
    if element not in ELEMENTS:
        raise ProgramError(f"a value of type {text} can't be evaluated")
    return Type(shape, ELEMENTS[element], 8 * ELEMENTS[element].itemsize)


def plain_type(text: str) -> Type:
    """For an argument or a result of a module, whose bytes have to be those of an array."""
    type = parse_type(text)
    if type.is_odd or "#" in text:
        raise ProgramError(f"an argument or a result of type {text} can't be evaluated")
    return type


def attribute(op: Any, name: str) -> Any:
    if name not in op.attributes:
        raise ProgramError(f"it can't be evaluated without the attribute {name}")
    return op.attributes[name]


def optional(op: Any, name: str, default: Any) -> Any:
    return attribute(op, name) if name in op.attributes else default


def integers(op: Any, name: str) -> list[int]:
    """Of an array attribute, which may be absent."""
    return [*optional(op, name, ())]


def flags(op: Any, name: str) -> list[str]:
    """Those of an attribute such as `#arith.overflow<nsw, nuw>`."""
    return re.findall(r"\w+", str(optional(op, name, "")).partition("<")[2])


def segments(op: Any, operands: Sequence[Item]) -> list[list[Item]]:
    """The operands in the groups that the op defines, each of which may be empty."""
    rest = iter(operands)
    return [[next(rest) for _ in range(count)] for count in attribute(op, "operandSegmentSizes")]


def mixed(static: Iterable[int | None], dynamic: Iterable[Item]) -> list[int | Item]:
    """A list such as `[0, %offset]`, from its attribute or its type, and its operands."""
    rest = iter(dynamic)
    return [next(rest) if each is None or each == _DYNAMIC else each for each in static]


def block_of(op: Any, region: int = 0) -> Any:
    if len(op.regions[region].blocks) != 1:
        raise ProgramError("a region of several blocks can't be evaluated")
    return op.regions[region].blocks[0]


def producer_of(value: Any) -> Any:
    """The op that gives an MLIR value, or None for the argument of a block."""
    return getattr(value.owner, "operation", None)


def walk(op: Any) -> Iterator[Any]:
    yield op
    for region in op.regions:
        for block in region.blocks:
            for inner in block:
                yield from walk(inner.operation)


_INITIALIZER = "util.initializer"
_REFERENCES = ("callee", "global", "score_mod_fn", "mask_mod_fn")


def top_level_ops(module: Any) -> list[Any]:
    """Of a `builtin.module` op."""
    return [view.operation for view in module.regions[0].blocks[0]]


def symbol_name(op: Any) -> str | None:
    return str(op.attributes["sym_name"].value) if "sym_name" in op.attributes else None


def referenced_symbols(op: Any) -> Iterator[str]:
    """The members of the module that the op itself names."""
    yield from (op.attributes[key].value for key in _REFERENCES if key in op.attributes)
    if op.name == "flow.dispatch":
        yield from (export.value[0] for export in op.attributes["entry_points"])


def reachable_ops(module: Any, roots: Sequence[str]) -> list[Any]:
    """Those members, what they name, and the initializers that store to a global among them."""
    all_members = top_level_ops(module)
    providers: dict[str | None, list[Any]] = {}
    for member in all_members:
        stores = [op for op in walk(member) if op.name == "util.global.store"] if member.name == _INITIALIZER else []
        for name in [symbol_name(member), *(name for op in stores for name in referenced_symbols(op))]:
            providers.setdefault(name, []).append(member)
    found, waiting = set(), [*roots]
    while waiting:
        for member in providers.pop(waiting.pop(), ()):
            found.add(member)
            waiting += [name for op in walk(member) for name in referenced_symbols(op)]
    return [member for member in all_members if member in found]
