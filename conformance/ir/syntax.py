"""Reads types, attributes, operands and symbols through MLIR's Python bindings, either IREE's or torch-mlir's."""

import functools
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple, TypeVar

from conformance.ir.program import ELEMENTS, ProgramError, tensor_type
from conformance.model.tensor import DType

FUNCTIONS = ("func.func", "util.func")
SIGNED = {DType.U8: DType.I8, DType.U16: DType.I16, DType.U32: DType.I32, DType.U64: DType.I64}
INTEGERS = {1: DType.BOOL, 8: DType.I8, 16: DType.I16, 32: DType.I32, 64: DType.I64}

_DYNAMIC = -(2**63)
_TENSOR = re.compile(r"tensor<((?:(?:\d+|\?)x)*)(complex<\w+>|\w+)[,>]")
_INTEGER = re.compile(r"([su]?)i(\d+)")
_TORCH_NUMBERS = {"i64": "!torch.int", "index": "!torch.int", "f64": "!torch.float", "i1": "!torch.bool"}
_SYMBOL_ATTRIBUTES = ("callee", "global", "score_mod_fn", "mask_mod_fn")

Item = TypeVar("Item")


class BuiltinType(NamedTuple):
    shape: tuple[int | None, ...]
    dtype: DType  # for an integer of an odd width, the next wider type
    bits: int

    @property
    def signed(self) -> DType:
        """The dtype in which a `Program` holds the value: every integer is held as a signed one."""
        return SIGNED.get(self.dtype, self.dtype)

    @property
    def has_odd_width(self) -> bool:
        """Whether PyTorch has no integer of this width, such as i4. The value is then held sign-extended."""
        return self.dtype.is_integer and self.bits not in INTEGERS


def type_of(value: Any) -> BuiltinType:
    return parse_type(str(value.type))


@functools.cache
def parse_type(text: str) -> BuiltinType:
    """Parses a scalar, a tensor or a dispatch's binding. An encoding only changes the layout, so it is dropped."""
    tensor = _TENSOR.search(text)
    sizes, element = (tensor[1].split("x")[:-1], tensor[2]) if tensor else ([], text)
    shape = tuple(None if size == "?" else int(size) for size in sizes)
    if (integer := _INTEGER.fullmatch("i64" if element == "index" else element)) and 0 < int(integer[2]) <= 64:
        dtype = ELEMENTS.get(element) or next(each for bits, each in INTEGERS.items() if bits >= int(integer[2]))
        return BuiltinType(shape, dtype, int(integer[2]))
    if element not in ELEMENTS:
        raise ProgramError(f"a value of type {text} can't be evaluated")
    return BuiltinType(shape, ELEMENTS[element], 8 * ELEMENTS[element].itemsize)


def parse_interface_type(text: str) -> BuiltinType:
    """Parses the type of a module's argument or result, which must be laid out as a numpy array is."""
    type = parse_type(text)
    if type.has_odd_width or "#" in text:
        raise ProgramError(f"an argument or a result of type {text} can't be evaluated")
    return type


def torch_type(value: Any) -> str:
    """Returns the type that an MLIR value has in a `Program`. A cast to torch gives a signless integer its sign."""
    if (type := str(value.type)).startswith("!"):
        return type
    for use in value.uses:
        if use.owner.operation.name.startswith("torch_c.from_"):
            return str(use.owner.operation.result.type)
    return _TORCH_NUMBERS.get(type) or tensor_type(*parse_type(type)[:2])


def attribute(op: Any, name: str) -> Any:
    if name not in op.attributes:
        raise ProgramError(f"it can't be evaluated without the attribute {name}")
    return op.attributes[name]


def optional(op: Any, name: str, default: Any) -> Any:
    return op.attributes[name] if name in op.attributes else default  # noqa: SIM401  # the bindings have no `get`


def attribute_value(op: Any, name: str, default: Any = None) -> Any:
    return op.attributes[name].value if name in op.attributes else default


def attribute_text(op: Any, name: str) -> str:
    try:
        return str(optional(op, name, ""))
    except TypeError:  # the bindings have no class for dense complex numbers
        return "".join(re.findall(r"dense<.*?> : tensor<[\dx]*complex<\w+>>", op.get_asm(use_local_scope=True))[:1])


def integers(op: Any, name: str) -> list[int]:
    return [*optional(op, name, ())]


def flags(op: Any, name: str) -> set[str]:
    """Returns the words of an attribute such as `#arith.overflow<nsw, nuw>`."""
    return set(re.findall(r"\w+", attribute_text(op, name).partition("<")[2]))


def segments(op: Any, operands: Sequence[Item]) -> list[list[Item]]:
    """Splits the operands into the op's variadic groups."""
    rest = iter(operands)
    return [[next(rest) for _ in range(count)] for count in attribute(op, "operandSegmentSizes")]


def mixed(static: Iterable[int | None], dynamic: Iterable[Item]) -> list[int | Item]:
    """Builds a list such as `[0, %offset]` by filling the dynamic places of `static` with operands."""
    rest = iter(dynamic)
    return [next(rest) if each is None or each == _DYNAMIC else each for each in static]


def line_of(location: Any) -> int:
    """Returns 0 if the IR came with a location of its own, since that refers to some other file."""
    match = re.fullmatch(r'loc\("-":(\d+):\d+\)', str(location))
    return int(match[1]) if match else 0


def block_of(op: Any, region: int = 0) -> Any:
    if len(op.regions[region].blocks) != 1:
        raise ProgramError("a region of several blocks can't be evaluated")
    return op.regions[region].blocks[0]


def ops_in(block: Any) -> list[Any]:
    return [view.operation for view in block]


def top_level_ops(module: Any) -> list[Any]:
    return ops_in(block_of(module))


def walk(op: Any) -> Iterator[Any]:
    yield op
    for region in op.regions:
        for block in region.blocks:
            for inner in block:
                yield from walk(inner.operation)


def symbol_name(op: Any) -> str | None:
    return str(op.attributes["sym_name"].value) if "sym_name" in op.attributes else None


def referenced_symbols(op: Any) -> Iterator[str]:
    """Yields the functions, globals and executables that the op names, without looking into its regions."""
    yield from (op.attributes[key].value for key in _SYMBOL_ATTRIBUTES if key in op.attributes)
    if op.name == "flow.dispatch":
        yield from (export.value[0] for export in op.attributes["entry_points"])


def reachable_ops(module: Any, roots: Sequence[str]) -> list[Any]:
    """Returns the top-level ops that the symbols `roots` need. A global needs the initializers that store to it."""
    members = top_level_ops(module)
    providers: dict[str | None, list[Any]] = {}
    for member in members:
        inner = walk(member) if member.name == "util.initializer" else ()
        stored = [op.attributes["global"].value for op in inner if op.name == "util.global.store"]
        for name in [symbol_name(member), *stored]:
            providers.setdefault(name, []).append(member)
    found, waiting = set(), [*roots]
    while waiting:
        for member in providers.pop(waiting.pop(), ()):
            found.add(member)
            waiting += [name for op in walk(member) for name in referenced_symbols(op)]
    return [member for member in members if member in found]
