"""Builds the engine's code, as nodes in blocks.

A node is a call of one primitive, which is a C function in `native/`, and its result is one number for each lane. An
LLVM vector is a list of nodes, so rearranging its elements costs nothing when the kernel runs. The builder folds
constants and reuses equal nodes within a block.
"""

import contextlib
import enum
import functools
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from conformance.emulator.archs import Arch
from conformance.emulator.llvm_ir import FILLER
from conformance.emulator.native.library import MemorySpace


class TaintRule(enum.IntEnum):
    """How the taint of a primitive's result follows from the taints of its operands. See native/taint.c."""

    CUSTOM = 0
    INTEGER = 1
    FLOAT = 2
    AND = 3
    OR = 4
    SELECT = 5
    FIELD = 6
    PACK = 7


class Region(NamedTuple):
    """Memory that a kernel's pointers can be derived from."""

    space: MemorySpace
    name: str
    size: int = 0  # for shared memory, 0 stands for the size that the launch asks for
    content: bytes | None = None
    binding: int | None = None  # the position of the kernel argument that points to this memory
    is_read_only: bool = False


IMPLICIT_ARGUMENTS = Region(MemorySpace.GLOBAL, "the implicit arguments", 256)


@dataclass(eq=False, slots=True)
class Block:
    """Nodes that run one after the other. An LLVM block takes several if an instruction in it needs a loop."""

    builder: "OpBuilder"
    number: int  # of the LLVM block that this block belongs to
    loops: tuple[object, ...]  # the loops around this block, the outermost first
    nodes: list["Node"] = field(default_factory=list)


class Node:
    """One call of a primitive. Python's operators wrap around at the node's width, and `>>` shifts zeros in."""

    __slots__ = "args bits block details has_effect is_uniform last_use name register results taint value x y".split()

    def __init__(
        self, block: Block, name: str, bits: int, args: tuple["Node", ...] = (), x: int = 0, y: "int | Block" = 0
    ) -> None:
        self.block, self.name, self.bits, self.args, self.x, self.y = block, name, bits, args, x, y
        self.taint = TaintRule.CUSTOM
        self.value: int | None = None  # set only for a constant
        self.is_uniform = self.has_effect = False  # a uniform node is known to be the same in all lanes
        self.details: Sequence[int | Node] = ()  # extra operands, in which a node stands for its register
        self.results: Sequence[Node] = ()  # for a primitive with several results
        self.last_use = self.register = -1  # the assembler sets these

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


def reg_bits(bits: int) -> int:
    """The width of the register that holds a number of `bits` bits."""
    return 32 if bits <= 32 else 64 if bits <= 64 else 128


def cut_widths(total: int, width: int) -> list[int]:
    """Widths that add up to `total`. Only the last one may be less than `width`."""
    return [width] * (total // width) + [total % width] * (total % width > 0)


_LOGIC = {"and": TaintRule.AND, "or": TaintRule.OR}


class OpBuilder:
    """Appends nodes to the current block, and records what the kernel does with memory."""

    def __init__(self, arch: Arch, wave_size: int, flushes_subnormals: bool) -> None:
        self.arch, self.wave_size, self.flushes_subnormals = arch, wave_size, flushes_subnormals
        self.blocks: list[Block] = []
        self.constants: dict[tuple[int, int | tuple[int, ...]], Node] = {}  # by width, and value or value per lane
        self.requirements: list[str] = []  # for each check at run time, what is not modelled if the check fails
        self.regions = [Region(MemorySpace.GLOBAL, "no buffer")]
        self.smallest_store, self.has_global_atomics, self.loads_to_lds = 4, False, False
        self._reusable: dict[tuple[Any, ...], Node] = {}  # the nodes of the current block
        self.block = self._entry = Block(self, 0, ())
        self.constant(32, 0)  # the first register stands in for the operands that an op lacks
        self.thread_ids = [Node(self._entry, "thread_id", 32) for _ in range(3)]  # the next three registers

    def start(self, block: Block) -> None:
        self.blocks.append(block)
        self.block, self._reusable = block, {}

    # Values

    def constant(self, bits: int, value: int) -> Node:
        value &= (1 << bits) - 1
        if (node := self.constants.get((bits, value))) is None:
            node = self.constants[bits, value] = Node(self._entry, "constant", bits)
            node.value, node.is_uniform = value, True
        return node

    def undefined(self, bits: int) -> Node:
        return self.constant(bits, int.from_bytes(bytes([FILLER]) * 16))

    def lane_constant(self, bits: int, function: Callable[[int], int]) -> Node:
        """A constant with the value `function(lane)` in each lane of a wave."""
        values = tuple(function(lane) & (1 << bits) - 1 for lane in range(self.wave_size))
        if len(set(values)) == 1:
            return self.constant(bits, values[0])
        return self.constants.setdefault((bits, values), Node(self._entry, "constant", bits))

    @property
    def lane(self) -> Node:
        return self.lane_constant(32, int)

    def _as_node(self, model: Node, value: Node | int) -> Node:
        return self.constant(model.bits, value) if isinstance(value, int) else value

    def pure(self, name: str, taint: TaintRule, bits: int, args: tuple[Node, ...], x: int = 0, y: int = 0) -> Node:
        """Appends a primitive with no side effect, unless the block has an equal node already."""
        key = name, bits, args, x, y
        if (node := self._reusable.get(key)) is None:
            node = self._reusable[key] = Node(self.block, name, bits, args, x, y)
            node.taint = taint
            node.is_uniform = not args or (args[0].is_uniform and args[-1].is_uniform and len(args) < 3)
            self.block.nodes.append(node)
        return node

    def effect(self, name: str, *args: Node, x: int = 0, y: int | Block = 0) -> Node:
        node = Node(self.block, name, 0, args, x, y)
        node.has_effect = True
        self.block.nodes.append(node)
        return node

    def detailed(self, name: str, bits: int, details: tuple[int | Node, ...]) -> Node:
        """Like `pure`, for a primitive that has too many operands for an op, and reads them from its details."""
        if (node := self._reusable.get((name, details))) is None:
            args = tuple(each for each in details if isinstance(each, Node))
            node = self._reusable[name, details] = Node(self.block, name, bits, args)
            node.details = details
            self.block.nodes.append(node)
        return node

    def result_of(self, bits: int) -> Node:
        """Makes a placeholder for the `results` of a node that has several."""
        return Node(self.block, "result", bits)

    def uniform(self, bits: int, index: int) -> Node:
        """A value that is the same for the whole workgroup. See `Launch.uniforms` in native/engine.h."""
        return self.pure(f"uniform_{reg_bits(bits)}", TaintRule.INTEGER, bits, (), index)

    # Arithmetic

    def integer(self, name: str, a: Node, b: Node | int) -> Node:
        args = a, self.constant(a.bits, b) if isinstance(b, int) else b
        return self.pure(f"{name}_{reg_bits(a.bits)}", _LOGIC.get(name, TaintRule.INTEGER), a.bits, args, 0, a.bits)

    def compare(self, relation: str, a: Node, b: Node | int) -> Node:
        """`relation` is a predicate of icmp."""
        b = self._as_node(a, b)
        if relation[1] == "g":
            relation, a, b = relation.replace("g", "l"), b, a
        return self.pure(f"{relation}_{reg_bits(a.bits)}", TaintRule.INTEGER, 1, (a, b), 0, a.bits)

    def add(self, a: Node, b: Node | int) -> Node:
        """Collects constants on the right, where a load or a store can fold them into its displacement."""
        b = self._as_node(a, b)
        a, b = (b, a) if a.value is not None else (a, b)
        if b.value is None:
            return self.integer("add", a, b)
        a, total = self.split_constant(a)
        if a.value is not None:
            return self.constant(a.bits, a.value + total + b.value)
        return self.integer("add", a, total + b.value) if total + b.value else a

    def split_constant(self, a: Node) -> tuple[Node, int]:
        """Splits `a` into a node and a constant that add up to it."""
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
        no = self._as_node(yes, no)
        if condition.value is not None or yes is no:
            return yes if condition.value else no
        return self.pure(f"select_{reg_bits(yes.bits)}", TaintRule.SELECT, yes.bits, (condition, yes, no))

    def count_trailing_zeros(self, a: Node) -> Node:
        return self.integer("ctpop", ~a & (a + -1), 0)

    def is_tainted(self, a: Node) -> Node:
        return self.pure("is_tainted", TaintRule.CUSTOM, 1, (a,))

    def untainted(self, a: Node) -> Node:
        return self.pure("untainted", TaintRule.CUSTOM, a.bits, (a,), reg_bits(a.bits) // 8)

    def flush(self, x: Node) -> Node:
        """Turns a subnormal f32 into a zero of the same sign."""
        if x.name == "flush_32" or (x.value is not None and (x.value & 0x7F800000 or not x.value)):
            return x
        return self.pure("flush_32", TaintRule.FLOAT, 32, (x,))

    # Widths

    def field(self, a: Node, shift: int, bits: int) -> Node:
        """Extracts `bits` bits from bit `shift` on. Bits beyond the width of `a` are zeros."""
        if a.value is not None or shift >= a.bits:
            return self.constant(bits, (a.value or 0) >> shift)
        if not shift and bits == a.bits:
            return a
        if a.taint is TaintRule.FIELD and shift + bits <= a.bits:
            return self.field(a.args[0], a.x + shift, bits)
        if a.taint is TaintRule.PACK and shift >= a.x:
            return self.field(a.args[1], shift - a.x, bits)
        if a.taint is TaintRule.PACK and shift + bits <= a.x:
            return self.field(a.args[0], shift, bits)
        return self.pure(f"field_{reg_bits(a.bits)}_{reg_bits(bits)}", TaintRule.FIELD, bits, (a,), shift, bits)

    def pack(self, low: Node, high: Node) -> Node:
        bits = low.bits + high.bits
        if low.value is not None and high.value is not None:
            return self.constant(bits, low.value | high.value << low.bits)
        if low.taint is high.taint is TaintRule.FIELD and low.args == high.args and high.x == low.x + low.bits:
            return self.field(low.args[0], low.x, bits)
        args = (low, high) if bits <= 32 else (self.resize(low, bits), self.resize(high, bits))
        return self.pure(f"pack_{reg_bits(bits)}", TaintRule.PACK, bits, args, low.bits, bits)

    def resize(self, a: Node, bits: int, is_signed: bool = False) -> Node:
        if not is_signed or bits <= a.bits:
            return self.field(a, 0, bits)
        if a.value is not None:
            return self.constant(bits, a.value - (a.value >> a.bits - 1 << a.bits))
        return self.pure(f"sext_{reg_bits(a.bits)}_{reg_bits(bits)}", TaintRule.INTEGER, bits, (a,), a.bits, bits)

    def regroup(self, pieces: Sequence[Node], widths: Iterable[int], skip: int = 0) -> list[Node]:
        """Cuts nodes of those widths from the bits of `pieces`, from bit `skip` on. Zeros follow the last piece."""
        groups, index = [], 0
        for width in widths:
            parts = []
            while width:
                piece = pieces[index] if index < len(pieces) else self.constant(32, 0)
                if skip >= piece.bits:
                    index, skip = index + 1, skip - piece.bits
                    continue
                parts.append(part := self.field(piece, skip, min(width, piece.bits - skip)))
                width, skip = width - part.bits, skip + part.bits
            groups.append(self.join(parts))
        return groups

    def join(self, pieces: Sequence[Node]) -> Node:
        return functools.reduce(self.pack, pieces)

    def split(self, pieces: Sequence[Node], width: int) -> list[Node]:
        return self.regroup(pieces, cut_widths(sum(piece.bits for piece in pieces), width))

    # Across the lanes of a wave

    def ballot(self, condition: Node | None = None) -> Node:
        """A mask of the active lanes in which the condition holds."""
        return self.pure("ballot", TaintRule.CUSTOM, 64, (condition or self.constant(1, 1),))

    def first_active_lane(self) -> Node:
        return self.resize(self.count_trailing_zeros(self.ballot()), 32)

    def shuffle(self, a: Node, source: Node, otherwise: Node | int, reads_inactive: bool = False) -> Node:
        """Reads `a` from the lane `source`. Gives `otherwise` if that lane does not exist or is inactive.

        With `reads_inactive`, an inactive lane can be read too, provided that it computed `a`.
        """
        args = a, source, self._as_node(a, otherwise)
        return self.pure(f"shuffle_{reg_bits(a.bits)}", TaintRule.CUSTOM, a.bits, args, a.block.number, reads_inactive)

    def require(self, condition: Node, otherwise: str) -> None:
        """Checks the condition at run time. If the check fails, the emulator says that `otherwise` is not modelled."""
        if condition.value != 1 and ("require", condition) not in self._reusable:
            self._reusable["require", condition] = self.effect("require", condition, x=self.requirement(otherwise))

    def requirement(self, otherwise: str) -> int:
        self.requirements.append(otherwise)
        return len(self.requirements) - 1

    def require_whole_wave(self, instruction: str) -> None:
        self.require(self.compare("eq", self.ballot(), (1 << self.wave_size) - 1), f"{instruction} on part of a wave")

    # Variables and loops

    def variable(self, bits: int, block: Block | None = None) -> Node:
        """A node that can be assigned to. An assignment changes only the active lanes."""
        return Node(block or self.block, "variable", bits)

    def assign(self, variable: Node, value: Node) -> None:
        self.effect(f"assign_{reg_bits(variable.bits)}", value, variable)

    def copy(self, a: Node) -> Node:
        """Saves what a variable holds now."""
        node = Node(self.block, f"select_{reg_bits(a.bits)}", a.bits, (self.constant(1, 1), a, a))
        node.taint = TaintRule.SELECT
        self.block.nodes.append(node)
        return node

    @contextlib.contextmanager
    def repeat(self) -> Iterator[Callable[[Node], object]]:
        """Builds a do-while loop. The body must end by calling the yielded function with the loop's condition."""
        outer = self.block
        self.effect("start_repeat")
        self.start(body := Block(self, outer.number, (*outer.loops, object())))
        yield lambda condition: self.effect("repeat_while", condition, x=outer.number, y=body)
        self.start(Block(self, outer.number, outer.loops))
