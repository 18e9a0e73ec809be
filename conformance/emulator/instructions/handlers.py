"""The table of handlers, and the decorators that add to it.

A handler takes the builder, the instruction and the instruction's operands. An intrinsic is registered without the type
suffixes of its name, and `name.*` stands for a whole family.
"""

import functools
import re
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from conformance.emulator.builder import Node, OpBuilder
from conformance.emulator.errors import not_modelled
from conformance.emulator.llvm_ir import Instruction, SimpleType, StructType, Type
from conformance.emulator.values import Element, Value, as_element, as_number

Handler = Callable[..., Value]
F = TypeVar("F", bound=Callable[..., Any])

_TYPE_SUFFIX = re.compile(r"(v\d+)?(i|f|bf|p)\d+")
_HANDLERS: dict[str, Handler] = {}


def handles(*names: str, wrap: Callable[..., Handler] | None = None) -> Callable[[F], F]:
    """Registers a handler that takes and returns whole values (see `values.py`), or returns None for no result."""

    def register(function: F) -> F:
        _HANDLERS.update(dict.fromkeys(names, wrap(function) if wrap else function))
        return function

    return register


def elementwise(*names: str) -> Callable[[F], F]:
    """Registers a handler that takes one node per operand, and returns one node, or a tuple for a struct result."""
    return handles(*names, wrap=lambda function: functools.partial(_for_each_element, function))


def arithmetic(*names: str) -> Callable[[F], F]:
    """Like `elementwise`, but flushes subnormal operands and results if the kernel asks for that."""
    return handles(*names, wrap=lambda function: flushing(functools.partial(_for_each_element, function)))


def flushing(handler: Handler) -> Handler:
    def flushed(b: OpBuilder, type: Type, value: Value) -> Value:
        return [*map(b.flush, value)] if isinstance(type, SimpleType) and type.format == "float" else value

    @functools.wraps(handler)
    def apply(b: OpBuilder, op: Instruction, *values: Value) -> Value:
        if not b.flushes_subnormals:
            return handler(b, op, *values)
        operands = (flushed(b, type, value) for (type, _), value in zip(op.operands, values, strict=True))
        return flushed(b, op.type, handler(b, op, *operands))

    return apply


@functools.cache
def handler_for(name: str) -> Handler:
    words = name.split(".")
    for kept in range(len(words), 0, -1):
        stem = ".".join(words[:kept])
        exact = _HANDLERS.get(stem) if all(map(_TYPE_SUFFIX.fullmatch, words[kept:])) else None
        if found := exact or _HANDLERS.get(f"{stem}.*"):
            return found
    raise not_modelled(name)


def immediate(operand: Value | Node) -> int:
    value = (operand if isinstance(operand, Node) else operand[0]).value
    assert isinstance(value, int), "an operand that must be a constant is not constant"
    return value


def broadcast(values: Sequence[Value]) -> list[tuple[Element, ...]]:
    """Zips the elements of the values. A scalar is repeated for every element of a vector."""
    count = max(map(len, values), default=1)
    return list(zip(*(value * count if len(value) == 1 else value for value in values), strict=True)) or [()]


def _for_each_element(function: Callable[..., Any], b: OpBuilder, op: Instruction, *values: Value) -> Value:
    if not all(isinstance(value[0], Node) for value in values):
        values = tuple([as_number(b, element) for element in value] for value in values)
    results = [function(b, op, *elements) for elements in broadcast(values)]
    if isinstance(op.type, StructType):
        return [[as_element(b, node) for node in member] for member in zip(*results, strict=True)]
    return results if results[0].bits <= 64 else [as_element(b, node) for node in results]
