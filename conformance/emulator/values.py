"""How a value of an LLVM type is represented by nodes.

A value is a list. It holds the elements of a vector, the one element of a scalar, or the members of a struct or an
array, which are values again. An element is one node, except for two kinds that are tuples of nodes:

- An integer of more than 64 bits is its dwords, the lowest first.
- A pointer is an offset, and the number of the region that it was derived from. A stray access is therefore checked
  against its own buffer. A pointer into an AMD buffer descriptor also has the descriptor's base and size.
"""

from collections.abc import Callable
from typing import Any

from conformance.emulator.builder import Node, OpBuilder, Region, cut_widths
from conformance.emulator.errors import not_modelled
from conformance.emulator.llvm_ir import SimpleType, Type

Value = list[Any]
Element = Any  # a node, or a tuple of nodes
Pointer = tuple[Node, ...]

_NARROW_SPACES = (2, 3, 5, 6, 7)  # the address spaces whose offsets have 32 bits
_DESCRIPTOR_SPACE = 7


def widths(type: SimpleType) -> list[int]:
    """The width of each node in one element of that type."""
    if type.space is None:
        return cut_widths(type.bits, 32) if type.bits > 64 else [type.bits]
    return [32 if type.space in _NARROW_SPACES else 64, 32] + [64, 32] * (type.space == _DESCRIPTOR_SPACE)


def make_value(type: Type, make_node: Callable[[int], Node]) -> Value:
    """Calls `make_node` with the width of each node that the type needs."""
    if not isinstance(type, SimpleType):
        return [make_value(member, make_node) for member in type.members]
    return _from_nodes(type, [make_node(width) for width in widths(type) * type.count])


def make_pointer(b: OpBuilder, region: Region | None, type: SimpleType, offset: Node | None = None) -> Pointer:
    """Adds `region` to the kernel's regions. With no region, every access through the pointer is out of bounds."""
    b.regions += [region] if region else []
    offset_bits, _, *descriptor = widths(type)
    offset = b.resize(offset or b.constant(64, 0), offset_bits)
    return offset, b.constant(32, len(b.regions) - 1 if region else 0), *(b.constant(bits, 0) for bits in descriptor)


def from_bits(b: OpBuilder, pieces: Value, type: SimpleType) -> Value:
    if type.space is not None:
        raise not_modelled("a pointer that is made of plain bits")
    return _from_nodes(type, b.regroup(nodes_of(pieces), widths(type) * type.count))


def _from_nodes(type: SimpleType, nodes: list[Node]) -> Value:
    size = len(widths(type))
    return nodes if size == 1 else [tuple(nodes[n : n + size]) for n in range(0, len(nodes), size)]


def nodes_of(value: Value | Element) -> list[Node]:
    return [value] if isinstance(value, Node) else [node for part in value for node in nodes_of(part)]


def map_nodes(function: Callable[..., Node], *values: Value) -> Value:
    """Applies `function` to the corresponding nodes of several values of one type."""
    return [map_element(function, *elements) for elements in zip(*values, strict=True)]


def map_element(function: Callable[..., Node], *elements: Element) -> Element:
    return function(*elements) if isinstance(elements[0], Node) else type(elements[0])(map_nodes(function, *elements))


def as_number(b: OpBuilder, element: Element) -> Node:
    """Joins an element into one node, for arithmetic. `as_element` is the inverse."""
    if isinstance(element, Node):
        return element
    if (width := sum(node.bits for node in element)) > 128:
        raise not_modelled(f"arithmetic on i{width}")
    return b.join(element)


def as_element(b: OpBuilder, number: Node) -> Element:
    return number if number.bits <= 64 else tuple(b.split([number], 32))
