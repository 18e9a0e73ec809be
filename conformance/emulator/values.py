"""How the values of LLVM's types are made of the engine's nodes.

A value is a list: of the elements of a vector, of the one element of a scalar, or of the members of a struct or an
array, which are values again. An element is a node, but for two kinds that are tuples of nodes:

- An integer of more than 64 bits is its dwords, the lowest first.
- A pointer is an offset, and the number of the region that it was made from. So an access that strays is still held
  against its own buffer. A pointer into an AMD buffer descriptor also has the descriptor's base and size.
"""

from collections.abc import Callable, Iterator
from typing import Any

from conformance.emulator.code import bits
from conformance.emulator.code.builder import Builder, Node
from conformance.emulator.ir.types import Simple, Type
from conformance.emulator.stops import not_modelled

Value = list[Any]
Element = Any  # a node, or a tuple of nodes
Pointer = tuple[Node, ...]

_NARROW_SPACES = (2, 3, 5, 6, 7)  # where offsets have 32 bits
_DESCRIPTOR_SPACE = 7


def widths(type: Simple) -> list[int]:
    """Of the nodes of one element."""
    if type.space is None:
        return bits.cut(type.bits, 32) if type.bits > 64 else [type.bits]
    return [32 if type.space in _NARROW_SPACES else 64, 32] + [64, 32] * (type.space == _DESCRIPTOR_SPACE)


def made_of(type: Type, make: Callable[[int], Node]) -> Value:
    """`make` takes a width."""
    if not isinstance(type, Simple):
        return [made_of(member, make) for member in type.members]
    each = widths(type)
    return from_nodes(type, [make(width) for _ in range(type.count) for width in each])


def from_nodes(type: Simple, nodes: list[Node]) -> Value:
    size = len(widths(type))
    return nodes if size == 1 else [tuple(nodes[n : n + size]) for n in range(0, len(nodes), size)]


def nodes_of(value: Value | Element) -> Iterator[Node]:
    if isinstance(value, Node):
        yield value
    else:
        for part in value:
            yield from (part,) if isinstance(part, Node) else nodes_of(part)


def each_node(function: Callable[..., Node], *values: Value | Element) -> Any:
    """Applies it to the matching nodes of values that have one type."""
    if isinstance(values[0], Node):
        return function(*values)
    return type(values[0])(each_node(function, *parts) for parts in zip(*values, strict=True))


def from_bits(b: Builder, pieces: list[Node], type: Simple, skip: int = 0) -> Value:
    if type.space is not None:
        raise not_modelled("a pointer that is made of plain bits")
    return from_nodes(type, bits.regrouped(b, pieces, widths(type) * type.count, skip))


def as_number(b: Builder, element: Element) -> Node:
    """An element as one node, for arithmetic."""
    if isinstance(element, Node):
        return element
    if (width := sum(node.bits for node in element)) > 128:
        raise not_modelled(f"arithmetic on i{width}")
    return bits.joined(b, element)


def as_element(b: Builder, number: Node) -> Element:
    return number if number.bits <= 64 else tuple(bits.split(b, [number], 32))
