"""Makes primitives. Each is a node whose result is one number for each lane, and a C function in `native/`.

A vector of LLVM's is a list of nodes, so moving its elements about costs nothing when the kernel runs.
"""

import contextlib
import enum
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from conformance.emulator.ir.literals import FILLER


class Taint(enum.IntEnum):
    """How a primitive's result depends on unwritten memory, given how its operands do. See native/taint.c."""

    OWN = 0
    INTEGER = 1
    FLOAT = 2
    AND = 3
    OR = 4
    SELECT = 5
    FIELD = 6
    PACK = 7


@dataclass(eq=False, slots=True)
class Block:
    """Nodes that run one after the other."""

    builder: "Builder"
    number: int  # of the block of LLVM's that it is, or is part of
    loops: tuple[object, ...]  # those that it is in, from the outermost
    nodes: list["Node"] = field(default_factory=list)


class Node:
    """The operators wrap around at its width, and `>>` shifts zeros in."""

    __slots__ = "args bits block details has_effect is_uniform last_use name register results taint value x y".split()

    def __init__(
        self, block: Block, name: str, bits: int, args: tuple["Node", ...] = (), x: int = 0, y: "int | Block" = 0
    ) -> None:
        self.block, self.name, self.bits, self.args, self.x, self.y = block, name, bits, args, x, y
        self.taint = Taint.OWN
        self.value: int | None = None  # of a constant
        self.is_uniform = self.has_effect = False  # `is_uniform`: known to be the same in all lanes
        self.details: Sequence[int | Node] = ()  # what does not fit in an op. A node stands for its register
        self.results: Sequence[Node] = ()  # if it has several
        self.last_use = self.register = -1  # for the assembler

    def __add__(self, other: "Node | int") -> "Node":
        return self.block.builder.add(self, other)

    def __sub__(self, other: "Node | int") -> "Node":
        return self.block.builder.integer("sub", self, other)

    def __mul__(self, other: "Node | int") -> "Node":
        return self.block.builder.multiply(self, other)

    def __and__(self, other: "Node | int") -> "Node":
        return self.block.builder.integer("and", self, other)

    def __or__(self, other: "Node | int") -> "Node":
        return self.block.builder.integer("or", self, other)

    def __xor__(self, other: "Node | int") -> "Node":
        return self.block.builder.integer("xor", self, other)

    def __invert__(self) -> "Node":
        return self ^ -1

    def __lshift__(self, other: "Node | int") -> "Node":
        return self.block.builder.integer("shl", self, other)

    def __rshift__(self, other: "Node | int") -> "Node":
        return self.block.builder.integer("lshr", self, other)


def container(bits: int) -> int:
    """The width of the registers that hold such a number."""
    return 32 if bits <= 32 else 64 if bits <= 64 else 128


_LOGIC = {"and": Taint.AND, "or": Taint.OR}


class Builder:
    def __init__(self, wave_size: int) -> None:
        self.wave_size = wave_size
        self.blocks: list[Block] = []
        self.constants: dict[tuple[int, int | tuple[int, ...]], Node] = {}  # by width and value, or each lane's value
        self.requirements: list[str] = []  # what is not modelled, if one is not met
        self._made: dict[tuple[Any, ...], Node] = {}  # in this block
        self.block = self._entry = Block(self, 0, ())
        self.constant(32, 0)  # the first register stands in for operands that an op lacks
        self.thread_ids = [Node(self._entry, "thread_id", 32) for _ in range(3)]  # the next three

    def start(self, block: Block) -> None:
        self.blocks.append(block)
        self.block, self._made = block, {}

    # Values

    def constant(self, bits: int, value: int) -> Node:
        value &= (1 << bits) - 1
        if (node := self.constants.get((bits, value))) is None:
            node = self.constants[bits, value] = Node(self._entry, "constant", bits)
            node.value, node.is_uniform = value, True
        return node

    def undefined(self, bits: int) -> Node:
        return self.constant(bits, int.from_bytes(bytes([FILLER]) * 16))

    def by_lane(self, bits: int, function: Callable[[int], int]) -> Node:
        """A constant that depends on the lane's position in its wave."""
        values = tuple(function(lane) & (1 << bits) - 1 for lane in range(self.wave_size))
        if len(set(values)) == 1:
            return self.constant(bits, values[0])
        return self.constants.setdefault((bits, values), Node(self._entry, "constant", bits))

    @property
    def lane(self) -> Node:
        return self.by_lane(32, int)

    def like(self, model: Node, value: Node | int) -> Node:
        return self.constant(model.bits, value) if isinstance(value, int) else value

    def pure(self, name: str, taint: Taint, bits: int, args: tuple[Node, ...], x: int = 0, y: int = 0) -> Node:
        """A primitive that only computes, and so is needed at most once in a block."""
        key = name, bits, args, x, y
        if (node := self._made.get(key)) is None:
            node = self._made[key] = Node(self.block, name, bits, args, x, y)
            node.taint, node.is_uniform = (
                taint,
                not args or (args[0].is_uniform and args[-1].is_uniform and len(args) < 3),
            )
            self.block.nodes.append(node)
        return node

    def effect(self, name: str, *args: Node, x: int = 0, y: int | Block = 0) -> Node:
        node = Node(self.block, name, 0, args, x, y)
        node.has_effect = True
        self.block.nodes.append(node)
        return node

    def detailed(self, name: str, bits: int, details: tuple[int | Node, ...]) -> Node:
        """As `pure`, for a primitive that takes its operands from its details."""
        if (node := self._made.get((name, details))) is None:
            args = tuple(each for each in details if isinstance(each, Node))
            node = self._made[name, details] = Node(self.block, name, bits, args)
            node.details = details
            self.block.nodes.append(node)
        return node

    def result_of(self, bits: int) -> Node:
        """One of the `results` of a node."""
        return Node(self.block, "result", bits)

    def uniform(self, bits: int, index: int) -> Node:
        """One of the launch's values: see `Launch` in native/engine.h."""
        return self.pure(f"uniform_{container(bits)}", Taint.INTEGER, bits, (), index)

    # Integers

    def integer(self, name: str, a: Node, b: Node | int) -> Node:
        args = a, self.constant(a.bits, b) if isinstance(b, int) else b
        return self.pure(f"{name}_{container(a.bits)}", _LOGIC.get(name, Taint.INTEGER), a.bits, args, 0, a.bits)

    def compare(self, relation: str, a: Node, b: Node | int) -> Node:
        """`relation` is one of icmp's."""
        b = self.like(a, b)
        if relation[1] == "g":
            relation, a, b = relation.replace("g", "l"), b, a
        return self.pure(f"{relation}_{container(a.bits)}", Taint.INTEGER, 1, (a, b), 0, a.bits)

    def add(self, a: Node, b: Node | int) -> Node:
        """Constants are collected on the right, where an access takes them for its displacement."""
        b = self.like(a, b)
        a, b = (b, a) if a.value is not None else (a, b)
        if b.value is None:
            return self.integer("add", a, b)
        a, total = self.split_constant(a)
        if a.value is not None:
            return self.constant(a.bits, a.value + total + b.value)
        return self.integer("add", a, total + b.value) if total + b.value else a

    def split_constant(self, a: Node) -> tuple[Node, int]:
        """As a node plus a constant."""
        if a.name.startswith("add_") and (value := a.args[1].value) is not None:
            return a.args[0], value
        return a, 0

    def multiply(self, a: Node, b: Node | int) -> Node:
        factor = b if isinstance(b, int) else b.value
        if factor is not None and a.value is not None:
            return self.constant(a.bits, a.value * factor)
        if factor is not None and factor > 0 and factor.bit_count() == 1:
            return a if factor == 1 else a << factor.bit_length() - 1
        return self.integer("mul", a, b)

    def select(self, condition: Node, yes: Node, no: Node | int) -> Node:
        no = self.like(yes, no)
        if condition.value is not None or yes is no:
            return yes if condition.value else no
        return self.pure(f"select_{container(yes.bits)}", Taint.SELECT, yes.bits, (condition, yes, no))

    def field(self, a: Node, shift: int, bits: int) -> Node:
        """That many bits from bit `shift` on. Beyond the width of `a` they are zeros."""
        if a.value is not None or shift >= a.bits:
            return self.constant(bits, (a.value or 0) >> shift)
        if not shift and bits == a.bits:
            return a
        if a.taint is Taint.FIELD and shift + bits <= a.bits:
            return self.field(a.args[0], a.x + shift, bits)
        if a.taint is Taint.PACK and shift >= a.x:
            return self.field(a.args[1], shift - a.x, bits)
        if a.taint is Taint.PACK and shift + bits <= a.x:
            return self.field(a.args[0], shift, bits)
        return self.pure(f"field_{container(a.bits)}_{container(bits)}", Taint.FIELD, bits, (a,), shift, bits)

    def pack(self, low: Node, high: Node) -> Node:
        bits = low.bits + high.bits
        if low.value is not None and high.value is not None:
            return self.constant(bits, low.value | high.value << low.bits)
        if low.taint is high.taint is Taint.FIELD and low.args == high.args and high.x == low.x + low.bits:
            return self.field(low.args[0], low.x, bits)
        args = (low, high) if bits <= 32 else (self.resize(low, bits), self.resize(high, bits))
        return self.pure(f"pack_{container(bits)}", Taint.PACK, bits, args, low.bits, bits)

    def resize(self, a: Node, bits: int, is_signed: bool = False) -> Node:
        if not is_signed or bits <= a.bits:
            return self.field(a, 0, bits)
        if a.value is not None:
            return self.constant(bits, a.value - (a.value >> a.bits - 1 << a.bits))
        return self.pure(f"sext_{container(a.bits)}_{container(bits)}", Taint.INTEGER, bits, (a,), a.bits, bits)

    def count_trailing_zeros(self, a: Node) -> Node:
        return self.integer("ctpop", ~a & (a + -1), 0)

    def is_tainted(self, a: Node) -> Node:
        return self.pure("is_tainted", Taint.OWN, 1, (a,))

    def untainted(self, a: Node) -> Node:
        return self.pure("untainted", Taint.OWN, a.bits, (a,), container(a.bits) // 8)

    # Across the lanes of a wave

    def ballot(self, condition: Node | None = None) -> Node:
        """A bit for each active lane where it holds."""
        return self.pure("ballot", Taint.OWN, 64, (condition or self.constant(1, 1),))

    def first_active_lane(self) -> Node:
        return self.resize(self.count_trailing_zeros(self.ballot()), 32)

    def shuffle(self, a: Node, source: Node, otherwise: Node | int, reads_idle: bool = False) -> Node:
        """The `a` of the lane `source`, or `otherwise` if there is none or it is idle.

        With `reads_idle`, a lane that is idle now can be read if it computed `a`.
        """
        args = a, source, self.like(a, otherwise)
        return self.pure(f"shuffle_{container(a.bits)}", Taint.OWN, a.bits, args, a.block.number, reads_idle)

    def require(self, condition: Node, otherwise: str) -> None:
        """`otherwise` names what is not modelled."""
        if condition.value != 1 and ("require", condition) not in self._made:
            self._made["require", condition] = self.effect("require", condition, x=self.requirement(otherwise))

    def requirement(self, otherwise: str) -> int:
        self.requirements.append(otherwise)
        return len(self.requirements) - 1

    def require_whole_wave(self, instruction: str) -> None:
        self.require(self.compare("eq", self.ballot(), (1 << self.wave_size) - 1), f"{instruction} on part of a wave")

    # Variables and loops

    def variable(self, bits: int, block: Block | None = None) -> Node:
        """Unlike other nodes it can be assigned to, and then only the active lanes change."""
        return Node(block or self.block, "variable", bits)

    def assign(self, variable: Node, value: Node) -> None:
        self.effect(f"assign_{container(variable.bits)}", value, variable)

    def copy(self, a: Node) -> Node:
        """Of what a variable holds now."""
        node = Node(self.block, f"select_{container(a.bits)}", a.bits, (self.constant(1, 1), a, a))
        node.taint = Taint.SELECT
        self.block.nodes.append(node)
        return node

    @contextlib.contextmanager
    def repeat(self) -> Iterator[Callable[[Node], object]]:
        """A loop that lanes leave one by one. Its body ends by calling what this yields with the condition to go on."""
        outer = self.block
        self.effect("start_repeat")
        self.start(body := Block(self, outer.number, (*outer.loops, object())))
        yield lambda condition: self.effect("repeat_while", condition, x=outer.number, y=body)
        self.start(Block(self, outer.number, outer.loops))
