"""Treats a list of nodes as one string of bits, from the lowest bit of the first node on."""

from collections.abc import Iterable, Sequence

from conformance.emulator.code.builder import Builder, Node


def regrouped(b: Builder, pieces: Sequence[Node], widths: Iterable[int], skip: int = 0) -> list[Node]:
    """The bits from `skip` on, cut into those widths. After the last piece come zeros."""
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


def joined(b: Builder, pieces: Sequence[Node]) -> Node:
    return regrouped(b, pieces, [sum(piece.bits for piece in pieces)])[0]


def cut(total: int, width: int) -> list[int]:
    """Widths that add up to `total`, of which only the last may be less than `width`."""
    return [width] * (total // width) + [total % width] * (total % width > 0)


def split(b: Builder, pieces: Sequence[Node], width: int) -> list[Node]:
    return regrouped(b, pieces, cut(sum(piece.bits for piece in pieces), width))
