"""How a value of an LLVM type is represented by nodes, and how its bits are regrouped.

A value is a list. It holds the elements of a vector, the one element of a scalar, or the members of a struct or an
array, which are values again. An element is one node, except for two kinds that are tuples of nodes:

- An integer of more than 64 bits is its dwords, the lowest first.
- A pointer is an offset, and the number of the region that it was derived from. A stray access is therefore checked
  against its own buffer. A pointer into an AMD buffer descriptor also has the descriptor's base and size.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from conformance.emulator.builder import Node, OpBuilder, Region
from conformance.emulator.errors import not_modelled
from conformance.emulator.ir.types import SimpleType, Type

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


def from_bits(b: OpBuilder, pieces: list[Node], type: SimpleType) -> Value:
    if type.space is not None:
        raise not_modelled("a pointer that is made of plain bits")
    return _from_nodes(type, regroup_bits(b, pieces, widths(type) * type.count))


def _from_nodes(type: SimpleType, nodes: list[Node]) -> Value:
    size = len(widths(type))
    return nodes if size == 1 else [tuple(nodes[n : n + size]) for n in range(0, len(nodes), size)]


def nodes_of(value: Value | Element) -> Iterator[Node]:
    if isinstance(value, Node):
        yield value
    else:
        for part in value:
            yield from (part,) if isinstance(part, Node) else nodes_of(part)


def map_nodes(function: Callable[..., Node], *values: Value) -> Value:
    """Applies `function` to the corresponding nodes of several values of one type."""
    return [map_element(function, *parts) for parts in zip(*values, strict=True)]


def map_element(function: Callable[..., Node], *elements: Element) -> Element:
    if isinstance(elements[0], Node):
        return function(*elements)
    return type(elements[0])(map_nodes(function, *elements))


def as_number(b: OpBuilder, element: Element) -> Node:
    """Joins an element into one node, for arithmetic. `as_element` is the inverse."""
    if isinstance(element, Node):
        return element
    if (width := sum(node.bits for node in element)) > 128:
        raise not_modelled(f"arithmetic on i{width}")
    return join_bits(b, element)


def as_element(b: OpBuilder, number: Node) -> Element:
    return number if number.bits <= 64 else tuple(split_bits(b, [number], 32))


def regroup_bits(b: OpBuilder, pieces: Sequence[Node], widths: Iterable[int], skip: int = 0) -> list[Node]:
    """Cuts nodes of those widths from the bits of `pieces`, starting at bit `skip`. Zeros follow the last piece."""
    groups, index = [], 0
    for width in widths:
        group: Node | None = None
        while width:
            piece = pieces[index] if index < len(pieces) else b.constant(32, 0)
            if skip >= piece.bits:
                index, skip = index + 1, skip - piece.bits
                continue
            part = b.field(piece, skip, min(width, piece.bits - skip))
            group = part if group is None else b.pack(group, part)
            width, skip = width - part.bits, skip + part.bits
        assert group is not None
        groups.append(group)
    return groups


def join_bits(b: OpBuilder, pieces: Sequence[Node]) -> Node:
    return regroup_bits(b, pieces, [sum(piece.bits for piece in pieces)])[0]


def split_bits(b: OpBuilder, pieces: Sequence[Node], width: int) -> list[Node]:
    return regroup_bits(b, pieces, cut_widths(sum(piece.bits for piece in pieces), width))


def cut_widths(total: int, width: int) -> list[int]:
    """Widths that add up to `total`. Only the last one may be less than `width`."""
    return [width] * (total // width) + [total % width] * (total % width > 0)
