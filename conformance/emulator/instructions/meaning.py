"""How a function is declared to be the meaning of an instruction, and what it has to work with.

A function takes the context, the instruction and its operands. An intrinsic is named without the types at its end, and
`name.*` stands for a whole family.
"""

import functools
import re
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeVar

from conformance.emulator.archs import Arch
from conformance.emulator.code.builder import Builder, Node, Taint
from conformance.emulator.ir.parser import Instruction
from conformance.emulator.ir.types import Simple, Struct, Type
from conformance.emulator.native.structs import Space
from conformance.emulator.stops import not_modelled
from conformance.emulator.values import Element, Pointer, Value, as_element, as_number, widths

Meaning = Callable[..., Value]
F = TypeVar("F", bound=Callable[..., Any])

_TYPE = re.compile(r"(v\d+)?(i|f|bf|p)\d+")


class Region(NamedTuple):
    """Memory that a kernel's pointers can be made from."""

    space: Space
    name: str
    size: int = 0  # of shared memory, 0 stands for the size that the launch asks for
    content: bytes | None = None
    binding: int | None = None  # the position of the argument that points to it
    is_read_only: bool = False


NO_REGION = Region(Space.GLOBAL, "no buffer")
IMPLICIT_ARGUMENTS = Region(Space.GLOBAL, "the implicit arguments", 256)


class Context(Builder):
    """A builder that knows the kernel and the GPU, and notes what the kernel does with memory."""

    def __init__(self, arch: Arch, wave_size: int, flushes_subnormals: bool) -> None:
        super().__init__(wave_size)
        self.arch, self.flushes_subnormals = arch, flushes_subnormals
        self.regions = [NO_REGION]
        self.smallest_store, self.has_global_atomics, self.loads_to_lds = 4, False, False

    def pointer_to(self, region: Region | None, type: Simple, offset: Node | None = None) -> Pointer:
        self.regions += [region] if region else []
        offset_bits, _, *descriptor = widths(type)
        offset = self.resize(offset or self.constant(64, 0), offset_bits)
        number = self.constant(32, len(self.regions) - 1 if region else 0)
        return offset, number, *(self.constant(bits, 0) for bits in descriptor)

    def flush(self, x: Node) -> Node:
        """A subnormal float becomes a zero of its sign."""
        if x.name == "flush_32" or (x.value is not None and (x.value & 0x7F800000 or not x.value)):
            return x
        return self.pure("flush_32", Taint.FLOAT, 32, (x,))


_MEANINGS: dict[str, Meaning] = {}


def whole(*names: str) -> Callable[[F], F]:
    """The function takes and returns values: see `values.py`. It returns None if there is no result."""
    return _declare(names, lambda function: function)


def elementwise(*names: str) -> Callable[[F], F]:
    """The function takes a node for each operand and gives one element, or a tuple if the result is a struct."""
    return _declare(names, lambda function: functools.partial(_for_each_element, function))


def arithmetic(*names: str) -> Callable[[F], F]:
    """Elementwise, and subject to the kernel's treatment of subnormals."""
    return _declare(names, lambda function: flushing(functools.partial(_for_each_element, function)))


def flushing(meaning: Meaning) -> Meaning:
    def flushed(b: Context, type: Type, value: Value) -> Value:
        return [*map(b.flush, value)] if isinstance(type, Simple) and type.is_float and type.bits == 32 else value

    @functools.wraps(meaning)
    def apply(b: Context, op: Instruction, *values: Value) -> Value:
        if not b.flushes_subnormals:
            return meaning(b, op, *values)
        operands = (flushed(b, type, value) for (type, _), value in zip(op.operands, values, strict=True))
        return flushed(b, op.type, meaning(b, op, *operands))

    return apply


@functools.cache
def meaning_of(name: str) -> Meaning:
    words = name.split(".")
    for kept in range(len(words), 0, -1):
        stem = ".".join(words[:kept])
        exact = _MEANINGS.get(stem) if all(map(_TYPE.fullmatch, words[kept:])) else None
        if found := exact or _MEANINGS.get(f"{stem}.*"):
            return found
    raise not_modelled(name)


def result_type(op: Instruction) -> Simple:
    assert isinstance(op.type, Simple)
    return op.type


def operand_type(op: Instruction, position: int = 0) -> Simple:
    type = op.operands[position].type
    assert isinstance(type, Simple)
    return type


def number(immediate: Value | Node) -> int:
    value = (immediate if isinstance(immediate, Node) else immediate[0]).value
    assert isinstance(value, int), "an operand that must be a constant is none"
    return value


def spread(values: Sequence[Value]) -> list[tuple[Element, ...]]:
    """The operands' elements side by side. A scalar goes with every element of a vector."""
    count = max(map(len, values), default=1)
    return list(zip(*(value * count if len(value) == 1 else value for value in values), strict=True)) or [()]


def _declare(names: Sequence[str], adapt: Callable[[Callable[..., Any]], Meaning]) -> Callable[[F], F]:
    def declare(function: F) -> F:
        _MEANINGS.update(dict.fromkeys(names, adapt(function)))
        return function

    return declare


def _for_each_element(function: Callable[..., Any], b: Context, op: Instruction, *values: Value) -> Value:
    if not all(isinstance(value[0], Node) for value in values):
        values = tuple([as_number(b, element) for element in value] for value in values)
    results = [function(b, op, *elements) for elements in spread(values)]
    if isinstance(op.type, Struct):
        return [[as_element(b, node) for node in member] for member in zip(*results, strict=True)]
    return results if results[0].bits <= 64 else [as_element(b, node) for node in results]
